import { STRICTNESSES } from '../../src/domain/clues/strictness'
import { coachGuesses, hint, poolOf, reviewTurn, topGuesses, type Setting } from '../../src/domain/coach'
import { ALL_RULES, CLASSIC, rangeOf, type BaseballRules } from '../../src/domain/games/baseball/rules'
import { BUNDLED_LISTS } from '../../src/domain/lists/bundled'
import { cluesOf, type Play } from '../../src/domain/play/play'
import type { Chance } from '../../src/domain/play/selector'
import { madeUpWords, settingOf, wordRules } from '../../src/testing/coach'
import { casualPlayer, playThrough } from '../coach/play'
import { seededChance, timed } from './measure'

interface Workload {
  plays: number
  /** Only reviews, as when the history is gone through. */
  reviewsOnly?: boolean
  setting(): Setting
}

export interface Times {
  hints: number[]
  /** For each play, its turns. */
  reviews: number[][]
  /** For each play, how the coach does on its secret. */
  lines: number[]
  topGuesses: number[]
}

function ownList(words: string[]): Setting {
  return { rules: wordRules('own'), pool: poolOf({ familiar: words, accepted: words }) }
}

/** Each game with repeats, or with six as the highest digit. */
function variantWorkload(rules: BaseballRules): [string, Workload][] {
  const { lowest, highest } = rangeOf(rules)
  const name = `${rules.digits} digits of ${lowest}–${highest}${rules.repeats ? ' with repeats' : ''}`
  const workload = { plays: rules.digits < 5 ? 20 : 2, setting: () => settingOf(rules) }
  return (rules.repeats || rules.highest) && !rules.innings ? [[name, workload]] : []
}

export const HISTORY = 'a history of en'

export const WORKLOADS: Record<string, Workload> = {
  ...Object.fromEntries(
    BUNDLED_LISTS.flatMap((list) =>
      STRICTNESSES.map((strictness) => [
        `${list}, ${strictness}`,
        { plays: 40, setting: () => settingOf(wordRules(list, strictness)) },
      ]),
    ),
  ),
  'classic baseball': { plays: 40, setting: () => settingOf(CLASSIC) },
  '3 digits with 0': { plays: 40, setting: () => settingOf({ ...CLASSIC, zero: true }) },
  '4 digits': { plays: 20, setting: () => settingOf({ ...CLASSIC, digits: 4 }) },
  '4 digits with 0': { plays: 20, setting: () => settingOf({ ...CLASSIC, digits: 4, zero: true }) },
  '5 digits with 0': { plays: 2, setting: () => settingOf({ ...CLASSIC, digits: 5, zero: true }) },
  ...Object.fromEntries(ALL_RULES.flatMap(variantWorkload)),
  '500,000 words of 8 letters': { plays: 2, setting: () => ownList(madeUpWords(500_000, 8, 26)) },
  [HISTORY]: { plays: 1000, reviewsOnly: true, setting: () => settingOf(wordRules('en')) },
}

/** The player opens with any familiar word, so that few answers come from a cache. */
function casualPlays(setting: Setting, count: number, chance: Chance): Play[] {
  const { rules, pool } = setting
  const secret = (): string => pool.secrets[chance(pool.secrets.length)]
  return Array.from({ length: count }, () => playThrough(rules, secret(), casualPlayer(setting, chance, 4)))
}

/** Reviews come first, while the process is cold. Hints get plays of their own, which nothing has seen. */
export function timesOf({ plays, reviewsOnly, setting: makeSetting }: Workload): Times {
  const [setting, chance] = [makeSetting(), seededChance()]
  const reviewed = casualPlays(setting, plays, chance)
  const reviews = reviewed
    .map((play) => cluesOf(play))
    .map((clues) => clues.map((_, turn) => timed(() => reviewTurn(setting, clues, turn))))
  const games = casualPlays(setting, reviewsOnly ? 0 : plays, chance).map((play) => cluesOf(play))
  const positions = games.flatMap((clues) =>
    clues.map((_, turn) => ({ ...setting, clues: clues.slice(0, turn) })),
  )
  const hints = positions.map((position) => timed(() => hint(position)))
  const some = positions.slice(0, Math.ceil(positions.length / 3))
  const lines = reviewed.map(({ secret }) => timed(() => coachGuesses(setting, secret)))
  return { reviews, hints, lines, topGuesses: some.map((position) => timed(() => topGuesses(position))) }
}
