import Papa from 'papaparse'
import type { Line } from './lines'
import { withoutMarker } from './word'

export interface Row {
  cells: string[]
  line: number
  /** A title in the middle of the file. */
  isHeading?: boolean
  /** From "apple = a fruit", among lines that have none. */
  meaning?: string
}

/** What may stand between the columns of a table. */
export const SEPARATORS = ['\t', ';', ',', '|', 'gloss']

/** "apple - a fruit", "apple: a fruit", "apple (noun)", "apple 사과", "사과 apple" and "apple 120". */
const GLOSS =
  / ?[:=] ?| [-–—→] | ?(?=\()|(?<=[a-z]) (?=[가-힣ᄀ-ᄒ])|(?<=[가-힣ᅡ-ᇂ]) (?=[a-z])|(?<=[\p{L}\p{M}]) (?=\d+ ?$)/iu
export const MOST_COLUMNS = 100
export const MOST_ENTRIES = 500_000

export function isWide({ cells }: Row): boolean {
  return cells.filter(Boolean).length > 1
}

function glossRow({ text, line }: Line): Row {
  const item = withoutMarker(text)
  const found = GLOSS.exec(item)
  return {
    line,
    cells: found ? [item.slice(0, found.index), item.slice(found.index + found[0].length)] : [item],
  }
}

/** Undefined if a quote is left open. */
function parsed(text: string, delimiter: string): string[][] | undefined {
  const { data, errors } = Papa.parse<string[]>(text, { delimiter, newline: '\n' })
  return errors.length > 0 ? undefined : data
}

/** A quote that is never closed is an ordinary character, so it can't swallow the rows below. */
function delimitedRows(lines: Line[], separator: string): Row[] {
  const texts = lines.map(({ text }) =>
    text.replaceAll(`${separator} "`, `${separator}"`).replace(/^ | $/g, ''),
  )
  const lineByLine = (text: string): string[] => parsed(text, separator)?.[0] ?? text.split(separator)
  let next = 0
  return (parsed(texts.join('\n'), separator) ?? texts.map(lineByLine)).map((cells) => {
    const { line } = lines[next]
    next += cells.join('').split('\n').length
    return { line, cells: cells.slice(0, MOST_COLUMNS).map((cell) => cell.trim()) }
  })
}

export function rowsOf(lines: Line[], separator: string): Row[] {
  if (separator === 'gloss') return lines.map(glossRow)
  return delimitedRows(lines, separator).filter(({ cells }) => cells.some(Boolean))
}
