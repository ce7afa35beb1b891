import { describe, expect, test } from 'vitest'
import { listOf, madeUpWords, positionAfter, settingOf, valueOf } from '../../testing/coach'
import type { Clue } from '../clues/marks'
import { brokenClue, STRICTNESSES } from '../clues/strictness'
import { fits } from '../games'
import { CLASSIC } from '../games/baseball/rules'
import { DUEL_LEVELS, type DuelLevel } from '../play/modes'
import { scramble } from '../scramble'
import { advise, coachsLine, duelGuess, hint } from './advice'
import { candidatesOf } from './position/candidates'
import { encodeWord } from './position/pool'
import { situationOf } from './position/situation'
import { estimateWorth } from './search/estimate'
import type { Position, Setting } from './types'

const RARE = ['dight', 'hight']

function lineAgainst(setting: Setting, secret: string) {
  return coachsLine({ ...setting, clues: [] }, secret).clues.map(({ guess }) => guess)
}

describe('a hint', () => {
  test.each([
    ['crane', 'crate', 'trace'],
    ['trace', 'crane', 'crate'],
    ['crate', 'trace', 'crane'],
  ])('takes the likeliest of equally good words: %s', (...words) => {
    expect(valueOf(hint({ ...listOf(words), clues: [] })).guess).toBe(words[0])
  })

  test('takes the likeliest word on the last turn, whatever it would tell', () => {
    const position = positionAfter(listOf(['abcd', 'efgh', 'efgi', 'efij']), 'abcd', Array(5).fill('zzzz'))
    expect(valueOf(hint(position))).toMatchObject({ guess: 'abcd', risk: 0.75 })
  })

  test('tells rare words apart with a vetted one', () => {
    const position = positionAfter(listOf(['light', 'crane', 'dunes'], { rare: RARE }), 'dight', ['light'])
    expect(valueOf(hint(position))).toMatchObject({ remaining: 2, rare: true, guess: 'dunes', expected: 2 })
  })

  test.each([
    ['no vetted word tells them apart', listOf(['light', 'crane'], { rare: RARE }), ['light']],
    [
      'the rules forbid the vetted word',
      listOf(['light', 'dunes'], { rare: RARE, strictness: 'hard' }),
      ['light'],
    ],
    ['one is left', listOf(['light', 'dunes'], { rare: RARE }), ['light', 'dunes']],
    ['it is the last turn', listOf(['light', 'dunes'], { rare: RARE }), Array(5).fill('light')],
  ])('names nothing among rare words when %s', (_, setting, guesses) => {
    expect(valueOf(hint(positionAfter(setting, 'dight', guesses)))).toMatchObject({ rare: true, guess: null })
  })
})

test("the coach's line names a rare word only if it is the secret", () => {
  const setting = listOf(['light', 'crane'], { rare: ['dight', 'bight'] })
  expect(['dight', 'bight'].map((secret) => coachsLine({ ...setting, clues: [] }, secret))).toMatchObject([
    { clues: [{ guess: 'light' }, { guess: 'dight' }], guesses: 2 },
    { clues: [{ guess: 'light' }], guesses: 3 },
  ])
})

test("the opening's mean is what the coach's lines take", () => {
  const classic = settingOf(CLASSIC)
  const guesses = classic.pool.secrets.flatMap((secret) => lineAgainst(classic, secret))
  expect(guesses).toHaveLength(2337)
  expect(valueOf(hint({ ...classic, clues: [] }))).toMatchObject({
    expected: guesses.length / 504,
    exact: true,
  })
})

const TRAP = ['eight', 'light', 'might', 'night', 'right', 'sight', 'tight', 'wight']
const classic = settingOf(CLASSIC)

