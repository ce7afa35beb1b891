import { Mark } from '../clues/marks'
import { GUESS_LIMIT, HIGHEST_NUMBER, SOURCE_FACTS, SOURCES, type PuzzleNumber, type Source } from './sources'

/** One game played elsewhere, as its share text tells it. */
export interface SharedResult extends PuzzleNumber {
  /** The guesses that won it, or null for a loss. */
  score: number | null
  hard: boolean
  /** Each row's marks, as `-YY-G`. Empty if the text had none. */
  rows: string[]
}

/** The first line of a share text, and where it lies in a line. Its result has no rows yet. */
export interface Header {
  result: SharedResult
  start: number
  end: number
}

export type Contradiction = 'number' | 'score' | 'rowWidth' | 'rowCount' | 'lastRow' | 'earlyWin'

const TITLE = `(?<![a-z꼬])(${SOURCES.map((source) => SOURCE_FACTS[source].title).join('|')})`
const NUMBER = String.raw`(\d{1,3}(?:[,. '’]\d{3}){1,2}|\d{1,9})`
const SCORE = String.raw`(\d|X)/6(?!\d)(\\?\*)?`
const TAIL = String.raw`(?: ?kordle\.kr)?(?: ?🔥 ?\d{1,9})?`
const HEADER = new RegExp(String.raw`${TITLE} ?#? ?${NUMBER}(?: ?🎉\ufe0f? ?| )${SCORE}${TAIL}`, 'giu')

const { MATCHED, EXIST, MISMATCHED } = Mark
const MARK_OF: Record<string, Mark> = {
  ...{ '🟩': MATCHED, '🟧': MATCHED, '🟨': EXIST, '🟦': EXIST, '⬜': MISMATCHED, '⬛': MISMATCHED },
  ...{ green: MATCHED, orange: MATCHED, yellow: EXIST, blue: EXIST, white: MISMATCHED, black: MISMATCHED },
}
const SQUARE =
  /\s*(?:([🟩🟧🟨🟦⬜⬛])|:(?:large_)?(green|orange|yellow|blue|white|black)(?:_large)?_square:)[\ufe0e\ufe0f]?/guy

/** Room for every row of a result on one line, in shortcodes. */
const LONGEST_ROWS = 2000

function resultOf([, title, number, score, star]: RegExpMatchArray): SharedResult {
  const isNamed = (source: Source): boolean =>
    SOURCE_FACTS[source].title.toLowerCase() === title.toLowerCase()
  return {
    source: SOURCES.find(isNamed) ?? SOURCES[0],
    number: Number(number.replace(/\D/g, '')),
    score: /x/i.test(score) ? null : Number(score),
    hard: star !== undefined,
    rows: [],
  }
}

export function* headersIn(line: string): Generator<Header> {
  for (const found of line.matchAll(HEADER))
    yield { result: resultOf(found), start: found.index, end: found.index + found[0].length }
}

/** The squares that a text begins with, and how much of it they take up. */
export function leadingSquares(text: string): { marks: string; length: number } {
  const squares = [...text.slice(0, LONGEST_ROWS).matchAll(SQUARE)]
  return {
    marks: squares.map(([, square, colour]) => MARK_OF[square ?? colour]).join(''),
    length: squares.reduce((sum, [written]) => sum + written.length, 0),
  }
}

/** A field of one line turns a share text's line ends into spaces, so a line can hold several rows. */
export function rowsOf(marks: string, width: number): string[] {
  if (marks.length % width !== 0) return [marks]
  return Array.from({ length: marks.length / width }, (_, row) => marks.slice(row * width, (row + 1) * width))
}

function rowsContradiction({ source, score, rows }: SharedResult): Contradiction | undefined {
  const { width } = SOURCE_FACTS[source]
  const solvedAt = rows.indexOf(MATCHED.repeat(width)) + 1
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

type Played = Pick<SharedResult, 'score' | 'hard' | 'rows'>

/** Whether two results of one puzzle can be the same game. One that was typed out may lack its rows and its star. */
export function canBeSameGame(one: Played, other: Played): boolean {
  if (one.score !== other.score) return false
  if (one.rows.length === 0 || other.rows.length === 0) return true
  return one.hard === other.hard && one.rows.join() === other.rows.join()
}
