import type { Stock } from '../game'
import { keyOf } from '../spelling'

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
