import { describe, expect, test } from 'vitest'
import { clueFor, fits, gameOf } from '../games'
import type { Clue } from '../clues/marks'
import { type Rules } from '../games'
import { STRICTNESSES, type Strictness } from '../clues/strictness'
import { CLASSIC, DIGIT_COUNTS } from '../games/baseball/rules'
import { scramble } from '../scramble'
import { advise, coachAverage, countCandidates, hint } from './advice'
import type { Position } from './reports'

const effort = { now: () => 0, budgetMs: 1500 }
const noTime = { now: () => 0, budgetMs: 0 }
const TRAP = ['eight', 'light', 'might', 'night', 'right', 'sight', 'tight', 'wight']

function count(guess: string, strikes: number, balls: number): Clue {
  return { guess, feedback: { kind: 'count', strikes, balls } }
}

function words(
  secrets: string[],
  guesses: string[],
  strictness: Strictness = 'normal',
  more: string[] = [],
): Position {
  const rules: Rules = { game: 'word', list: 'own', strictness }
  const pool = { secrets, advisable: more.length > 0 ? [...secrets, ...more] : secrets }
  return { rules, pool, clues: guesses.map((guess) => clueFor(rules, secrets[0], guess)) }
}

function madeUp(size: number, length: number, letters: number, first = 0x61): string[] {
  const letter = (seed: number) => String.fromCodePoint(first + (scramble(seed + 1) % letters))
  const word = (index: number) =>
    Array.from({ length }, (_, place) => letter(index * length + place)).join('')
  return [...new Set(Array.from({ length: size }, (_, index) => word(index)))]
}

function valueOf<Value>(result: { ok: true; value: Value } | { ok: false }): Value {
  if (!result.ok) throw new Error('refused')
  return result.value
}

describe('advise', () => {
  test.each([
    [0, 0, 120, 436],
    [0, 1, 180, 705],
    [0, 2, 54, 188],
    [0, 3, 2, 3],
    [1, 0, 90, 323],
    [1, 1, 36, 117],
    [1, 2, 3, 6],
    [2, 0, 18, 55],
  ])(
    'proves the optimum after %i strikes and %i balls, in and out of the book',
    (strikes, balls, remaining, total) => {
      const clue = count('826', strikes, balls)
      for (const clues of [[clue], [clue, clue]]) {
        const advice = valueOf(advise({ rules: CLASSIC, clues }, effort))
        expect(advice).toMatchObject({ remaining, expected: total / remaining, exact: true })
        expect(valueOf(advise({ rules: CLASSIC, clues: [clue, clue] }, effort, advice.guess))).toEqual(advice)
      }
    },
  )

  test('plays a word that cannot be the secret where that is better, if the rules allow it', () => {
    expect(valueOf(advise(words(TRAP, ['fight'], 'normal', ['merls']), effort)).guess).toBe('merls')
    expect(valueOf(advise(words(TRAP, ['fight'], 'hard', ['merls']), effort))).toMatchObject({
      expected: 4.5,
      exact: true,
    })
  })

  test('refuses a try that the strictness forbids', () => {
    expect(advise(words(TRAP, ['fight'], 'hard'), effort, 'merls')).toMatchObject({
      refusal: { code: 'keepPlace' },
    })
  })

  test.each<[string, Position]>([
    ['contradict each other', { rules: CLASSIC, clues: [count('123', 0, 0), count('321', 1, 0)] }],
    ['are impossible', { rules: CLASSIC, clues: [count('123', 0, 4)] }],
    ['have another length', { ...words(TRAP, []), clues: words(['zzzz'], ['xxxx']).clues }],
    ['have no list', { ...words(TRAP, []), pool: undefined }],
  ])('refuses clues that %s', (_, position) => {
    expect(countCandidates(position)).toBe(0)
    expect(advise(position, effort)).toEqual({ ok: false, refusal: { code: 'noSecretFits' } })
    expect(hint(position, effort)).toEqual({ ok: false, refusal: { code: 'noSecretFits' } })
  })

  test('serves a list of one word', () => {
    expect(valueOf(advise(words(['solo'], []), effort))).toEqual({
      remaining: 1,
      guess: 'solo',
      expected: 1,
      exact: true,
    })
  })

  test('stops when the clock says so, and reports its progress until then', () => {
    let time = 0
    const done: number[] = []
    const ticking = {
      now: () => (time += 30),
      budgetMs: 600,
      onProgress: (share: number) => done.push(share),
    }
    expect(valueOf(advise(words(madeUp(1500, 5, 12), []), ticking)).exact).toBe(false)
    expect(time).toBeLessThan(700)
    expect(done.length).toBeGreaterThan(2)
    expect(done).toEqual(done.filter((share) => share > 0 && share < 1).sort())
  })

  test('estimates near the searched figure when it has no time', () => {
    const position = words(madeUp(900, 5, 16), [])
    const estimate = valueOf(advise(position, noTime))
    expect(estimate.exact).toBe(false)
    expect(
      Math.abs(estimate.expected - valueOf(advise(position, { ...effort, budgetMs: 100 })).expected),
    ).toBeLessThan(0.25)
  })

  test.each(STRICTNESSES)('gives a legal estimate for a list too long for a table, when %s', (strictness) => {
    const list = madeUp(20_000, 8, 26)
    const position = words(list, ['aaaaaaab'], strictness)
    const advice = valueOf(advise(position, effort))
    expect(advice.remaining).toBe(list.filter((word) => fits(position.rules, word, position.clues)).length)
    expect(advice.exact).toBe(false)
    expect(gameOf(position.rules).brokenClue(position.rules, position.clues, advice.guess)).toBeUndefined()
  })

  test('ends on a list whose words share next to no letters', () => {
    const advice = valueOf(advise(words(madeUp(1000, 4, 20_000, 0x4e00), []), { ...effort, budgetMs: 50 }))
    expect(advice.expected).toBeGreaterThan(6)
    expect(advice.exact).toBe(false)
  })

  test.each(DIGIT_COUNTS)('values all openings of %i digits alike', (digits) => {
    const game = { rules: { ...CLASSIC, digits } }
    const guess = '97531'.slice(0, digits)
    expect(valueOf(advise({ ...game, clues: [] }, effort, guess))).toMatchObject({
      guess,
      ...coachAverage(game, effort),
    })
  })
})

describe('a nudge', () => {
  test.each<[Position, object]>([
    [{ rules: CLASSIC, clues: [] }, { code: 'anyOpening' }],
    [
      { rules: CLASSIC, clues: [count('123', 0, 0)] },
      { code: 'tryTiles', tiles: ['4', '5'] },
    ],
    [words(['crane', 'brine', 'prone'], ['sleet']), { code: 'tileInSecret', tile: 'r' }],
    [words(['crane', 'brine', 'prone'], ['nerds']), { code: 'tileInPlace', tile: 'r', place: 2 }],
  ])('tells what is not on the board: %#', (position, nudge) => {
    expect(valueOf(hint(position, effort)).nudge).toEqual(nudge)
  })
})

test('the coach averages 2,337 guesses over the 504 classic secrets', () => {
  expect(coachAverage({ rules: CLASSIC }, effort)).toEqual({ expected: 2337 / 504, exact: true })
})
