import { addDays, type Day } from '../days'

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
}

export const SOURCE_FACTS: Record<Source, SourceFacts> = {
  wordle: { title: 'Wordle', width: 5, firstDay: '2021-06-19' },
  kordle: { title: '꼬들', width: 6, firstDay: '2022-01-01' },
}

export function dayOfPuzzle({ source, number }: { source: Source; number: number }): Day {
  return addDays(SOURCE_FACTS[source].firstDay, number)
}
