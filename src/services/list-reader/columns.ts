// Which columns of a table hold the words and their meanings.
import { guessLanguage } from '../../domain/lists/languages'
import { NO_COLUMN } from '../../domain/lists/list-reading'
import { nameOf, roleOf } from './header'
import { MOST_COLUMNS, type Row } from './rows'
import { distinctWords, hasShape, isNumber, shapeOf, wordIn, type Word } from './word'

interface Column {
  at: number
  name: string
  cells: string[]
  words: (Word | undefined)[]
}

export function columnsOf(rows: Row[], headerRow: number): Column[] {
  const length = Math.min(MOST_COLUMNS, Math.max(1, ...rows.map(({ cells }) => cells.length)))
  return Array.from({ length }, (_, at) => {
    const cells = rows.slice(headerRow).flatMap((row) => row.cells[at] || [])
    const name = nameOf(rows[headerRow - 1]?.cells[at])
    return { at, name, cells, words: cells.map((cell) => wordIn(cell)) }
  })
}

/** A column of levels or parts of speech says the same things again and again. */
function repeatsItself({ cells }: Column): boolean {
  return new Set(cells).size <= cells.length / 2
}

/** The column headed "word", or else the first that has about the most words, and its namesakes. */
export function wordColumns(columns: Column[]): Column[] {
  const counts = columns.map(({ name, words }) => (roleOf(name) ? 0 : distinctWords(words).length))
  const labelled = columns.find(({ name, words }) => roleOf(name) === 'words' && words.some(Boolean))
  const best = labelled ?? columns[counts.findIndex((count) => count > Math.max(...counts) / 2)] ?? columns[0]
  return columns.filter((column) => column === best || (best.name && column.name === best.name))
}

/** The nearest column headed "meaning", or else the nearest that could hold meanings. */
export function meaningColumn(columns: Column[], chosen: number[]): number {
  const nearestFirst = [...columns.slice(chosen[0]), ...columns.slice(0, chosen[0]).reverse()]
  const others = nearestFirst.filter(({ at, cells }) => !chosen.includes(at) && !cells.every(isNumber))
  const unnamed = others.find((other) => roleOf(other.name) !== 'other' && !repeatsItself(other))
  return (others.find(({ name }) => roleOf(name) === 'meaning') ?? unnamed)?.at ?? NO_COLUMN
}

/** With no header, only the columns can show that this is a table, and not several words a line. */
export function areUnlike(columns: Column[]): boolean {
  const [chosen] = wordColumns(columns)
  const shape = shapeOf(chosen.words)
  const share = ({ words }: Column, test: (word?: Word) => boolean): number =>
    words.filter(test).length / words.length
  const fitting = (column: Column): number => share(column, (word) => hasShape(word, shape))
  const isForeign = (column: Column): boolean => share(column, (word) => word?.script === shape?.script) < 0.5
  const beside = columns.filter((other) => other !== chosen && other.cells.length >= chosen.cells.length / 2)
  const others = beside.filter(({ cells }) => !cells.every(isNumber))
  if (others.some((other) => isForeign(other) || repeatsItself(other))) return true
  if (others.length === 0) return beside.length > 0
  if (others.length > 1) return fitting(chosen) === 1 && others.every((other) => fitting(other) <= 0.5)
  return (
    fitting(chosen) + fitting(others[0]) < 1.6 ||
    guessLanguage(chosen.cells) !== guessLanguage(others[0].cells)
  )
}
