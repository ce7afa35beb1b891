import { LIST_LIMIT_MB } from '../../bridge/limits'
import { charactersOf } from '../../domain/lists/keys'
import { guessLanguage } from '../../domain/lists/languages'
import type { ListChoices, ListReading, ListRefusal } from '../../domain/lists/list-reading'
import { accept, refuse, type Result } from '../../domain/result'
import { decodeText, MEGABYTE } from '../text-file'
import { HEADING_LINES, nameOf } from './header'
import { linesOf, plainText, withoutMarkup } from './lines'
import { hasLiterals, literalRows } from './literals'
import { MOST_COLUMNS, MOST_ENTRIES } from './rows'
import { selected, sheetOf, type Sheet } from './sheet'
import { cellsOf, tally } from './tally'
import { bare, shapeOf, wordIn } from './word'

type Reading = Result<ListReading, ListRefusal>

/** The largest syllabary, that of Yi, has 1,165. */
const MOST_LETTERS = 2000
/** Binary files hold zeros, but some documents open with printable bytes. */
const NO_PLAIN_TEXT = /^%PDF-|^\{\\rtf|\0/
/** Their columns are a front and a back, however alike. */
const FLASH_CARDS = /^#separator:|\[sound:|(?:<\/\w+>|&nbsp;)\t/

/** Undefined as soon as there are too many rows, so a huge file is never worked through. */
function sheetIn(marked: string, choices: ListChoices): Sheet | undefined {
  const text = plainText(withoutMarkup(marked))
  const limit = MOST_ENTRIES + HEADING_LINES
  const [rows, lines] = hasLiterals(text) ? [literalRows(text, limit)] : [undefined, linesOf(text, limit)]
  return rows ? selected(rows, 1, choices) : lines && sheetOf(lines, choices, FLASH_CARDS.test(marked))
}

function topOf({ rows }: Sheet): string[][] {
  const top = rows.slice(0, HEADING_LINES + 2).map(({ cells }) => cells)
  const length = Math.min(MOST_COLUMNS, Math.max(0, ...top.map((cells) => cells.length)))
  return top.map((cells) => Array.from({ length }, (_, at) => cells[at]?.slice(0, 100) ?? ''))
}

function readText(text: string, choices: ListChoices): Reading {
  if (text.trim() === '') return refuse({ code: 'fileEmpty' })
  const sheet = sheetIn(text, choices)
  const cells = sheet ? cellsOf(sheet) : []
  const entries = cells.flatMap((cell) => cell.text ?? [])
  if (!sheet || entries.length > MOST_ENTRIES) return refuse({ code: 'tooManyEntries', limit: MOST_ENTRIES })
  const [rows, { columnName, ignoreAccents = false }] = [topOf(sheet), choices]
  const [header, width] = [rows[sheet.headerRow - 1]?.[sheet.columns[0]], rows[0]?.length ?? 0]
  if (columnName ? nameOf(header) !== nameOf(columnName) : choices.columns?.some((at) => at >= width))
    return refuse({ code: 'noSuchColumn', column: columnName ?? String(sheet.columns[0] + 1), width })
  const sample = entries.slice(0, 2000).map(bare)
  const script = shapeOf(sample.map((entry) => wordIn(entry)))?.script
  const {
    language = guessLanguage(
      sample.filter((entry) => wordIn(entry)?.script === script),
      header,
    ),
  } = choices
  const list = tally(cells, { language, ignoreAccents }, choices.length)
  if (!list) return refuse({ code: 'noUsableWord' })
  if (charactersOf(list.words).size > MOST_LETTERS)
    return refuse({ code: 'tooManyLetters', limit: MOST_LETTERS })
  return accept({ ...list, sheet: { ...sheet, rows } })
}

/** Reads a player's own list, from a file's bytes or from typed text. */
export async function readList(source: Uint8Array | string, choices: ListChoices = {}): Promise<Reading> {
  if (source.length > LIST_LIMIT_MB * MEGABYTE)
    return refuse({ code: 'fileTooLarge', limitMb: LIST_LIMIT_MB })
  if (typeof source === 'string') return readText(source, choices)
  const { text, encoding } = await decodeText(source, choices.encoding)
  const reading = NO_PLAIN_TEXT.test(text) ? refuse({ code: 'fileBinary' }) : readText(text, choices)
  return reading.ok ? accept({ ...reading.value, encoding }) : reading
}
