import { describe, expect, test } from 'vitest'
import type { Clue, Mark } from '../../src/domain/clues/marks'
import { brokenClue, strictnessOf } from '../../src/domain/clues/strictness'
import { candidatesOf } from '../../src/domain/coach'
import type { Book } from '../../src/domain/coach/book'
import stored from '../../src/domain/coach/books.json'
import kernels from '../../src/domain/coach/search/kernels.json'
import { BEGINNER, CLASSIC, INNINGS } from '../../src/domain/games/baseball/rules'
import { settingOf, wordRules } from '../../src/testing/coach'
import { assembleKernels } from './assemble'
import { bookedGames, bookOf, nameOf } from './books'
import { coachOf, playEach } from './play'

const books: Record<string, Book> = stored
const named = bookedGames().map((game) => [nameOf(game), game] as const)

function clueOf(text: string): Clue {
  const [guess, feedback] = text.split('=')
  if (!/\d/.test(feedback)) return { guess, feedback: { kind: 'marks', marks: [...feedback] as Mark[] } }
  return { guess, feedback: { kind: 'count', strikes: Number(feedback[0]), balls: Number(feedback[2]) } }
}

test('the kernels are those of their source; if not, run build/coach/make.ts', async () => {
  expect(kernels).toEqual(await assembleKernels())
})

describe('the opening books', () => {
  test('are those of the present lists; if not, run build/coach/make.ts', () => {
    expect(Object.keys(books)).toEqual(named.map(([name]) => name))
  })

  test.each(named)('%s holds legal, vetted guesses for positions that occur', (name, { setting }) => {
    const vetted = new Set(setting.pool.advisable)
    expect(books[name]['']).toBeDefined()
    for (const [line, page] of Object.entries(books[name])) {
      const clues = line
        .split(' ')
        .filter((part) => part.includes('='))
        .map(clueOf)
      const { count } = candidatesOf({ ...setting, clues })
      expect(vetted.has(page!.guess)).toBe(true)
      expect(brokenClue(strictnessOf(setting.rules), clues, page!.guess)).toBeUndefined()
      expect(count).toBeGreaterThan(2)
      expect(page!.total).toBeGreaterThanOrEqual(2 * count - 1)
    }
  })

  test('are used for a list in any order, but not with one word or weight changed', () => {
    const { rules, pool } = settingOf(wordRules('en'))
    const bookFor = (secrets: string[], weights = pool.weights) =>
      books[nameOf({ setting: { rules, pool: { secrets, advisable: secrets, weights } } })]
    expect(bookFor(pool.secrets.toReversed())).toBeDefined()
    expect(bookFor(['zzzzz', ...pool.secrets.slice(1)])).toBeUndefined()
    expect(bookFor([...pool.secrets], new Map([...pool.weights!, ['ankle', 128]]))).toBeUndefined()
  })

  test('come from the solver', () => {
    const [name, classic] = named[0]
    const totals = (book: Book) =>
      Object.entries(book).map(([line, page]) => [line, page?.total, page?.exact])
    expect(totals(bookOf(classic)).sort()).toEqual(totals(books[name]).sort())
  })
})

describe('following every hint, through the play loop', () => {
  test.each([
    [CLASSIC, '123', 2337],
    [{ ...CLASSIC, innings: INNINGS }, '947', 2337],
    [{ ...CLASSIC, zero: true, innings: INNINGS }, '580', 3575],
    [{ ...BEGINNER, digits: 4, repeats: true }, undefined, 5625],
    [{ ...BEGINNER, digits: 4, repeats: true, innings: INNINGS }, '5245', 5625],
  ] as const)('is optimal at %j from %s', (rules, opening, total) => {
    const setting = settingOf(rules)
    expect(playEach(rules, setting.pool.secrets, coachOf(setting, opening))).toMatchObject({ total, lost: 0 })
  })
})
