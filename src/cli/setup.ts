import { LIST_LIMIT_MB } from '../bridge/limits'
import { spell } from '../domain/clues/spelling'
import { CLASSIC, type BaseballRules } from '../domain/games/baseball/rules'
import type { WordRules } from '../domain/games/word/rules'
import type { ListChoices, ListReading } from '../domain/lists/list-reading'
import { ownWordList } from '../domain/lists/own-list'
import { tidyFor, type WordList } from '../domain/lists/word-list'
import type { Messages } from '../messages'
import { readList } from '../services/list-reader'
import { readBounded } from '../services/list-reader/read-file'
import { WordLists } from '../services/word-lists'
import { BAD_CALL, Failure, orFail } from './failure'
import type { BaseballFlags, WordFlags } from './options'

export function baseballRules({ digits = CLASSIC.digits, zero = false }: BaseballFlags): BaseballRules {
  return { ...CLASSIC, digits, zero }
}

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
function listIn(path: string, choices: ListChoices, messages: Messages): ListReading {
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

function bundledList(
  { list = 'en', length, column, language, ignoreAccents }: WordFlags,
  resources: string,
): WordList {
  if (column ?? language ?? ignoreAccents)
    throw new Failure(
      'error: --column, --language and --ignore-accents say how to read a file; give --words too',
      BAD_CALL,
    )
  const bundled = new WordLists(resources).bundled(list)
  if (length && length !== spell(bundled.answers[0]).length)
    throw new Failure(
      `error: the list '${list}' has no words of length ${length}; give --words too`,
      BAD_CALL,
    )
  return bundled
}

export function wordSetup(
  flags: WordFlags,
  resources: string,
  messages: Messages,
): { rules: WordRules; list: WordList } {
  const strictness = flags.strict ? 'strict' : flags.hard ? 'hard' : 'normal'
  const { words, list = 'en', length, column, language, ignoreAccents } = flags
  if (words === undefined)
    return { rules: { game: 'word', list, strictness }, list: bundledList(flags, resources) }
  const reading = listIn(words, { length, language, ignoreAccents, ...column }, messages)
  return { rules: { game: 'word', list: 'own', strictness }, list: ownWordList(reading) }
}
