// A list with one word a row, and other things beside it.
import { countWords, isCompanion, namesColumns, wordColumn, type Column } from './columns'
import { HEADING_LINES, sampleOf, type Entry, type Line } from './lines'
import { isAllWords } from './loose'
import { MOST_COLUMNS, rowsOf, SEPARATORS, type Row, type Separator } from './rows'
import { distinctWords, fits, shapeOf } from './shape'
import { bare, isLabel, wordIn, type Word } from './word'

const TOTAL = /^(totals?|sum|합계|총계):?$/i

interface Table {
  separator: Separator
  column: number
  /** How many rows at the top are titles or the header. */
  headings: number
  hasHeader: boolean
  words: number
}

function filled(cells: string[]): string[] {
  return cells.filter((cell) => cell.trim() !== '')
}

function isNumber(cell = ''): boolean {
  return /\d/.test(cell) && !/\p{L}/u.test(cell)
}

function isWide(row: Row): boolean {
  return filled(row.cells).length > 1
}

/** A header names a column that we know, or has a word above a column of numbers. */
function isHeader(row: Row, below: Row[]): boolean {
  if (!isWide(row) || row.cells.some(isNumber)) return false
  const topsNumbers = (cell: string, at: number): boolean =>
    cell.trim() !== '' && below.filter(({ cells }) => isNumber(cells[at])).length > below.length * 0.75
  // "example,a typical case" is a word with its meaning, and one "hint" in a long row is chance.
  const companions =
    isCompanion(row.cells[0]) && !row.cells.every(wordIn) ? [] : row.cells.filter(isCompanion)
  if (companions.length >= filled(row.cells).length / 4) return true
  return row.cells.some((cell, at) => isLabel(cell) || topsNumbers(cell, at))
}

/** Only titles stand above a header, unless it is beyond doubt: a row "words,grape" may be data. */
function findHeader(rows: Row[]): number {
  const top = rows.slice(0, HEADING_LINES)
  const certain = top.findIndex(({ cells }) => namesColumns(cells))
  if (certain >= 0) return certain
  const found = top.findIndex((row, at) => isHeader(row, rows.slice(at + 1)))
  const wordsAbove = countWords(top.slice(0, Math.max(0, found)).flatMap((row) => row.cells))
  return wordsAbove <= 1 ? found : -1
}

function columnsOf(rows: Row[], names: string[] = []): Column[] {
  const width = Math.min(MOST_COLUMNS, Math.max(0, ...rows.map((row) => row.cells.length)))
  return Array.from({ length: width }, (_, at) => ({
    name: names[at] ?? '',
    cells: filled(rows.map((row) => row.cells[at] ?? '')),
  }))
}

/** With no header, only the other columns can show that this is not just several words a line. */
function standsApart(cells: string[], otherColumns: Column[]): boolean {
  const words = cells.map(wordIn)
  const shape = shapeOf(words)
  const beside = otherColumns.filter((other) => other.cells.length >= cells.length / 2)
  const others = beside
    .filter((other) => !other.cells.every(isNumber))
    .map((other) => other.cells.map(wordIn))
  const isForeign = (other: (Word | undefined)[]): boolean =>
    other.filter((word) => word?.script === shape?.script).length < other.length / 2
  const fitsPoorly = (other: (Word | undefined)[]): boolean =>
    distinctWords(other).filter((word) => fits(word, shape)).length <= other.length / 2
  if (others.length === 0) return beside.length > 0
  return others.some(isForeign) || (words.every((word) => fits(word, shape)) && others.every(fitsPoorly))
}

function headedTable(separator: Separator, rows: Row[], header: number): Table | undefined {
  const columns = columnsOf(rows.slice(header + 1), rows[header].cells)
  const column = wordColumn(columns)
  if (column < 0) return undefined
  return {
    separator,
    column,
    headings: header + 1,
    hasHeader: true,
    words: countWords(columns[column].cells),
  }
}

function bareTable(separator: Separator, rows: Row[]): Table | undefined {
  const wide = rows.filter(isWide)
  if (wide.length < Math.max(2, rows.length / 2)) return undefined
  // "Week 1: apple, lemon" has a word in its first cell too.
  if (separator !== 'gloss' && wide.every(({ cells }) => cells[0].includes(': '))) return undefined
  const columns = columnsOf(rows.slice(rows.indexOf(wide[0])))
  const column = wordColumn(separator === 'gloss' ? columns.slice(0, 1) : columns)
  const cells = columns[column]?.cells ?? []
  if (cells.filter(wordIn).length < wide.length / 2) return undefined
  const others = columns.filter((_, at) => at !== column)
  if (separator !== 'gloss' && !standsApart(cells, others)) return undefined
  const headings = rows.findIndex((row) => isWide(row) || wordIn(row.cells[column] ?? ''))
  return { separator, column, headings, hasHeader: false, words: countWords(cells) }
}

function tableBy(separator: Separator, sample: Line[]): Table | undefined {
  const rows = rowsOf(sample, separator)
  const header = findHeader(rows)
  // "Words: week one" above a plain list is no header of a glossary.
  const isHeaded = header >= 0 && (separator !== 'gloss' || rows.slice(header + 1).some(isWide))
  return isHeaded ? headedTable(separator, rows, header) : bareTable(separator, rows)
}

function findTable(lines: Line[]): Table | undefined {
  const sample = sampleOf(lines)
  const best = SEPARATORS.flatMap((separator) => tableBy(separator, sample) ?? [])
    .sort((a, b) => Number(b.hasHeader) - Number(a.hasHeader) || b.words - a.words || a.column - b.column)
    .at(0)
  if (!best || best.separator === 'gloss') return best
  const header = best.hasHeader ? rowsOf(sample, best.separator)[best.headings - 1].cells : ['']
  return isLabel(header[0]) || namesColumns(header) || !isAllWords(lines) ? best : undefined
}

/** The sums that a spreadsheet has below its last row. */
function isTotal({ cells }: Row): boolean {
  const [label = '', ...sums] = filled(cells)
  return TOTAL.test(bare(label)) && sums.length > 0 && sums.every(isNumber)
}

/** The cells of the word column. Undefined if these lines are no table. */
export function tableEntries(lines: Line[]): Entry[] | undefined {
  const table = findTable(lines)
  if (!table) return undefined
  const rows = rowsOf(lines, table.separator)
  // Two exports pasted together repeat their header.
  const header = table.hasHeader ? rows[table.headings - 1]?.cells.map(bare) : undefined
  const isHeading = (row: Row, at: number): boolean | undefined =>
    at < table.headings ||
    (table.hasHeader && at === rows.length - 1 && isTotal(row)) ||
    header?.every((name, column) => name === bare(row.cells[column] ?? ''))
  return rows.map((row, at) => ({
    text: row.cells[table.column] ?? '',
    line: row.line,
    heading: isHeading(row, at),
  }))
}
