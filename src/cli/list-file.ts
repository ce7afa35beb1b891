import { MEGABYTE } from '../bridge/limits'
import { isLegacy } from '../domain/encodings'
import type { Stock } from '../domain/games/contract'
import type { ListChoices, ListReading } from '../domain/lists/list-reading'
import { ownStock } from '../domain/lists/own-list'
import { tidyFor, WORD_LENGTHS } from '../domain/lists/word-list'
import type { Messages } from '../messages'
import { bytesAt } from '../services/file-bytes'
import { problemOf } from '../services/problem-error'
import { Failure, orFail } from './terminal'

/**
 * The words of a file that leaves the reader nothing to decide or report: distinct words of a to z, of one
 * length, one a line. That is several times quicker than the reader, and spares loading it.
 */
export function plainWords(bytes: Buffer, chosenLength?: number): string[] | undefined {
  // Too small a file to have more words than a list may.
  if (bytes.length > 2 * MEGABYTE) return undefined
  const text = bytes.toString('latin1').replaceAll('\r\n', '\n').trimEnd()
  const words = text.split('\n')
  const length = chosenLength ?? words[0].length
  if (length < WORD_LENGTHS.shortest || length > WORD_LENGTHS.longest) return undefined
  const otherLine = new RegExp(`^words?\\b|(?:^|\\n)(?![a-z]{${length}}(?:\\n|$))`)
  return !otherLine.test(text) && new Set(words).size === words.length ? words : undefined
}

function notices({ table, workbook, skipped, encoding }: ListReading, { lists }: Messages): string[] {
  const header = table?.rows[table.headerRow - 1] ?? []
  const columns =
    table && table.rows[0]?.length > 1 ? table.columns.map((at) => lists.column(at + 1, header[at])) : []
  return [
    ...(encoding && isLegacy(encoding) ? [lists.readAs(encoding)] : []),
    ...(workbook && workbook.sheets.length > 1 ? [lists.tookSheet(workbook.sheet)] : []),
    ...(columns.length > 0 ? [lists.tookColumns(columns.join(', '))] : []),
    ...skipped.map(({ count, reason, lines }) => lists.skipped(count, lists.skipReason[reason], lines)),
  ]
}

function bytesOf(path: string, messages: Messages): Promise<Buffer> {
  return bytesAt(path, 'list').catch((error: unknown) => {
    throw new Failure(`${path}: ${messages.problem(problemOf(error, path))}`)
  })
}

/** Reads a player's file, and says on standard error what it took and what it skipped. */
async function listIn(
  path: string,
  bytes: Buffer,
  choices: ListChoices,
  messages: Messages,
): Promise<ListReading> {
  const { readList } = await import('../services/list-reader')
  const reading = orFail(await readList(bytes, choices), messages, path)
  for (const notice of notices(reading, messages)) console.error(`${path}: ${notice}`)
  if (reading.words.length > 0) return reading
  throw new Failure(`${path}: ${messages.problem({ code: 'noUsableWord' })}`)
}

/** More words of one length, folded as those of `list` are. */
export async function wordsIn(
  path: string,
  length: number,
  messages: Messages,
  list?: Pick<Stock, 'language' | 'tidy'>,
): Promise<string[]> {
  const bytes = await bytesOf(path, messages)
  const plain = plainWords(bytes, length)
  if (plain) return plain
  const { words, spellings } = await listIn(path, bytes, { length, language: list?.language }, messages)
  return [...new Set(words.map((word) => tidyFor(list, spellings[word] ?? word)))]
}

export async function ownListIn(path: string, choices: ListChoices, messages: Messages): Promise<Stock> {
  const { length, columns, columnName, sheet, encoding, language = 'en', ignoreAccents } = choices
  const bytes = await bytesOf(path, messages)
  const words = columns || columnName || sheet || encoding ? undefined : plainWords(bytes, length)
  return ownStock(words ? { words, language, ignoreAccents } : await listIn(path, bytes, choices, messages))
}
