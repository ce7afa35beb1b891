import { describe, expect, test } from 'vitest'
import { countCandidates } from '../../src/domain/coach/answer-list-coach'
import { bookName, type Book } from '../../src/domain/coach/book'
import stored from '../../src/domain/coach/books.json'
import { lexiconOf } from '../../src/domain/coach/lexicon'
import { gameOf } from '../../src/domain/games'
import type { Clue, Mark } from '../../src/domain/clues/marks'
import { CLASSIC, INNINGS } from '../../src/domain/games/baseball/rules'
import { bookedGames, bundledGames, bundledWords, wordGame, type Game } from './games'
import { bookOf } from './pages'
import { coachOf, playEverySecret, stockOf } from './play'

const books: Record<string, Book> = stored
const effort = { now: () => 0, budgetMs: 1500 }
const nameOf = ({ rules, pool }: Game) => bookName(rules, lexiconOf(rules, pool))
const named = bookedGames().map((game) => [nameOf(game), game] as const)

function clueOf(text: string): Clue {
  const [guess, feedback] = text.split('=')
  if (!/\d/.test(feedback)) return { guess, feedback: { kind: 'marks', marks: [...feedback] as Mark[] } }
  return { guess, feedback: { kind: 'count', strikes: Number(feedback[0]), balls: Number(feedback[2]) } }
}

describe('the opening books', () => {
  test('are those of the present lists; if not, run build/coach/make.ts', () => {
    expect(Object.keys(books)).toEqual(named.map(([name]) => name))
  })

  test.each(named)('%s holds legal answers for positions that occur', (name, game) => {
    const answers = new Set(stockOf(game).answers)
    expect(books[name]['']).toBeDefined()
    for (const [line, page] of Object.entries(books[name])) {
      const clues = line.split(' ').filter(Boolean).map(clueOf)
      const remaining = countCandidates({ ...game, clues })
      expect(answers.has(page!.guess)).toBe(true)
      expect(gameOf(game.rules).brokenClue(game.rules, clues, page!.guess)).toBeUndefined()
      expect(remaining).toBeGreaterThan(2)
      expect(page!.total).toBeGreaterThanOrEqual(2 * remaining - 1)
    }
  })

  test('are not used for a list with one word changed', () => {
    const answers = ['zzzzz', ...bundledWords('en', 'answers').slice(1)]
    expect(books[nameOf(wordGame('en', 'normal', { secrets: answers, advisable: answers }))]).toBeUndefined()
  })

  test('come from the solver', () => {
    const totals = (book: Book) => Object.values(book).map((page) => [page?.total, page?.exact])
    expect(totals(bookOf({ rules: CLASSIC })).sort()).toEqual(
      totals(books[nameOf({ rules: CLASSIC })]).sort(),
    )
  })
})

describe('following every hint, through the play loop', () => {
  test.each([
    [CLASSIC, '123', 2337],
    [{ ...CLASSIC, innings: INNINGS }, '947', 2337],
    [{ ...CLASSIC, zero: true, innings: INNINGS }, '580', 3575],
  ] as const)('is optimal at %j from %s', (rules, opening, total) => {
    expect(playEverySecret({ rules }, coachOf({ rules }, effort, opening))).toMatchObject({ total, lost: 0 })
  })

  test.each([...bundledGames('en'), ...bundledGames('ko')])(
    'never loses at $rules.list, $rules.strictness',
    (game) => {
      const { total } = books[nameOf(game)]['']!
      const tally = playEverySecret(game, coachOf(game, effort))
      expect(tally.lost).toBe(0)
      expect(tally.total / total).toBeCloseTo(1, 2)
    },
  )
})
