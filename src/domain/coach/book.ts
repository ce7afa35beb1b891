import type { Clue } from '../clues/marks'
import { notation } from '../clues/marks'
import { fingerprintOf, massOf } from './position/pool'
import { hasOneOpening, type Situation } from './position/situation'
import type { Worth } from './types'
import stored from './books.json'

/** The best guess that the solver found, with its guesses and lost games summed over the candidates, times their weights. */
interface Page {
  guess: string
  total: number
  lost?: number
  exact: boolean
}

/** A page for each line of play, such as `123=0S1B 245=1S0B`. */
export type Book = Record<string, Page | undefined>

const BOOKS: Record<string, Book | undefined> = stored

/** A book is named for its words, so a list that has changed finds none. */
export function bookName({ pool, strictness }: Situation): string {
  return `${fingerprintOf(pool)} ${pool.coding.kind} ${strictness}`
}

function bookOf(situation: Situation): Book | undefined {
  // The count spares most own lists the reading of every word.
  const mayHaveOne = Object.keys(BOOKS).some((name) => name.startsWith(`${situation.pool.secretCount}-`))
  return mayHaveOne ? BOOKS[bookName(situation)] : undefined
}

export function lineOf(clues: readonly Clue[]): string {
  return clues.map(({ guess, feedback }) => `${guess}=${notation(feedback)}`).join(' ')
}

function renamed(guess: string, from: string[], to: string[]): string {
  return [...guess].map((tile) => to[from.indexOf(tile)]).join('')
}

/** Every opening is the book's with its tiles renamed. */
function renamedPage(book: Book, tiles: readonly string[], clues: readonly Clue[]): Page | undefined {
  const opening = book['']?.guess ?? ''
  const [played, booked] = [clues[0]?.guess ?? opening, opening].map((first) => [
    ...new Set([...first, ...tiles]),
  ])
  const page = book[lineOf(clues.map((clue) => ({ ...clue, guess: renamed(clue.guess, played, booked) })))]
  return page && { ...page, guess: renamed(page.guess, booked, played) }
}

export function bookAdvice(
  situation: Situation,
  clues: readonly Clue[],
): (Worth & { guess: string }) | undefined {
  const [book, mass] = [bookOf(situation), massOf(situation.pool, situation.candidates)]
  if (!book) return undefined
  const page = hasOneOpening(situation)
    ? renamedPage(book, situation.pool.tileNames, clues)
    : book[lineOf(clues)]
  return (
    page && {
      guess: page.guess,
      expected: page.total / mass,
      risk: (page.lost ?? 0) / mass,
      exact: page.exact,
    }
  )
}
