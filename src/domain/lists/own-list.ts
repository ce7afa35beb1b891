import { tidy } from '../clues/spelling'
import type { Stock } from '../games/contract'
import { foldFor, written } from './folding'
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
  const { words: answers, language, spellings, meanings } = own
  const accepted = moreGuesses.length > 0 ? [...new Set([...answers, ...moreGuesses])] : answers
  return wordStock({
    ...{ answers, accepted, language, tidy: tidierOf(own) },
    spellingOf: (word) => entry(spellings, word) ?? word,
    definitionOf(word) {
      const text = entry(meanings, word)
      return text ? { text } : undefined
    },
  })
}

/** A row of the editor. */
export type ListRow = readonly [word: string, meaning: string]

export function rowsOfList({ words, spellings, meanings }: OwnWords): ListRow[] {
  return words.map((word) => [entry(spellings, word) ?? word, entry(meanings, word) ?? ''])
}
