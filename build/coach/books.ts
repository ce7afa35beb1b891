import { isDeepStrictEqual } from 'node:util'
import type { Clue } from '../../src/domain/clues/marks'
import { STRICTNESSES } from '../../src/domain/clues/strictness'
import type { Setting } from '../../src/domain/coach'
import { bookedOpening, bookName, lineOf, type Book } from '../../src/domain/coach/book'
import { partsOf } from '../../src/domain/coach/position/candidates'
import { massOf, tilesOf } from '../../src/domain/coach/position/pool'
import { feedbackOfScore } from '../../src/domain/coach/position/scores'
import {
  hasOneOpening,
  heaviestIn,
  situationAfter,
  situationOf,
  type Situation,
} from '../../src/domain/coach/position/situation'
import { estimateGuess } from '../../src/domain/coach/search/estimate'
import { Search, type Choice } from '../../src/domain/coach/search/search'
import { hasRoomInTable, guessesIn, lossesIn } from '../../src/domain/coach/search/tree'
import { WORK_A_MS, WorkCounter } from '../../src/domain/coach/search/work'
import { ALL_RULES, type BaseballRules } from '../../src/domain/games/baseball/rules'
import { BUNDLED_LISTS } from '../../src/domain/lists/bundled'
import { bundledStock, settingOf, wordRules } from '../../src/testing/coach'

/** How far the search goes at one turn of a book. */
interface Depth {
  width: number
  /** In milliseconds' worth of work. */
  work?: number
}

export interface BookedGame {
  setting: Setting
  /** For each turn that the book covers. */
  depths: Depth[]
  /** In place of the search's own. */
  opening?: string
}

const PROOF = { width: Infinity }

const BASEBALL_DEPTHS = {
  3: [PROOF, PROOF],
  4: [...[100, 100, 100].map((width) => ({ width })), { ...PROOF, work: 2000 }],
  5: [{ width: 3 }, { width: 3 }],
}

/** For the games with repeats or with six as the highest digit, by the most secrets that they have. Larger ones have no book. */
const VARIANT_DEPTHS: [number, Depth[]][] = [
  [1296, Array<Depth>(3).fill({ ...PROOF, work: 4000 })],
  [10_000, [{ width: 3 }, { width: 10, work: 1000 }]],
]

function baseballGame(rules: BaseballRules): BookedGame[] {
  const setting = settingOf(rules)
  const variant = VARIANT_DEPTHS.find(([most]) => setting.pool.secrets.length <= most)?.[1]
  const depths = rules.repeats || rules.highest ? variant : BASEBALL_DEPTHS[rules.digits]
  return depths ? [{ setting, depths }] : []
}

/** For `full-count coach --pool answers`. The Korean ones are few enough for a proof. */
const ANSWER_DEPTHS = { en: [{ width: 100 }, PROOF], ko: [PROOF, PROOF] }

const FAMILIAR_DEPTHS = [
  { width: 40, work: 6000 },
  { ...PROOF, work: 200 },
]

/** Four words are within 0.002 guesses of each other, too close to call. Of those, this does best on real games' secrets. */
const ENGLISH_OPENING = 'slate'

/** The list's answers, as the secrets and as all that the coach may advise. */
export function answerSettings(list: string): Setting[] {
  const { answers } = bundledStock(wordRules(list))
  const pool = { secrets: answers, advisable: answers }
  return STRICTNESSES.map((strictness) => ({ rules: wordRules(list, strictness), pool }))
}

export function familiarSettings(list: string): Setting[] {
  return STRICTNESSES.map((strictness) => settingOf(wordRules(list, strictness)))
}

/** Nine innings share the book of the game with no limit, whose strategy ends sooner. */
export function bookedGames(): BookedGame[] {
  const baseball = ALL_RULES.filter(({ innings }) => !innings).flatMap(baseballGame)
  const answers = Object.entries(ANSWER_DEPTHS).flatMap(([list, depths]) =>
    answerSettings(list).map((setting) => ({ setting, depths })),
  )
  const familiar = BUNDLED_LISTS.flatMap(familiarSettings).map((setting) => ({
    setting,
    depths: FAMILIAR_DEPTHS,
    opening: isDeepStrictEqual(setting.rules, wordRules('en')) ? ENGLISH_OPENING : undefined,
  }))
  return [...baseball, ...answers, ...familiar]
}

/** Fewer candidates than this are solved at once, and need no page. */
const FEWEST_BOOKED = 30

/** As much as a table holds. */
const OPENING_SAMPLE = { secrets: 2000, guesses: 8000 }

function searched(situation: Situation, { width, work = Infinity }: Depth): Choice | undefined {
  if (!hasRoomInTable(situation)) return undefined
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
function write(book: Book, game: BookedGame, clues: Clue[], situation: Situation): number {
  const [{ depths }, opening] = [game, clues.length === 0 ? game.opening : undefined]
  const { pool, candidates } = situation
  const mass = massOf(pool, candidates)
  if (candidates.length <= 2) return 2 * mass - heaviestIn(situation)
  const found = opening ? undefined : searched(situation, depths[Math.min(clues.length, depths.length - 1)])
  if (found && (clues.length >= depths.length || candidates.length < FEWEST_BOOKED)) return found.cost
  const id = opening ? pool.words.indexOf(opening) : (found?.guess ?? unsearched(situation))
  const [guess, tiles] = [pool.words[id], tilesOf(pool, id)]
  const page = (book[lineOf(clues)] = { guess, total: 0, exact: found?.exact ?? false })
  const scores = [...partsOf(situation, tiles).keys()].filter((score) => score !== pool.coding.win)
  const cost = scores.reduce((sum, score) => {
    const clue = { guess, feedback: feedbackOfScore(pool.coding, score) }
    return sum + write(book, game, [...clues, clue], situationAfter(situation, { guess: tiles, score }))
  }, mass)
  Object.assign(page, { total: guessesIn(cost) }, lossesIn(cost) > 0 && { lost: lossesIn(cost) })
  return cost
}

export function nameOf({ setting }: Pick<BookedGame, 'setting'>): string {
  return bookName(situationOf({ ...setting, clues: [] }))
}

/** Where tiles repeat, a player may open in a few ways that are no relabellings of each other. Each gets its pages. */
function writeEachOpening(book: Book, game: BookedGame, start: Situation): void {
  const pages = [...new Set(start.pool.words.map((word) => bookedOpening(start, word)))].map((opening) => {
    const total = write(book, { ...game, opening }, [], start)
    const next = Object.keys(book).filter((line) => line.startsWith(`${opening}=`) && !line.includes(' '))
    return (book[opening] = { guess: opening, total, exact: next.every((line) => book[line]?.exact) })
  })
  const [best] = pages.toSorted((a, b) => a.total - b.total)
  book[''] = { ...best, exact: pages.every(({ exact }) => exact) }
}

/** No clock is read, so a book comes out the same on every machine. */
export function bookOf(game: BookedGame): Book {
  const [book, start]: [Book, Situation] = [{}, situationOf({ ...game.setting, clues: [] })]
  if (start.settings.symmetric && !hasOneOpening(start)) writeEachOpening(book, game, start)
  else write(book, game, [], start)
  return book
}
