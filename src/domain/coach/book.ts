import { digitsOf } from '../games/baseball/numbers'
import type { Clue } from '../clues/marks'
import { type Rules } from '../games'
import { strictnessOf } from '../clues/strictness'
import { type BaseballRules } from '../games/baseball/rules'
import { notation } from '../clues/scorer'
import { scramble } from '../scramble'
import stored from './books.json'
import type { Lexicon } from './lexicon'
import type { Advice, Position } from './reports'
import type { Situation } from './situation'

/** The best guess that the solver found, and the guesses that it takes summed over the candidates. */
export interface Page {
  guess: string
  total: number
  exact: boolean
}

/** A page for each line of play, such as `123=0S1B 245=1S0B`. */
export type Book = Record<string, Page | undefined>

const BOOKS: Record<string, Book | undefined> = stored
const fingerprints = new WeakMap<Lexicon, string>()

/** Changes with any word of the pool, but not with their order. */
function fingerprintOf(lexicon: Lexicon): string {
  const { tiles, length, secretCount, advisable, words } = lexicon
  const letters = lexicon.tileNames.map((name) => name.codePointAt(0) ?? 0)
  let sum = 0
  for (let id = 0; id < words.length; id++) {
    let hash = advisable[id] + (id < secretCount ? 2 : 0)
    for (let at = id * length; at < (id + 1) * length; at++) hash = scramble(hash + letters[tiles[at]])
    sum += hash
  }
  return `${secretCount}-${sum.toString(36)}`
}

/** A word book is named for its words, so a list that has changed finds none. */
export function bookName(rules: Rules, lexicon: Lexicon): string {
  if (rules.game === 'baseball') return `baseball ${rules.digits} of ${digitsOf(rules).length}`
  if (!fingerprints.has(lexicon)) fingerprints.set(lexicon, fingerprintOf(lexicon))
  return `word ${fingerprints.get(lexicon)} ${strictnessOf(rules)}`
}

/** Spares most own lists the reading of every word. */
function mayHaveBook(rules: Rules, { secretCount }: Lexicon): boolean {
  return (
    rules.game === 'baseball' || Object.keys(BOOKS).some((name) => name.startsWith(`word ${secretCount}-`))
  )
}

export function lineOf(clues: readonly Clue[]): string {
  return clues.map(({ guess, feedback }) => `${guess}=${notation(feedback)}`).join(' ')
}

function renamed(number: string, from: string[], to: string[]): string {
  return [...number].map((digit) => to[from.indexOf(digit)]).join('')
}

/** Every opening is the book's with its digits renamed. */
function baseballPage(book: Book, rules: BaseballRules, clues: readonly Clue[]): Page | undefined {
  const opening = book['']?.guess ?? ''
  const [played, booked] = [clues[0]?.guess ?? opening, opening].map((first) => [
    ...new Set([...first, ...digitsOf(rules)]),
  ])
  const page = book[lineOf(clues.map((clue) => ({ ...clue, guess: renamed(clue.guess, played, booked) })))]
  return page && { ...page, guess: renamed(page.guess, booked, played) }
}

export function bookAdvice(
  { rules, clues }: Position,
  { lexicon, candidates }: Situation,
): Advice | undefined {
  const book = mayHaveBook(rules, lexicon) ? BOOKS[bookName(rules, lexicon)] : undefined
  const page = book && (rules.game === 'baseball' ? baseballPage(book, rules, clues) : book[lineOf(clues)])
  const remaining = candidates.length
  return page && { remaining, guess: page.guess, expected: page.total / remaining, exact: page.exact }
}
