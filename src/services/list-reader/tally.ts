// Sorts every chosen cell into the list, or under a reason for skipping it.
import { keyOf } from '../../domain/clues/spelling'
import { foldFor, type Writing } from '../../domain/lists/folding'
import { guessLanguage } from '../../domain/lists/languages'
import {
  NO_COLUMN,
  type ListChoices,
  type ListReading,
  type SkipReason,
} from '../../domain/lists/list-reading'
import { LONGEST_MEANING } from '../../domain/lists/own-list'
import type { Table } from './table'
import { bare, isPlayable, shapeOf, wordIn, type Shape, type Word } from './word'

/** A heading has no text. `row` counts the rows of its table from 0, and `line` those of the file from 1. */
export type Entry = { row: number; line: number; text?: string; meaning?: string }

const LINES_SHOWN = 5
const ROWS_MARKED = 1000
/** The sums that a spreadsheet has below its last row. */
const TOTAL = /^\s*(totals?|sum|합계|총계):?\s+\P{L}*\d\P{L}*$/iu

function oneLine(meaning?: string): string | undefined {
  return meaning?.slice(0, LONGEST_MEANING).replace(/\s+/g, ' ')
}

export function entriesOf({ rows, headerRow, columns, meaning }: Table): Entry[] {
  const header = rows[headerRow - 1]?.cells ?? []
  return rows.flatMap(({ cells, line, isHeading, meaning: said }, row): Entry[] => {
    // Two exports pasted together repeat their header.
    const isHeader = header.length > 1 && header.every((name, column) => name === cells[column])
    const isTotal = headerRow > 0 && row === rows.length - 1 && TOTAL.test(cells.join(' '))
    if (row < headerRow || isHeading || isHeader || isTotal) return line > 0 ? [{ row, line }] : []
    if (columns.length === 0)
      return cells.filter(Boolean).map((text) => ({ row, line, text, meaning: oneLine(said) }))
    const beside = (column: number): string | undefined =>
      meaning === NO_COLUMN ? undefined : oneLine(cells[meaning + column - columns[0]])
    const filled = columns.flatMap((at) =>
      cells[at] ? { row, line, text: cells[at], meaning: beside(at) } : [],
    )
    return filled.length > 0 || rows[0].line === 0 ? filled : [{ row, line, text: '' }]
  })
}

/** What the player chose, and for the language otherwise a guess from the words of the commonest script. */
export function writingOf(entries: Entry[], choices: ListChoices, named?: string): Writing {
  const { language, ignoreAccents = false } = choices
  if (language) return { language, ignoreAccents }
  const sample = entries.slice(0, 2000).flatMap(({ text }) => (text ? bare(text) : []))
  const script = shapeOf(sample.map((text) => wordIn(text)))?.script
  return {
    language: guessLanguage(
      sample.filter((text) => wordIn(text)?.script === script),
      named,
    ),
    ignoreAccents,
  }
}

function whyNoWord(text?: string): SkipReason {
  if (text === undefined) return 'heading'
  if (text.trim() === '') return 'noWord'
  const parts = bare(text).split(/\s+/)
  return parts.length > 1 && parts.every((part) => wordIn(part)) ? 'phrase' : 'notLetters'
}

function misfit(word: Word, shape: Shape | undefined, length: number): SkipReason | undefined {
  if (!word.script || (shape && word.script !== shape.script)) return 'otherScript'
  return word.length === length && isPlayable(word) ? undefined : 'length'
}

function noteSkip({ skipped, skippedRows }: ListReading, { row, line }: Entry, reason: SkipReason): void {
  if (skippedRows.length < ROWS_MARKED && skippedRows.at(-1)?.row !== row) skippedRows.push({ row, reason })
  const known = skipped.find((other) => other.reason === reason)
  if (!known) return void skipped.push({ reason, count: 1, lines: [line] })
  known.count++
  if (known.lines.length < LINES_SHOWN && known.lines.at(-1) !== line) known.lines.push(line)
}

/** The list may come out empty, and then says why. */
export function tally(entries: Entry[], writing: Writing, chosenLength?: number): ListReading {
  const found = entries.map(({ text }) => wordIn(text, writing.language))
  const shape = shapeOf(found)
  const [length, lengths] = [chosenLength ?? shape?.length ?? 0, shape?.lengths ?? []]
  const list: ListReading = {
    ...writing,
    length,
    lengths,
    words: [],
    spellings: {},
    meanings: {},
    skipped: [],
    skippedRows: [],
  }
  const usable = found.flatMap((word) => (word && !misfit(word, shape, length) ? word.text : []))
  const [fold, seen] = [foldFor(writing, usable), new Set<string>()]
  entries.forEach((entry, at) => {
    const word = found[at]
    if (!word) return noteSkip(list, entry, whyNoWord(entry.text))
    const stored = fold(word.text)
    const reason = misfit(word, shape, length) ?? (seen.has(keyOf(stored)) ? 'repeat' : undefined)
    if (reason) return noteSkip(list, entry, reason)
    seen.add(keyOf(stored))
    list.words.push(stored)
    if (stored !== word.text) list.spellings[stored] = word.text
    if (entry.meaning) list.meanings[stored] = entry.meaning.normalize()
  })
  return list
}
