import { LIST_LIMIT_MB } from '../bridge/limits'
import type { ListChoices, ListReading } from '../domain/lists/list-reading'
import { tidyFor, type WordList } from '../domain/lists/word-list'
import type { Messages } from '../messages'
import { readList } from '../services/list-reader'
import { readBounded } from '../services/list-reader/read-file'
import { orFail } from './failure'

function notices({ sheet, skipped, encoding = 'utf-8' }: ListReading, { lists }: Messages): string[] {
  const header = sheet.rows[sheet.headerRow - 1] ?? []
  const columns = sheet.columns.map((at) => lists.column(at + 1, header[at]))
  return [
    ...(encoding.startsWith('utf') ? [] : [lists.readAs(encoding)]),
    ...(columns.length > 0 && sheet.rows[0].length > 1 ? [lists.tookColumns(columns.join(', '))] : []),
    ...skipped.map(({ count, reason, lines }) => lists.skipped(count, lists.skipReason[reason], lines)),
  ]
}

/** Reads a player's file, and says on standard error what it took and what it skipped. */
export function listIn(path: string, choices: ListChoices, messages: Messages): ListReading {
  const bytes = orFail(readBounded(path, LIST_LIMIT_MB), messages, path)
  const reading = orFail(readList(bytes, choices), messages, path)
  for (const notice of notices(reading, messages)) console.error(`${path}: ${notice}`)
  return reading
}

/** More words of one length, folded as those of `list` are. */
export function wordsIn(
  path: string,
  length: number,
  messages: Messages,
  list?: Pick<WordList, 'language' | 'tidy'>,
): string[] {
  const { words, spellings } = listIn(path, { length, language: list?.language }, messages)
  return [...new Set(words.map((word) => tidyFor(list, spellings[word] ?? word)))]
}
