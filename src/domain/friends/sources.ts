import { marksOf } from '../clues/marks'
import { strictnessOf } from '../clues/strictness'
import type { Day } from '../days'
import { GAME_NAMES, gameOf, isPlain, limitOf, type Rules } from '../games'
import type { CommonDaily } from '../games/contract'
import type { SharedResult } from '../other-results/share-text'
import { dayOfPuzzle, GUESS_LIMIT, SOURCES } from '../other-results/sources'
import { cluesOf, outcomeOf, type Play } from '../play/play'

/** What a table is about: another game, or a daily of ours that is the same for everyone. */
export interface TableSource {
  id: string
  limit: number | null
  /** Only our own dailies have them. */
  rules?: Rules
}

/** The guesses that won a puzzle, or null for a loss. */
export type Score = number | null

/** One person's result for the puzzle of one source and day. */
export interface DayResult {
  source: string
  day: Day
  score: Score
  hard: boolean
  helped?: boolean
  /** Each row's marks, as `-YY-G`. Empty if the text had none. */
  rows: string[]
}

export const COMMON_DAILIES: readonly CommonDaily<Rules>[] = GAME_NAMES.flatMap(
  (game) => gameOf({ game }).commonDailies ?? [],
)

export const TABLE_SOURCES: readonly TableSource[] = [
  ...SOURCES.map((id) => ({ id, limit: GUESS_LIMIT })),
  ...COMMON_DAILIES.map(({ id, rules }) => ({ id, limit: limitOf(rules), rules })),
]

export function asDayResult(result: SharedResult): DayResult {
  const { source, score, hard, rows } = result
  return { source, day: dayOfPuzzle(result), score, hard, rows }
}

/** Of a finished play. */
export function scoreOf(play: Play): Score {
  return outcomeOf(play) === 'won' ? play.guesses.length : null
}

/** A finished daily, as its share text would tell it. */
export function resultOfPlay(play: Play, puzzle: Pick<DayResult, 'source' | 'day'>): DayResult {
  const rows = isPlain(play.rules) ? cluesOf(play).map((clue) => marksOf(clue).join('')) : []
  const hard = strictnessOf(play.rules) !== 'normal'
  return { ...puzzle, score: scoreOf(play), hard, helped: Boolean(play.hints), rows }
}

/** A person has one result for each. */
export function puzzleId({ source, day }: Pick<DayResult, 'source' | 'day'>): string {
  return `${source}:${day}`
}
