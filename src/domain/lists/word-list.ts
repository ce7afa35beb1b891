import { keyOf, tidy } from '../clues/spelling'
import type { Lettering, Stock } from '../games/contract'
import { keysFor } from './keys'

export const WORD_LENGTHS = { shortest: 4, longest: 8 } as const

/** What a front end does to typed text before it hands it over. */
export function tidyFor(lettering: Pick<Lettering, 'tidy'> | undefined, text: string): string {
  return (lettering?.tidy ?? tidy)(text)
}

/** A stored word as its list writes it: élève for eleve. */
export function spellingIn(lettering: Lettering | undefined, word: string): string {
  return lettering?.spellingOf?.(word) ?? word
}

/** `accepted` holds the answers too. Whatever `list` leaves out is its answers. Nothing is indexed or read before it is needed. */
export function wordStock(list: Pick<Stock, 'answers' | 'accepted'> & Partial<Stock>): Stock {
  const { answers, accepted, nounsOnly, language, tidy, spellingOf, writingOf } = list
  let spellings: Map<string, string> | undefined
  let keys: Stock['keys'] | undefined
  const index = (): Map<string, string> =>
    new Map([...accepted, ...answers].map((word) => [keyOf(word), word]))
  return {
    ...{ answers, accepted, nounsOnly, language, tidy, spellingOf, writingOf, dailies: answers },
    get keys() {
      return (keys ??= keysFor(answers))
    },
    get practice() {
      return list.practice ?? answers
    },
    get familiar() {
      return list.familiar ?? answers
    },
    get weights() {
      return list.weights
    },
    lookUp: (guess) => (spellings ??= index()).get(keyOf(guess)),
    definitionOf: (word) => list.definitionOf?.(word),
  }
}
