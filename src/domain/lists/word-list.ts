import { keyOf, tidy } from '../clues/spelling'
import type { Stock } from '../games/contract'
import { keysFor } from './keys'

export const WORD_LENGTHS = { shortest: 4, longest: 8 } as const

export interface Definition {
  partOfSpeech?:
    | 'noun'
    | 'verb'
    | 'adjective'
    | 'adverb'
    | 'preposition'
    | 'pronoun'
    | 'conjunction'
    | 'determiner'
    | 'interjection'
  text: string
  /** The language of the text, if it is known. */
  language?: string
}

export interface WordList extends Partial<
  Pick<Stock, 'familiar' | 'practice' | 'nounsOnly' | 'definitionOf' | 'language' | 'tidy' | 'spellingOf'>
> {
  answers: readonly string[]
  /** Every accepted guess, the answers among them. */
  guesses: readonly string[]
}

export interface Lists {
  list(id: string): WordList | undefined
}

/** What a front end does to typed text before it hands it over. */
export function tidyFor(stock: Pick<Stock, 'tidy'> | undefined, text: string): string {
  return (stock?.tidy ?? tidy)(text)
}

/** A stored word as its list writes it: élève for eleve. */
export function spellingIn(stock: Pick<Stock, 'spellingOf'> | undefined, word: string): string {
  return stock?.spellingOf?.(word) ?? word
}

/** An own list's familiar words are its answers. Nothing is indexed or read before it is needed. */
export function wordStock(list: WordList): Stock {
  const { answers, guesses: accepted, nounsOnly, language, tidy, spellingOf } = list
  let spellings: Map<string, string> | undefined
  let keys: Stock['keys'] | undefined
  const index = (): Map<string, string> =>
    new Map([...accepted, ...answers].map((word) => [keyOf(word), word]))
  return {
    ...{ answers, accepted, nounsOnly, language, tidy, spellingOf, dailies: answers },
    get keys() {
      return (keys ??= keysFor(answers))
    },
    get practice() {
      return list.practice ?? answers
    },
    get familiar() {
      return list.familiar ?? answers
    },
    lookUp: (guess) => (spellings ??= index()).get(keyOf(guess)),
    definitionOf: (word) => list.definitionOf?.(word),
  }
}
