import type { Clue } from '../clues/marks'
import { notation } from '../clues/marks'
import { countOf } from '../clues/spelling'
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

/** A page for each line of play, such as `123=0S1B 245=1S0B`, and where tiles repeat, for each kind of opening, such as `1122`. */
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

/** The same guesses in other tiles and places, and the way back. */
interface Relabelling {
  toBook(guess: string): string
  fromBook(guess: string): string
}

/** Makes an opening the first of its kind, with its commonest tiles ahead: 5245 becomes 1123. */
function relabellingFor(opening: string, tiles: readonly string[]): Relabelling {
  const played = [...opening]
  const order = [...new Set(played)].sort((a, b) => countOf(played, b) - countOf(played, a))
  const places = [...played.keys()].sort((a, b) => order.indexOf(played[a]) - order.indexOf(played[b]))
  const names = [...new Set([...order, ...tiles])]
  return {
    toBook: (guess) => places.map((place) => tiles[names.indexOf(guess[place])]).join(''),
    fromBook: (guess) => played.map((_, at) => names[tiles.indexOf(guess[places.indexOf(at)])]).join(''),
  }
}

/** The opening that stands for this one in the book of a symmetric game. */
export function bookedOpening({ pool }: Situation, opening: string): string {
  return relabellingFor(opening, pool.tileNames).toBook(opening)
}

function relabelledPage(book: Book, tiles: readonly string[], clues: readonly Clue[]): Page | undefined {
  const { toBook, fromBook } = relabellingFor(clues[0].guess, tiles)
  const page = book[lineOf(clues.map((clue) => ({ ...clue, guess: toBook(clue.guess) })))]
  return page && { ...page, guess: fromBook(page.guess) }
}

function worthOf({ total, lost = 0, exact }: Page, { pool, candidates }: Situation): Worth {
  const mass = massOf(pool, candidates)
  return { expected: total / mass, risk: lost / mass, exact }
}

export function bookAdvice(
  situation: Situation,
  clues: readonly Clue[],
): (Worth & { guess: string }) | undefined {
  const book = bookOf(situation)
  if (!book) return undefined
  const isRelabelled = situation.settings.symmetric && clues.length > 0
  const page = isRelabelled ? relabelledPage(book, situation.pool.tileNames, clues) : book[lineOf(clues)]
  return page && { guess: page.guess, ...worthOf(page, situation) }
}

/** What `guess` is worth as the opening of a symmetric game, whose book has every kind of opening. */
export function openingWorth(situation: Situation, guess: string): Worth | undefined {
  if (!situation.settings.symmetric || situation.clues.length > 0) return undefined
  const page = bookOf(situation)?.[hasOneOpening(situation) ? '' : bookedOpening(situation, guess)]
  return page && worthOf(page, situation)
}
