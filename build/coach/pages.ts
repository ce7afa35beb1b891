import { lineOf, type Book, type Page } from '../../src/domain/coach/book'
import { lossesIn } from '../../src/domain/coach/cost'
import { Meter } from '../../src/domain/coach/meter'
import type { Position } from '../../src/domain/coach/reports'
import { Search } from '../../src/domain/coach/search'
import { scoredOf, situationAfter, situationOf, type Situation } from '../../src/domain/coach/situation'
import { sketchGuess } from '../../src/domain/coach/sketch'
import { fitsInTable } from '../../src/domain/coach/tree'
import { clueFor } from '../../src/domain/games'
import type { Clue } from '../../src/domain/clues/marks'
import type { Rules } from '../../src/domain/games'
import { notation } from '../../src/domain/clues/scorer'
import type { Game } from './games'

/** Fewer candidates than this are solved at once, and need no page. */
const FEWEST_BOOKED = 30

/** The search's width at each turn that the book covers. The Korean list is short enough for a proof. */
function widthsOf(rules: Rules): number[] {
  if (rules.game === 'word') return [rules.list === 'ko' ? Infinity : 100, Infinity]
  return { 3: [Infinity, Infinity], 4: [100, 100, 100], 5: [3, 3] }[rules.digits]
}

/** No clock is read, so a book comes out the same on every machine. */
function searched(situation: Situation, width: number): Page {
  const search = new Search(situation, new Meter({ now: () => 0, budgetMs: Infinity }))
  for (const narrower of [1, 10].filter((other) => other < width)) search.best(narrower)
  const choice = search.best(width)
  if (!choice || lossesIn(choice.cost) > 0)
    throw new Error('The best strategy found can lose, so it has no book.')
  return { guess: situation.lexicon.words[choice.guess], total: choice.cost, exact: choice.exact }
}

/** Every clue that `guess` can bring, the win aside. */
function cluesAfter(rules: Rules, { lexicon, candidates }: Situation, guess: string): Clue[] {
  const secrets = Array.from(candidates, (id) => lexicon.words[id]).filter((secret) => secret !== guess)
  const clues = secrets.map((secret) => clueFor(rules, secret, guess))
  return [...new Map(clues.map((clue) => [notation(clue.feedback), clue])).values()]
}

/** Writes the pages from `position` on, and gives the total of the strategy that they begin. */
function write(book: Book, position: Position, situation: Situation): number {
  const { rules, clues } = position
  const [widths, count] = [widthsOf(rules), situation.candidates.length]
  if (count <= 2) return 2 * count - 1
  const found = fitsInTable(situation)
    ? searched(situation, widths[Math.min(clues.length, widths.length - 1)])
    : undefined
  if (found && (clues.length >= widths.length || count < FEWEST_BOOKED)) return found.total
  // Only five digits are too many to search, and there all openings are alike.
  const guess = found?.guess ?? situation.lexicon.words[clues.length > 0 ? sketchGuess(situation) : 0]
  const page = (book[lineOf(clues)] = { guess, total: count, exact: found?.exact ?? false })
  for (const clue of cluesAfter(rules, situation, guess)) {
    const next = situationAfter(situation, scoredOf(situation.lexicon, clue))
    page.total += write(book, { ...position, clues: [...clues, clue] }, next)
  }
  return page.total
}

export function bookOf(game: Game): Book {
  const book: Book = {}
  write(book, { ...game, clues: [] }, situationOf({ ...game, clues: [] }))
  return book
}
