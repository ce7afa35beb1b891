import { type WordRules } from '../domain/games/word/rules'
import { CLASSIC, type BaseballRules } from '../domain/games/baseball/rules'
import { spell } from '../domain/clues/spelling'
import type { WordList } from '../domain/lists/word-list'
import type { Messages } from '../messages'
import { readListFile } from '../services/list-reader'
import { WordLists } from '../services/word-lists'
import { BAD_CALL, Failure, orFail } from './failure'
import type { BaseballFlags, WordFlags } from './options'

export function baseballRules({ digits = CLASSIC.digits, zero = false }: BaseballFlags): BaseballRules {
  return { ...CLASSIC, digits, zero }
}

/** Reads a player's file, and says on standard error what it skipped. */
export function wordsIn(path: string, length: number | undefined, messages: Messages): string[] {
  const { words, skipped } = orFail(readListFile(path, length), messages, path)
  for (const { count, reason, lines } of skipped)
    console.error(`${path}: ${messages.lists.skipped(count, messages.lists.skipReason[reason], lines)}`)
  return words
}

function listFor({ words, length, list = 'en' }: WordFlags, resources: string, messages: Messages): WordList {
  if (words !== undefined) {
    const answers = wordsIn(words, length, messages)
    return { answers, guesses: answers }
  }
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
  const list = flags.words === undefined ? (flags.list ?? 'en') : 'own'
  return { rules: { game: 'word', list, strictness }, list: listFor(flags, resources, messages) }
}
