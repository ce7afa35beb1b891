import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { bundledStock, listOf, positionAfter, settingOf, wordRules } from '../../../testing/coach'
import type { Clue } from '../../clues/marks'
import { clueFor, fits } from '../../games'
import { CLASSIC } from '../../games/baseball/rules'
import { candidatesOf, contradictionIn, groupsOf } from './candidates'

const list = listOf(['night', 'light', 'crane'], { rare: ['dight', 'hight'] })

describe('the candidates', () => {
  test.each([
    ['light', ['fight'], { count: 2, vetted: ['night', 'light'], rare: false }],
    ['dight', ['fight'], { count: 2, vetted: ['night', 'light'], rare: false }],
    ['dight', ['night', 'light'], { count: 2, vetted: [], rare: true }],
    ['zzzzz', ['night', 'crane'], { count: 0, vetted: [], rare: true }],
  ])('of %s after %j', (secret, guesses, candidates) => {
    expect(candidatesOf(positionAfter(list, secret, guesses))).toEqual(candidates)
  })

  test.each([
    [wordRules('en'), 'woken', 'slate', 'crony'],
    [wordRules('ko'), '해석', '안식', '해적'],
    [CLASSIC, '713', '123', '145'],
  ])('of %j fall into groups by their feedback', (rules, secret, first, second) => {
    const position = positionAfter(settingOf(rules), secret, [first])
    const groups = groupsOf(position, second)
    const fitting = (clues: Clue[]) => bundledStock(rules).familiar.filter((word) => fits(rules, word, clues))
    for (const { feedback, size, vetted, wins } of groups) {
      expect(vetted).toEqual(fitting([...position.clues, { guess: second, feedback }]))
      expect([size, wins]).toEqual([vetted.length, vetted.includes(second)])
    }
    const sizes = groups.map(({ size }) => size)
    expect(sizes).toEqual(sizes.toSorted((a, b) => b - a))
    expect(sizes.reduce((sum, size) => sum + size)).toBe(candidatesOf(position).count)
  })

  test('are counted but not named in a group of rare words', () => {
    expect(groupsOf(positionAfter(list, 'dight', ['night', 'light']), 'crane')).toMatchObject([
      { size: 2, vetted: [] },
    ])
  })
})

describe('a contradiction', () => {
  const classic = settingOf(CLASSIC)
  const { accepted } = bundledStock(CLASSIC)
  const count = (guess: string, strikes: number, balls: number): Clue => ({
    guess,
    feedback: { kind: 'count', strikes, balls },
  })

  test('is none where a rare word fits', () => {
    expect(contradictionIn(positionAfter(list, 'dight', ['night', 'light']))).toBeNull()
  })

  test.each([
    [[], null],
    [[count('456', 0, 0), count('123', 2, 1)], [1]],
    [
      [count('123', 0, 0), count('456', 0, 1), count('321', 1, 0)],
      [0, 2],
    ],
  ])('among %j is %j', (clues, indices) => {
    expect(contradictionIn({ ...classic, clues })).toEqual(indices)
  })

  test('is a set that nothing fits, and no smaller set is one', () => {
    const number = fc.noBias(fc.constantFrom(...accepted))
    const clue = fc.tuple(number, number).map(([secret, guess]) => clueFor(CLASSIC, secret, guess))
    const property = fc.property(fc.array(clue, { minLength: 5, maxLength: 5 }), (clues) => {
      const impossible = (some: Clue[]) => !accepted.some((secret) => fits(CLASSIC, secret, some))
      fc.pre(impossible(clues))
      const found = contradictionIn({ ...classic, clues })!
      const subsets = Array.from({ length: 32 }, (_, bits) => clues.filter((_, at) => bits & (1 << at)))
      expect(impossible(found.map((at) => clues[at]))).toBe(true)
      expect(subsets.filter((some) => some.length < found.length).some(impossible)).toBe(false)
    })
    fc.assert(property, { numRuns: 15 })
  })
})
