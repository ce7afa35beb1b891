import type { Clue } from '../../src/domain/clues/marks'
import { bookName, lineOf, type Book } from '../../src/domain/coach/advice/book'
import { partsOf } from '../../src/domain/coach/position/candidates'
import { tilesOf } from '../../src/domain/coach/position/lexicon'
import { feedbackOfScore } from '../../src/domain/coach/position/scores'
import {
  hasOneOpening,
  situationAfter,
  situationOf,
  type Situation,
} from '../../src/domain/coach/position/situation'
import { guessesIn, lossesIn } from '../../src/domain/coach/search/cost'
import { estimateGuess } from '../../src/domain/coach/search/estimate'
import { Search, type Choice } from '../../src/domain/coach/search/search'
import { fitsInTable } from '../../src/domain/coach/search/tree'
import { WORK_A_MS, WorkCounter } from '../../src/domain/coach/search/work'
import type { BookedGame, Depth } from './games'

/** Fewer candidates than this are solved at once, and need no page. */
const FEWEST_BOOKED = 30

/** As much as a table holds. */
const OPENING_SAMPLE = { secrets: 2000, guesses: 8000 }

function searched(situation: Situation, { width, work = Infinity }: Depth): Choice | undefined {
  if (!fitsInTable(situation)) return undefined
  const counter = new WorkCounter()
  const search = new Search(situation, counter)
  search.best(1)
  for (const wider of [10, width].filter((other) => other <= width))
    counter.attempt(() => search.best(wider), work * WORK_A_MS)
  return search.bestSoFar()
}

function unsearched(situation: Situation): number {
  if (situation.clues.length > 0) return estimateGuess(situation)
  return hasOneOpening(situation) ? 0 : estimateGuess(situation, OPENING_SAMPLE)
}

/** Writes the pages from `situation` on, and gives the cost of the strategy that they begin. */
function write(book: Book, depths: Depth[], clues: Clue[], situation: Situation): number {
  const { lexicon, candidates } = situation
  if (candidates.length <= 2) return 2 * candidates.length - 1
  const found = searched(situation, depths[Math.min(clues.length, depths.length - 1)])
  if (found && (clues.length >= depths.length || candidates.length < FEWEST_BOOKED)) return found.cost
  const id = found?.guess ?? unsearched(situation)
  const [guess, tiles] = [lexicon.words[id], tilesOf(lexicon, id)]
  const page = (book[lineOf(clues)] = { guess, total: 0, exact: found?.exact ?? false })
  const scores = [...partsOf(situation, tiles).keys()].filter((score) => score !== lexicon.coding.win)
  const cost = scores.reduce((sum, score) => {
    const clue = { guess, feedback: feedbackOfScore(lexicon.coding, score) }
    return sum + write(book, depths, [...clues, clue], situationAfter(situation, { guess: tiles, score }))
  }, candidates.length)
  Object.assign(page, { total: guessesIn(cost) }, lossesIn(cost) > 0 && { lost: lossesIn(cost) })
  return cost
}

export function nameOf({ setting }: Pick<BookedGame, 'setting'>): string {
  return bookName(situationOf({ ...setting, clues: [] }))
}

/** No clock is read, so a book comes out the same on every machine. */
export function bookOf({ setting, depths }: BookedGame): Book {
  const book: Book = {}
  write(book, depths, [], situationOf({ ...setting, clues: [] }))
  return book
}
