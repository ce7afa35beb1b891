import { parse } from 'csv-parse/sync'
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

/** The records up to a quote that is never closed. */
function recordsOf(lines: Line[], separator: string): string[][] {
  const records: string[][] = []
  const padded = new RegExp(` ?[${separator}] ?|^ | $`, 'g')
  const tight = lines.map(({ text }) => text.replace(padded, (found) => (found === ' ' ? '' : separator)))
  try {
    parse(tight.join('\n'), {
      delimiter: separator,
      record_delimiter: '\n',
      relax_quotes: true,
      relax_column_count: true,
      on_record: (record: string[]) => void records.push(record),
    })
  } catch {
    // The caller reads the remaining lines without regard to quotes.
  }
  return records
}

function quotedRows(lines: Line[], separator: string): Row[] {
  const plain = (from: number, to?: number): Row[] =>
    lines.slice(from, to).map((line) => plainRow(line, separator))
  let next = 0
  const rows = recordsOf(lines, separator).flatMap((cells) => {
    const first = next
    next += cells.join('').split('\n').length
    // A cell that keeps its opening quote was never closed properly, and has swallowed other rows.
    const isRunaway = cells.some((cell) => cell.startsWith('"') && cell.includes('\n'))
    return isRunaway ? plain(first, next) : [{ cells, line: lines[first].line }]
  })
  return rows.concat(plain(next))
}

export function rowsOf(lines: Line[], separator: Separator): Row[] {
  if (separator === 'gloss') return lines.map(glossRow)
  const isQuoted = lines.some(({ text }) => text.includes('"'))
  const rows = isQuoted ? quotedRows(lines, separator) : lines.map((line) => plainRow(line, separator))
  return rows.filter(({ cells }) => cells.some((cell) => cell.trim() !== ''))
}
