import type { ListView } from '../bridge/calls/lists'
import { boardsOf } from '../domain/clues/boards'
import { Mark, type Clue, type Count } from '../domain/clues/marks'
import { hasDotlessI, spell } from '../domain/clues/spelling'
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

/** What the last of the clues got. Of several boards, each that it went to is named. */
export function describeLatest(messages: Messages, clues: readonly Clue[], language?: string): string {
  const boards = boardsOf(clues)
  const said = boards.map(
    (board) => board[clues.length - 1] && describeClue(messages, board[clues.length - 1], language),
  )
  if (boards.length === 1) return said[0] ?? ''
  return said.flatMap((text, at) => (text ? `${messages.play.boardNumber(at + 1)}: ${text}` : [])).join('. ')
}

/**
 * A count as the window shows it, part by part. In the classroom's form it is `1S 1B` or `out`, and where room is
 * `tight` the letters stand in for the words.
 */
export function countParts(
  { names }: Messages,
  { strikes, balls }: Count,
  asInClass: boolean,
  tight = false,
): { mark: Mark; number: number; word: string }[] {
  const wordOf = (count: Count): string => names.count(count).replace(/^\d/, '')
  if (strikes + balls === 0)
    return [{ mark: Mark.MISMATCHED, number: 0, word: asInClass ? names.out : wordOf({ strikes, balls }) }]
  const isShort = asInClass || tight
  const parts = [
    { mark: Mark.EXIST, number: balls, word: isShort ? 'B' : wordOf({ strikes: 0, balls }) },
    { mark: Mark.MATCHED, number: strikes, word: isShort ? 'S' : wordOf({ strikes, balls: 0 }) },
  ].filter(({ number }) => number > 0)
  return asInClass ? parts.reverse() : parts
}

export function countName(messages: Messages, count: Count, asInClass: boolean): string {
  return countParts(messages, count, asInClass)
    .map(({ number, word }) => `${number || ''}${word}`)
    .join(' ')
}

/** The fields of a reason or a lesson that hold no letters of the game. */
const CODES = ['code', 'is', 'kind']

/** The coach's sentences know no list, so Turkish words are put in capitals before they are worded: İ for i. */
export function inCapitalsOf<Said>(language: string | undefined, said: Said): Said {
  if (!hasDotlessI(language) || said === undefined) return said
  return JSON.parse(JSON.stringify(said), (field, value) =>
    typeof value === 'string' && !CODES.includes(field) ? capitals(value, language) : value,
  )
}

/** Names a series, so it leaves the strictness out. */
export function describeRules(messages: Messages, rules: Rules, lists: readonly ListView[]): string {
  return gameText(messages, rules.game).series(rules, lists)
}
