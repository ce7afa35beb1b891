// Any file as rows of cells, and which of them are the list.
import { NO_COLUMN, type ListChoices, type Selection } from '../../domain/lists/list-reading'
import { areUnlike, columnsOf, meaningColumn, wordColumns } from './columns'
import { HEADING_LINES, headerRowOf, nameOf } from './header'
import type { Line } from './lines'
import { LEAD_IN, looseLayout } from './loose'
import { isWide, MOST_ENTRIES, rowsOf, SEPARATORS, type Row } from './rows'
import { isNumber, wordIn } from './word'

export type Sheet = Selection & { rows: Row[] }

/** Enough lines to tell a file's layout by. */
const SAMPLE = 200

/** Three marks for a row of several cells that begins with a word, and two for any other. */
function merit(rows: Row[]): number {
  const firsts = rows.filter(isWide).map(({ cells }) => cells.find((cell) => cell && !isNumber(cell)))
  return 2 * firsts.length + firsts.filter((cell) => wordIn(cell)).length
}

/** The player's choices, and guesses for the rest. */
export function selected(rows: Row[], guessedHeader: number, choices: ListChoices): Sheet {
  const isAsked = (cell: string): boolean => cell !== '' && nameOf(cell) === nameOf(choices.columnName)
  const named = choices.columnName
    ? rows.slice(0, HEADING_LINES).findIndex(({ cells }) => cells.some(isAsked)) + 1
    : 0
  const { headerRow = named || guessedHeader } = choices
  const all = columnsOf(rows.slice(0, SAMPLE), headerRow)
  const {
    columns = (named ? all.filter(({ name }) => isAsked(name)) : wordColumns(all)).map(({ at }) => at),
  } = choices
  const { meaning = columns.length > 0 ? meaningColumn(all, columns) : NO_COLUMN } = choices
  return { rows, headerRow, columns, meaning }
}

/** Stops once there are certainly too many cells. */
function looseRows(lines: Line[], read: (line: Line) => Row[]): Row[] {
  let count = 0
  return lines.flatMap((line) => {
    const rows = count > 2 * MOST_ENTRIES ? [] : read(line)
    count += rows.at(-1)?.cells.length ?? 0
    return rows
  })
}

export function sheetOf(lines: Line[], choices: ListChoices, isCards: boolean): Sheet {
  const sample = lines
    .slice(0, SAMPLE)
    .map(({ text, line }) => ({ line, text: text.replace(/^(.{1000}\p{L}{0,9}).+/su, '$1') }))
  const loose = looseLayout(sample)
  const tables = SEPARATORS.map((separator) => ({ separator, rows: rowsOf(sample, separator) }))
  const { separator, rows } = tables.reduce((best, other) =>
    merit(other.rows) > merit(best.rows) ? other : best,
  )
  const [wide, isGloss] = [rows.filter(isWide), separator === 'gloss']
  // "Words: week one" above a plain list is no header of a glossary.
  const header = isGloss && wide.length < 2 ? 0 : headerRowOf(rows, loose.isAllWords)
  const isGrid =
    wide.length >= Math.max(2, rows.length / 2) && !wide.every(({ cells }) => LEAD_IN.test(cells[0]))
  const isGlossary = isGloss && merit(rows) >= 2.5 * wide.length
  const isTable =
    isGrid && (isGloss ? isGlossary : isCards || (!loose.isAllWords && areUnlike(columnsOf(wide, 0))))
  const isAsked = Boolean(choices.columns?.length ?? choices.columnName)
  if (!header && !isTable && !(isAsked && isGrid))
    return selected(
      looseRows(lines, loose.rowsOf),
      loose.titles,
      isAsked ? choices : { ...choices, columns: [] },
    )
  const titles = rows.findIndex((row) => isWide(row) || wordIn(row.cells[0]))
  const first = isGloss && !header && !isAsked ? { columns: [0] } : {}
  return selected(rowsOf(lines, separator), header || titles, { ...choices, ...first })
}
