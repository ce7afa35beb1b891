import { LIST_LIMIT_MB, MEGABYTE } from '../../bridge/limits'
import { parseJson } from '../../domain/json'
import { charactersOf } from '../../domain/lists/keys'
import {
  MOST_COLUMNS,
  MOST_ENTRIES,
  type ListChoices,
  type ListReading,
  type ListRefusal,
} from '../../domain/lists/list-reading'
import type { ListRow } from '../../domain/lists/own-list'
import { accept, refuse, type Result } from '../../domain/result'
import { decodeText } from '../text-file'
import { tableOf } from './layout'
import { hasLiterals, linesOf, literalRows, plainText, withoutMarkup } from './rows'
import { HEADING_LINES, languageOfHeader, nameOf, selected, type Table } from './table'
import { entriesOf, tally, writingOf, type Entry } from './tally'

/** A file, text that was typed or pasted, or the rows of the editor. */
export type ListSource = Uint8Array | string | ListRow[]
type Reading = Result<ListReading, ListRefusal>

/** The largest syllabary, that of Yi, has 1,165. */
const MOST_LETTERS = 2000
const TOO_MANY_ENTRIES = refuse({ code: 'tooManyEntries', limit: MOST_ENTRIES })
/** Binary files hold zeros, but some documents open with printable bytes. */
const NO_PLAIN_TEXT = /^%PDF-|^\{\\rtf|\0/
/** Their columns are a front and a back, however alike. */
const FLASH_CARDS = /^#separator:|\[sound:|(?:<\/\w+>|&nbsp;)\t/
const ZIP = [0x50, 0x4b, 0x03, 0x04]

function withFacts(reading: Reading, facts: Partial<ListReading>): Reading {
  return reading.ok ? accept({ ...reading.value, ...facts }) : reading
}

function readEntries(entries: Entry[], choices: ListChoices, namedLanguage?: string): Reading {
  if (entries.filter(({ text }) => text !== undefined).length > MOST_ENTRIES) return TOO_MANY_ENTRIES
  const list = tally(entries, writingOf(entries, choices, namedLanguage), choices.length)
  return charactersOf(list.words).size > MOST_LETTERS
    ? refuse({ code: 'tooManyLetters', limit: MOST_LETTERS })
    : accept(list)
}

/** The editor has said which is the word and which its meaning, so no layout is guessed. */
function readRows(rows: ListRow[], choices: ListChoices): Reading {
  const entries = rows.map(([text, meaning], row) => ({ row, line: row + 1, text, meaning: meaning.trim() }))
  return readEntries(
    entries.filter(({ text, meaning }) => text.trim() || meaning),
    choices,
  )
}

/** Stops as soon as there are too many rows, so a huge file is never worked through. */
function tableIn(marked: string, choices: ListChoices): Result<Table, ListRefusal> {
  const [text, limit] = [plainText(withoutMarkup(marked)), MOST_ENTRIES + HEADING_LINES]
  // Source code and damaged JSON are read all the same.
  const json = /^\s*[[{]/.test(text) ? parseJson(text) : undefined
  if (json?.ok === false && json.refusal.code === 'jsonTooDeep') return refuse(json.refusal)
  if (hasLiterals(text)) {
    const rows = literalRows(text, limit)
    return rows ? accept(selected(rows, 1, choices)) : TOO_MANY_ENTRIES
  }
  const lines = linesOf(text, limit)
  return lines ? accept(tableOf(lines, choices, FLASH_CARDS.test(marked))) : TOO_MANY_ENTRIES
}

function topOf({ rows }: Table): string[][] {
  const top = rows.slice(0, HEADING_LINES + 2).map(({ cells }) => cells)
  const length = Math.min(MOST_COLUMNS, Math.max(0, ...top.map((cells) => cells.length)))
  return top.map((cells) => Array.from({ length }, (_, at) => cells[at]?.slice(0, 100) ?? ''))
}

function readText(text: string, choices: ListChoices): Reading {
  if (text.trim() === '') return refuse({ code: 'fileEmpty' })
  const found = tableIn(text, choices)
  if (!found.ok) return found
  const [table, rows, { columnName }] = [found.value, topOf(found.value), choices]
  const [header, width] = [rows[table.headerRow - 1]?.[table.columns[0]], rows[0]?.length ?? 0]
  if (columnName ? nameOf(header) !== nameOf(columnName) : choices.columns?.some((at) => at >= width))
    return refuse({ code: 'noSuchColumn', column: columnName ?? String(table.columns[0] + 1), width })
  return withFacts(readEntries(entriesOf(table), choices, languageOfHeader(header)), {
    table: { ...table, rows },
  })
}

async function readWorkbook(bytes: Uint8Array, choices: ListChoices): Promise<Reading> {
  const opened = await (await import('./workbook')).sheetOfWorkbook(bytes, choices.sheet)
  if (!opened.ok) return opened
  const { text, ...workbook } = opened.value
  return withFacts(readText(text, choices), { workbook })
}

/** Reads a player's own list. One with no usable word is read too, so that the player can be shown why. */
export async function readList(source: ListSource, choices: ListChoices = {}): Promise<Reading> {
  if (Array.isArray(source)) return readRows(source, choices)
  if (source.length > LIST_LIMIT_MB * MEGABYTE)
    return refuse({ code: 'fileTooLarge', limitMb: LIST_LIMIT_MB })
  if (typeof source === 'string') return readText(source, choices)
  if (ZIP.every((byte, at) => source[at] === byte)) return readWorkbook(source, choices)
  if (choices.sheet !== undefined) return refuse({ code: 'noSuchSheet', sheet: choices.sheet, sheets: [] })
  const { text, encoding } = await decodeText(source, choices.encoding)
  return NO_PLAIN_TEXT.test(text)
    ? refuse({ code: 'fileBinary' })
    : withFacts(readText(text, choices), { encoding })
}
