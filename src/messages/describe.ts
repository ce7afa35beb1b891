import type { ListView } from '../bridge/views'
import type { Clue } from '../domain/clues/marks'
import { seriesOf, type Rules } from '../domain/games'
import { isBundled } from '../domain/lists/bundled'
import { CLASSIC } from '../domain/games/baseball/rules'
import { spell } from '../domain/clues/spelling'
import type { Messages } from '.'
import { capitals } from './wording'

/** `1 ball 1 strike`, or `H absent, E absent, L present, L correct, O absent`. */
export function describeClue({ names }: Messages, { guess, feedback }: Clue): string {
  if (feedback.kind === 'count') return names.count(feedback)
  return spell(guess)
    .map((tile, place) => `${capitals(tile)} ${names.mark[feedback.marks[place]]}`)
    .join(', ')
}

/** Names a series, so it leaves the strictness out. */
export function describeRules({ names }: Messages, rules: Rules, lists: readonly ListView[]): string {
  if (rules.game === 'baseball')
    return seriesOf(rules) === seriesOf(CLASSIC) ? names.classic : names.baseballRules(rules)
  if (isBundled(rules.list)) return names.list[rules.list]
  return lists.find(({ id }) => id === rules.list)?.name ?? names.unknownList
}
