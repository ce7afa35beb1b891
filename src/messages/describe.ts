import type { ListView } from '../bridge/calls/lists'
import type { Clue } from '../domain/clues/marks'
import { spell } from '../domain/clues/spelling'
import type { GameName, Rules } from '../domain/games'
import type { Messages } from '.'
import { capitals, type GameText } from './wording'

export function gameText({ games }: Messages, game: GameName): GameText<Rules> {
  return games[game]
}

/** `1 ball 1 strike`, or `H absent, E absent, L present, L correct, O absent`. */
export function describeClue({ names }: Messages, { guess, feedback }: Clue, language?: string): string {
  if (feedback.kind === 'count') return names.count(feedback)
  return spell(guess)
    .map((tile, place) => `${capitals(tile, language)} ${names.mark[feedback.marks[place]]}`)
    .join(', ')
}

/** Names a series, so it leaves the strictness out. */
export function describeRules(messages: Messages, rules: Rules, lists: readonly ListView[]): string {
  return gameText(messages, rules.game).series(rules, lists)
}
