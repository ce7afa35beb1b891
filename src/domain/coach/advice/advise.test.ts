import { describe, expect, test } from 'vitest'
import { listOf, madeUpWords, positionAfter, settingOf, valueOf } from '../../../testing/coach'
import type { Clue } from '../../clues/marks'
import { brokenClue, STRICTNESSES } from '../../clues/strictness'
import { fits } from '../../games'
import { CLASSIC } from '../../games/baseball/rules'
import { candidatesOf } from '../position/candidates'
import { encode } from '../position/lexicon'
import { situationOf } from '../position/situation'
import { estimateMean } from '../search/estimate'
import type { Position } from '../types'
import { advise } from './advise'
import { hint } from './hint'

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
    expect(Math.abs(estimateMean(situation, encode(situation.lexicon, guess!)) - expected)).toBeLessThan(0.25)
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
