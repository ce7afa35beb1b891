import { Mark } from '../clues/marks'
import { GUESS_LIMIT, HIGHEST_NUMBER, SOURCE_FACTS, type Source } from './sources'

/** One game played elsewhere, as its share text tells it. */
export interface SharedResult {
  source: Source
  number: number
  /** The guesses that won it, or null for a loss. */
  score: number | null
  hard: boolean
  /** Each row's marks, as `-YY-G`. Empty if the text had none. */
  rows: string[]
}

export type Contradiction = 'number' | 'score' | 'rowWidth' | 'rowCount' | 'lastRow' | 'earlyWin'

/** One number of a source counts once. */
export function resultId({ source, number }: Pick<SharedResult, 'source' | 'number'>): string {
  return `${source}:${number}`
}

function rowsContradiction({ source, score, rows }: SharedResult): Contradiction | undefined {
  const { width } = SOURCE_FACTS[source]
  const solvedAt = rows.indexOf(Mark.MATCHED.repeat(width)) + 1
  if (rows.some((row) => row.length !== width)) return 'rowWidth'
  if (rows.length !== (score ?? GUESS_LIMIT)) return 'rowCount'
  if (solvedAt === (score ?? 0)) return undefined
  return solvedAt === 0 ? 'lastRow' : 'earlyWin'
}

export function contradictionOf(result: SharedResult): Contradiction | undefined {
  const { number, score, rows } = result
  if (number > HIGHEST_NUMBER) return 'number'
  if (score !== null && (score < 1 || score > GUESS_LIMIT)) return 'score'
  return rows.length > 0 ? rowsContradiction(result) : undefined
}