function count(guess: string, strikes: number, balls: number): Clue {
  return { guess, feedback: { kind: 'count', strikes, balls } }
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
        const advice = valueOf(advise({ ...classic, clues }))
        expect(advice).toMatchObject({ remaining, expected: total / remaining, exact: true })
        expect(valueOf(advise({ ...classic, clues: [clue, clue] }, advice.guess!))).toEqual(advice)
      }
    },
  )

  test('plays a word that cannot be the secret where that is better, if the rules allow it', () => {
    const [normal, hard] = (['normal', 'hard'] as const).map((strictness) =>
      positionAfter(listOf(TRAP, { probes: ['merls'], strictness }), 'eight', ['fight']),
    )
    expect(valueOf(advise(normal))).toMatchObject({ guess: 'merls', risk: 0 })
    expect(valueOf(advise(hard))).toMatchObject({ expected: 4.5, risk: 3 / 8, exact: true })
    expect(advise(hard, 'merls')).toMatchObject({ refusal: { code: 'keepPlace' } })
  })

  test.each<[string, Position]>([
    ['contradict each other', { ...classic, clues: [count('123', 0, 0), count('321', 1, 0)] }],
    ['are impossible', { ...classic, clues: [count('123', 0, 4)] }],
    ['have another length', positionAfter(listOf(TRAP), 'zzzz', ['xxxx'])],
  ])('refuses clues that %s', (_, position) => {
    expect(candidatesOf(position).count).toBe(0)
    expect(advise(position)).toEqual({ ok: false, refusal: { code: 'noSecretFits' } })
    expect(hint(position)).toEqual({ ok: false, refusal: { code: 'noSecretFits' } })
  })

  test('serves a list of one word', () => {
    const advice = valueOf(advise({ ...listOf(['solo']), clues: [] }))
    expect(advice).toMatchObject({ remaining: 1, guess: 'solo', expected: 1, exact: true })
  })

  test("values any opening as the book's, which a search of that opening bears out", () => {
    const opening = valueOf(advise({ ...classic, clues: [] }, '975'))
    const parts = [
      [0, 0],
      [0, 1],
      [0, 2],
      [0, 3],
      [1, 0],
      [1, 1],
      [1, 2],
      [2, 0],
    ].map(([strikes, balls]) => {
      // A clue given twice is in no book.
      const clue = count('975', strikes, balls)
      return valueOf(advise({ ...classic, clues: [clue, clue] }))
    })
    const searched = parts.reduce((sum, part) => sum + Math.round(part.expected * part.remaining), 504)
    expect(opening).toMatchObject({ guess: '975', expected: searched / 504, exact: true })
  })
})

describe('an estimate', () => {
  test('is near the searched figure', () => {
    const position = { ...listOf(madeUpWords(900, 5, 16)), clues: [] }
    const [situation, { guess, expected }] = [situationOf(position), valueOf(hint(position))]
    expect(
      Math.abs(estimateWorth(situation, encodeWord(situation.pool, guess!)).expected - expected),
    ).toBeLessThan(0.25)
  })

  test.each(STRICTNESSES)('is legal for a list too long for a table, when %s', (strictness) => {
    const words = madeUpWords(20_000, 8, 26)
    const position = positionAfter(listOf(words, { strictness }), words[0], ['aaaaaaab'])
    const advice = valueOf(advise(position))
    expect(advice.remaining).toBe(words.filter((word) => fits(position.rules, word, position.clues)).length)
    expect(advice.exact).toBe(false)
    expect(brokenClue(strictness, position.clues, advice.guess!)).toBeUndefined()
  })

  test('ends a hint on a list whose words share next to no letters', () => {
    const advice = valueOf(hint({ ...listOf(madeUpWords(1000, 4, 20_000, 0x4e00)), clues: [] }))
    expect(advice.expected).toBeGreaterThan(6)
    expect(advice.exact).toBe(false)
  })
})

let seed = 0
const chance = (below: number) => scramble(++seed) % below

function guessesAt(setting: Setting, secret: string, level: DuelLevel, opening: string) {
  const guesses = [opening]
  while (guesses.at(-1) !== secret)
    guesses.push(duelGuess(positionAfter(setting, secret, guesses), level, chance))
  return guesses
}

test('each level is stronger than the one before, and the ace is perfect', () => {
  const [rookie, regular, ace] = DUEL_LEVELS.map(
    (level) => classic.pool.secrets.flatMap((secret) => guessesAt(classic, secret, level, '582')).length,
  )
  expect(rookie).toBeGreaterThan(regular + 250)
  expect(regular).toBeGreaterThan(ace + 50)
  expect(ace).toBe(2337)
})

test.each(DUEL_LEVELS)('the %s makes valid guesses at five digits, and none twice', (level) => {
  const setting = settingOf({ ...CLASSIC, digits: 5 })
  const guesses = guessesAt(setting, '97531', level, '97542')
  expect(setting.pool.secrets.filter((number) => guesses.includes(number))).toHaveLength(guesses.length)
})

test.each(DUEL_LEVELS)('the %s varies its opening, and survives impossible answers', (level) => {
  const opening = (draw: number) => duelGuess({ ...classic, clues: [] }, level, () => draw)
  expect(opening(0)).not.toBe(opening(1))
  const clues: Clue[] = [{ guess: '123', feedback: { kind: 'count', strikes: 2, balls: 1 } }]
  expect(classic.pool.secrets).toContain(duelGuess({ ...classic, clues }, level, chance))
})
