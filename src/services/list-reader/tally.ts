// Sorts every chosen cell into the list, or under a reason for skipping it.
import { keyOf } from '../../domain/clues/spelling'
import { foldFor } from '../../domain/lists/folding'
import { NO_COLUMN, type ListReading, type SkipReason } from '../../domain/lists/list-reading'
import { LONGEST_MEANING } from '../../domain/lists/own-list'
import type { Sheet } from './sheet'
import { isPlayable, shapeOf, wordIn, type Word } from './word'

/** A heading has no text. */
type Cell = { line: number; text?: string; meaning?: string }
type Tally = Omit<ListReading, 'sheet' | 'encoding'>

const LINES_SHOWN = 5
/** The sums that a spreadsheet has below its last row. */
const TOTAL = /^\s*(totals?|sum|합계|총계):?\s+\P{L}*\d\P{L}*$/iu

export function cellsOf({ rows, headerRow, columns, meaning }: Sheet): Cell[] {
  const header = rows[headerRow - 1]?.cells ?? []
  return rows.flatMap(({ cells, line, isHeading, meaning: said }, at): Cell[] => {
    // Two exports pasted together repeat their header.
    const isHeader = header.length > 1 && header.every((name, column) => name === cells[column])
    const isTotal = headerRow > 0 && at === rows.length - 1 && TOTAL.test(cells.join(' '))
    if (at < headerRow || isHeading || isHeader || isTotal) return line > 0 ? [{ line }] : []
    if (columns.length === 0) return cells.filter(Boolean).map((text) => ({ line, text, meaning: said }))
    const beside = (column: number): string =>
      meaning === NO_COLUMN ? '' : cells[meaning + column - columns[0]]
    const filled = columns.flatMap((at) => (cells[at] ? { line, text: cells[at], meaning: beside(at) } : []))
    return filled.length > 0 || rows[0].line === 0 ? filled : [{ line, text: '' }]
  })
}

/** Undefined if the list would be empty. */
export function tally(
  cells: Cell[],
  asked: Pick<Tally, 'language' | 'ignoreAccents'>,
  chosenLength?: number,
): Tally | undefined {
  const found = cells.map(({ text }) => wordIn(text, asked.language))
  const shape = shapeOf(found)
  if (!shape) return undefined
  const [length, { script, lengths }] = [chosenLength ?? shape.length, shape]
  const list: Tally = { ...asked, length, lengths, words: [], spellings: {}, meanings: {}, skipped: [] }
  const faultOf = (word: Word): SkipReason | undefined =>
    word.script !== script ? 'otherScript' : word.length === length && isPlayable(word) ? undefined : 'length'
  const skip = (reason: SkipReason, line: number): void => {
    const known = list.skipped.find((other) => other.reason === reason)
    if (!known) return void list.skipped.push({ reason, count: 1, lines: [line] })
    known.count++
    if (known.lines.length < LINES_SHOWN && known.lines.at(-1) !== line) known.lines.push(line)
  }
  const usable = found.flatMap((word) => (word && !faultOf(word) ? word.text : []))
  const [fold, seen] = [foldFor(asked, usable), new Set<string>()]
  cells.forEach(({ line, text, meaning }, at) => {
    const word = found[at]
    if (!word) return skip(text === undefined ? 'heading' : 'notLetters', line)
    const stored = fold(word.text)
    const fault = faultOf(word) ?? (seen.has(keyOf(stored)) ? 'repeat' : undefined)
    if (fault) return skip(fault, line)
    seen.add(keyOf(stored))
    list.words.push(stored)
    if (stored !== word.text) list.spellings[stored] = word.text
    if (meaning) list.meanings[stored] = meaning.slice(0, LONGEST_MEANING).replace(/\s+/g, ' ').normalize()
  })
  return list.words.length > 0 ? list : undefined
}
