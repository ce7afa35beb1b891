import type { Stock } from '../games/contract'
import { keyOf } from '../clues/spelling'

export const WORD_LENGTHS = { shortest: 4, longest: 8 } as const

export interface WordList {
  answers: readonly string[]
  /** Every accepted guess, the answers among them. */
  guesses: readonly string[]
}

export function wordStock(list: WordList): Stock {
  let spellings: Map<string, string> | undefined
  const index = (): Map<string, string> =>
    new Map([...list.guesses, ...list.answers].map((word) => [keyOf(word), word]))
  const lookUp = (guess: string): string | undefined => (spellings ??= index()).get(keyOf(guess))
  return { answers: list.answers, dailies: list.answers, lookUp }
}
