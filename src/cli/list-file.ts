import { LIST_LIMIT_MB } from '../bridge/limits'
import { isLegacy } from '../domain/encodings'
import type { Stock } from '../domain/games/contract'
import type { ListChoices, ListReading } from '../domain/lists/list-reading'
import { ownStock } from '../domain/lists/own-list'
import { tidyFor } from '../domain/lists/word-list'
import type { Messages } from '../messages'
import { plainWords } from '../services/list-reader/plain-list'
import { readBounded } from '../services/text-file'
import { orFail } from './failure'

function notices({ sheet, skipped, encoding = 'utf-8' }: ListReading, { lists }: Messages): string[] {
  const header = sheet.rows[sheet.headerRow - 1] ?? []
  const columns = sheet.columns.map((at) => lists.column(at + 1, header[at]))
  return [
    ...(isLegacy(encoding) ? [lists.readAs(encoding)] : []),
    ...(columns.length > 0 && sheet.rows[0].length > 1 ? [lists.tookColumns(columns.join(', '))] : []),
    ...skipped.map(({ count, reason, lines }) => lists.skipped(count, lists.skipReason[reason], lines)),
  ]
}

function bytesOf(path: string, messages: Messages): Buffer {
  return orFail(readBounded(path, LIST_LIMIT_MB), messages, path)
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
  return reading
}

/** More words of one length, folded as those of `list` are. */
export async function wordsIn(
  path: string,
  length: number,
  messages: Messages,
  list?: Pick<Stock, 'language' | 'tidy'>,
): Promise<string[]> {
  const bytes = bytesOf(path, messages)
  const plain = plainWords(bytes, length)
  if (plain) return plain
  const { words, spellings } = await listIn(path, bytes, { length, language: list?.language }, messages)
  return [...new Set(words.map((word) => tidyFor(list, spellings[word] ?? word)))]
}

export async function ownListIn(path: string, choices: ListChoices, messages: Messages): Promise<Stock> {
  const { length, columns, columnName, encoding, language = 'en', ignoreAccents } = choices
  const bytes = bytesOf(path, messages)
  const words = columns || columnName || encoding ? undefined : plainWords(bytes, length)
  return ownStock(words ? { words, language, ignoreAccents } : await listIn(path, bytes, choices, messages))
}
