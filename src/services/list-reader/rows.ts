import type { Line } from './lines'
import { withoutMarker } from './word'

export interface Row {
  cells: string[]
  line: number
}

/** "apple - a fruit", "apple: a fruit", "apple (noun)", "apple 사과", "사과 apple" and "apple 120". */
const GLOSS =
  / ?[:=] ?| [-–—→] | ?\(|(?<=[a-z]) (?=[가-힣ᄀ-ᄒ])|(?<=[가-힣ᅡ-ᇂ]) (?=[a-z])|(?<=\p{L}) (?=\d+ ?$)/iu

/** What may stand between the columns of a table. */
export const SEPARATORS = ['\t', ';', ',', '|', 'gloss'] as const
export type Separator = (typeof SEPARATORS)[number]

export const MOST_COLUMNS = 100

function glossRow({ text, line }: Line): Row {
  const item = withoutMarker(text)
  const found = GLOSS.exec(item)
  return {
    cells: found ? [item.slice(0, found.index), item.slice(found.index + found[0].length)] : [item],
    line,
  }
}

function plainRow({ text, line }: Line, separator: string): Row {
  return { cells: text.split(separator, MOST_COLUMNS), line }
}

/** The quote that closes a cell which opens at `start`, or -1. Two quotes in a row stand for one. */
function closingQuote(text: string, start: number, separator: string): number {
  let at = text[start] === '"' ? text.indexOf('"', start + 1) : -1
  while (at >= 0 && text[at + 1] === '"') at = text.indexOf('"', at + 2)
  return [separator, '\n'].includes(text[at + 1]) ? at : -1
}

/**
 * A quote that is never closed is an ordinary character, so it can't swallow the rows below. csv-parse would
 * build an error, with its stack, for each row of another width than the first.
 */
function quotedRows(lines: Line[], separator: string): Row[] {
  const padded = new RegExp(` ?[${separator}] ?|^ | $`, 'g')
  const tight = lines.map(({ text }) => text.replace(padded, (found) => (found === ' ' ? '' : separator)))
  const [text, unquoted] = [`${tight.join('\n')}\n`, new RegExp(`[^${separator}\\n]*`, 'y')]
  const rows: Row[] = []
  for (let at = 0, next = 0; at < text.length; next++) {
    const row: Row = { cells: [], line: lines[next].line }
    do {
      const close = closingQuote(text, at, separator)
      unquoted.lastIndex = at
      const cell = close < 0 ? (unquoted.exec(text)?.[0] ?? '') : text.slice(at + 1, close)
      if (row.cells.length < MOST_COLUMNS) row.cells.push(close < 0 ? cell : cell.replaceAll('""', '"'))
      if (cell.includes('\n')) next += cell.split('\n').length - 1
      at = close < 0 ? at + cell.length + 1 : close + 2
    } while (text[at - 1] !== '\n')
    rows.push(row)
  }
  return rows
}

export function rowsOf(lines: Line[], separator: Separator): Row[] {
  if (separator === 'gloss') return lines.map(glossRow)
  const isQuoted = lines.some(({ text }) => text.includes('"'))
  const rows = isQuoted ? quotedRows(lines, separator) : lines.map((line) => plainRow(line, separator))
  return rows.filter(({ cells }) => cells.some((cell) => cell.trim() !== ''))
}
