import { keyOf, tidy } from '../clues/spelling'
import type { Stock } from '../games/contract'
import { keysFor } from './keys'

export type { Definition } from '../games/contract'

export const WORD_LENGTHS = { shortest: 4, longest: 8 } as const

/** What a front end does to typed text before it hands it over. */
export function tidyFor(stock: Pick<Stock, 'tidy'> | undefined, text: string): string {
  return (stock?.tidy ?? tidy)(text)
}

/** A stored word as its list writes it: élève for eleve. */
export function spellingIn(stock: Pick<Stock, 'spellingOf'> | undefined, word: string): string {
  return stock?.spellingOf?.(word) ?? word
}

/** `accepted` holds the answers too. Whatever `list` leaves out is its answers. Nothing is indexed or read before it is needed. */
export function wordStock(list: Pick<Stock, 'answers' | 'accepted'> & Partial<Stock>): Stock {
  const { answers, accepted, nounsOnly, language, tidy, spellingOf } = list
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
