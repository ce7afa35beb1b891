// What the editor does to its rows. The last row is always blank, for the next word.
import Papa from 'papaparse'
import { unaccented } from '../../domain/lists/folding'
import { LONGEST_MEANING, type ListRow } from '../../domain/lists/own-list'
import { LONGEST } from '../../bridge/limits'

export const WORD = 0
export const MEANING = 1
export type Column = typeof WORD | typeof MEANING

function isBlank(row: ListRow): boolean {
  return row.join('').trim() === ''
}

export function withBlankRow(rows: ListRow[]): ListRow[] {
  return rows.length > 0 && isBlank(rows[rows.length - 1]) ? rows : [...rows, ['', '']]
}

export function withCell(rows: ListRow[], at: number, column: Column, text: string): ListRow[] {
  return withBlankRow(rows.with(at, column === WORD ? [text, rows[at][MEANING]] : [rows[at][WORD], text]))
}

/** A spreadsheet quotes a cell that has a tab or a line break. Any other quote is text. */
function cellsIn(pasted: string): string[][] {
  const text = pasted.replace(/\r\n?/g, '\n').replace(/\n+$/, '')
  const { data, errors } = Papa.parse<string[]>(text, { delimiter: '\t', newline: '\n' })
  const rows = errors.length > 0 ? text.split('\n').map((line) => line.split('\t')) : data
  return rows.map((cells) => cells.map((cell) => cell.replace(/\s+/g, ' ').trim()))
}

function meaningOf(cells: string[]): string {
  return cells.filter(Boolean).join(', ').slice(0, LONGEST_MEANING)
}

function withMeanings(rows: ListRow[], at: number, cells: string[][]): ListRow[] {
  const filled = cells.map((row, offset): ListRow => [rows[at + offset]?.[WORD] ?? '', meaningOf(row)])
  return [...rows.slice(0, at), ...filled, ...rows.slice(at + filled.length)]
}

function withWords(rows: ListRow[], at: number, cells: string[][]): ListRow[] {
  const added = cells.map(([word, ...rest]): ListRow => [word.slice(0, LONGEST.typed), meaningOf(rest)])
  return [...rows.slice(0, isBlank(rows[at]) ? at : at + 1), ...added, ...rows.slice(at + 1)]
}

/**
 * Pasted words take a blank row's place or go in below a filled one, so no word is lost or gets another's meaning.
 * Pasted meanings fill their column downwards. Undefined for a single cell, which its field takes like typing.
 */
export function withPaste(
  rows: ListRow[],
  at: number,
  column: Column,
  pasted: string,
): ListRow[] | undefined {
  const cells = cellsIn(pasted)
  if (cells.flat().length <= 1) return undefined
  return withBlankRow((column === WORD ? withWords : withMeanings)(rows, at, cells))
}

/** The first row from `start` on that passes the test, going round at the end, or -1. */
export function nextRow(rows: ListRow[], start: number, test: (row: ListRow) => boolean): number {
  const below = rows.findIndex((row, at) => at >= start && test(row))
  return below >= 0 ? below : rows.findIndex(test)
}

/** A test for rows that hold this text, whatever its case and accents. */
export function holding(text: string): (row: ListRow) => boolean {
  const wanted = unaccented(text.trim().toLowerCase())
  return (row) => unaccented(row.join('\t').toLowerCase()).includes(wanted)
}
