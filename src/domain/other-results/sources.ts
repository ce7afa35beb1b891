import { addDays, dayNumber, type Day } from '../days'

/** The other games whose results can be brought in. */
export const SOURCES = ['wordle', 'kordle'] as const
export type Source = (typeof SOURCES)[number]

/** Both allow six guesses. */
export const GUESS_LIMIT = 6
export const HIGHEST_NUMBER = 99_999
export const MOST_PLAYED = 99_999

interface SourceFacts {
  /** The word that opens its share text. */
  title: string
  /** The squares in a row. */
  width: number
  /** The day of puzzle No. 0. */
  firstDay: Day
  /** Our list with the same kind of word. */
  list: string
}

export const SOURCE_FACTS: Record<Source, SourceFacts> = {
  wordle: { title: 'Wordle', width: 5, firstDay: '2021-06-19', list: 'en' },
  kordle: { title: '꼬들', width: 6, firstDay: '2022-01-01', list: 'ko' },
}

export interface PuzzleNumber {
  source: Source
  number: number
}

export function dayOfPuzzle({ source, number }: PuzzleNumber): Day {
  return addDays(SOURCE_FACTS[source].firstDay, number)
}

/** Tomorrow's puzzle is already out further east. */
export function isFuture({ source, number }: PuzzleNumber, today: Day): boolean {
  return dayNumber(SOURCE_FACTS[source].firstDay) + number > dayNumber(today) + 1
}

/** As a share text has it: `4/6`, or `X/6` for a loss. */
export function scoreText({ score }: { score: number | null }): string {
  return `${score ?? 'X'}/${GUESS_LIMIT}`
}

/** One number of a source counts once. */
export function resultId({ source, number }: PuzzleNumber): string {
  return `${source}:${number}`
}

export const MOST_PICKABLE = 20_000

/** The sender of whatever no frame puts a name to. */
export const UNNAMED = ''
