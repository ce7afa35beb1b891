import { asOneSecret, secretsIn } from '../../clues/boards'
import { spellingIn } from '../../lists/word-list'
import { scramble } from '../../scramble'
import type { Stock, Variant } from '../contract'
import { DAILY_BOARDS, hasDaily, type WordRules } from './rules'

export function variantOf({ boards, dodge, ...plain }: WordRules): Variant<WordRules> {
  if (boards) return { boards, dodges: false, plain: { ...plain, strictness: 'normal' } }
  return { boards: 1, dodges: dodge === true, plain }
}

/** A day's four words are none of the single dailies within the first so many days, and none of their own of the last so many. */
const APART = { single: 60, own: 30 }

/** The indices of the answers, shuffled afresh each time round. */
function* dealt(count: number): Generator<number> {
  for (let round = 0; ; round++) {
    const keys = Array.from({ length: count }, (_, index) => scramble(round * count + index + 1))
    yield* [...keys.keys()].sort((a, b) => keys[a] - keys[b] || a - b)
  }
}

/** One for each single daily, and at the same index. The order is frozen: it decides everybody's four words. */
function fourBoardDailies(answers: readonly string[]): string[] {
  const [deck, picked]: [Generator<number>, number[]] = [dealt(answers.length), []]
  const isFar = (index: number, day: number): boolean =>
    Math.min(Math.abs(index - day), answers.length - Math.abs(index - day)) > APART.single
  return answers.map((_, day) => {
    while (picked.length < (day + 1) * DAILY_BOARDS) {
      const index: number = deck.next().value
      if (isFar(index, day) && !picked.includes(index, -APART.own * DAILY_BOARDS)) picked.push(index)
    }
    return asOneSecret(picked.slice(-DAILY_BOARDS).map((index) => answers[index]))
  })
}

/** Nothing of the list is read before it is needed. */
function changed(list: Stock, changes: Partial<Stock>): Stock {
  return Object.defineProperties(
    {},
    { ...Object.getOwnPropertyDescriptors(list), ...Object.getOwnPropertyDescriptors(changes) },
  ) as Stock
}

function withBoards(list: Stock, isDaily: boolean): Stock {
  const spellingOf = (secret: string): string =>
    asOneSecret(secretsIn(secret).map((word) => spellingIn(list, word)))
  const { writingOf } = list
  return changed(list, {
    dailies: isDaily ? fourBoardDailies(list.answers) : null,
    spellingOf: list.spellingOf && spellingOf,
    writingOf: writingOf && ((secret) => ({ ...writingOf(secret), spelling: spellingOf(secret) })),
  })
}

/** A secret that dodges hides among the answers, all alike, so those are what the coach reasons from. */
export function stockIn(rules: WordRules, list: Stock): Stock {
  const { boards, dodges } = variantOf(rules)
  if (dodges) return changed(list, { dailies: null, familiar: list.answers, weights: undefined })
  return boards > 1 ? withBoards(list, hasDaily(rules)) : list
}
