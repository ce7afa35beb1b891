import { secretsIn } from '../clues/boards'
import { tidy } from '../clues/spelling'
import type { Lettering, Stock } from '../games/contract'
import { foldFor, written, type SecretWriting } from './folding'
import { charactersOf, keysAround, keysBeyond } from './keys'
import type { ListWords } from './list-reading'
import { wordStock } from './word-list'

export const LONGEST_MEANING = 300

/** A list from before lists had a language has only its words, which were never folded. */
export type OwnWords = Pick<ListWords, 'words'> & Partial<Omit<ListWords, 'words'>>

function entry(record: Record<string, string> = {}, word: string): string | undefined {
  return Object.hasOwn(record, word) ? record[word] : undefined
}

function tidierOf({ words, language, ignoreAccents = false }: OwnWords): (text: string) => string {
  if (language === undefined) return (text) => tidy(text)
  const fold = foldFor({ language, ignoreAccents }, words)
  return (text) => fold(written(text, language))
}

/** A player's own words, ready to be played. */
export function ownStock(own: OwnWords, moreGuesses: readonly string[] = []): Stock {
  const { words: answers, language, ignoreAccents = false, spellings, meanings } = own
  const accepted = moreGuesses.length > 0 ? [...new Set([...answers, ...moreGuesses])] : answers
  const spellingOf = (word: string): string => entry(spellings, word) ?? word
  let moreKeys: string | undefined
  const writingIn =
    (language: string) =>
    (secret: string): SecretWriting => {
      moreKeys ??= keysBeyond(language, [...charactersOf(answers)].sort())
      return { language, ignoreAccents, spelling: spellingOf(secret), moreKeys }
    }
  return wordStock({
    ...{ answers, accepted, language, tidy: tidierOf(own), spellingOf },
    writingOf: language === undefined ? undefined : writingIn(language),
    definitionOf(word) {
      const text = entry(meanings, word)
      return text ? { text } : undefined
    },
  })
}

/** A secret is typed and shown as its list would have it, as far as its challenge code has said how. */
export function letteringWithoutList(secret: string, writing?: SecretWriting): Lettering {
  const keys = keysAround(secretsIn(secret).join(''), writing)
  if (!writing) return { keys }
  const spellingOf = (word: string): string => (word === secret ? writing.spelling : word)
  return { keys, language: writing.language, tidy: tidierOf({ ...writing, words: [secret] }), spellingOf }
}

/** A row of the editor. */
export type ListRow = readonly [word: string, meaning: string]

export function rowsOfList({ words, spellings, meanings }: OwnWords): ListRow[] {
  return words.map((word) => [entry(spellings, word) ?? word, entry(meanings, word) ?? ''])
}
