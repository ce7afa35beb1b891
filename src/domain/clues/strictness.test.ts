import fc from 'fast-check'
import { expect, test } from 'vitest'
import { ENGLISH } from '../../testing/plays'
import { clueFor, fits } from '../games'
import { brokenClue, keyMarks } from './strictness'

const cluesAt = (secret: string, guesses: string[]) => guesses.map((guess) => clueFor(ENGLISH, secret, guess))

test.each([
  ['hard', 'cynic', 'cecum', 'candy', { code: 'useLetter', letter: 'c', count: 2 }],
  ['hard', 'cynic', 'cecum', 'comic', undefined],
  ['hard', 'knoll', 'alley', 'slows', { code: 'useLetter', letter: 'l', count: 2 }],
  ['hard', 'knoll', 'alley', 'skill', undefined],
  ['hard', 'crane', 'train', 'barns', { code: 'keepPlace', letter: 'r', place: 2 }],
  ['hard', 'crane', 'train', 'grain', undefined],
  ['hard', '한글', '계단', '운동', { code: 'useLetter', letter: 'ㄱ', count: 1 }],
  ['strict', 'crane', 'train', 'grain', { code: 'tooManyCopies', letter: 'i', count: 0 }],
  ['strict', 'crane', 'train', 'brawn', { code: 'notInPlace', letter: 'n', place: 5 }],
  ['strict', 'those', 'geese', 'tense', { code: 'tooManyCopies', letter: 'e', count: 1 }],
  ['strict', 'crane', 'train', 'brand', undefined],
  ['normal', 'crane', 'train', 'lucky', undefined],
] as const)('%s, secret %s, after %s: %s', (strictness, secret, earlier, guess, broken) => {
  expect(brokenClue(strictness, cluesAt(secret, [earlier]), guess)).toEqual(broken)
})

test('strict accepts just the words that fit, and hard accepts those too', () => {
  const word = fc.string({ unit: fc.constantFrom(...'abc'), minLength: 4, maxLength: 4 })
  fc.assert(
    fc.property(word, fc.array(word, { maxLength: 3 }), word, (secret, earlier, guess) => {
      const clues = cluesAt(secret, earlier)
      const fitting = fits(ENGLISH, guess, clues)
      return !brokenClue('strict', clues, guess) === fitting && !(fitting && brokenClue('hard', clues, guess))
    }),
    { numRuns: 10_000 },
  )
})

test('a key shows the best mark that its letter ever got', () => {
  expect(keyMarks(cluesAt('shark', ['shows']))).toEqual({ s: 'G', h: 'G', o: '-', w: '-' })
  expect(keyMarks(cluesAt('shark', ['shows', 'roses']))).toMatchObject({ s: 'G', r: 'Y' })
})

test('of counts, only “nothing” marks keys', () => {
  const counted = (guess: string, strikes: number) => ({
    guess,
    feedback: { kind: 'count' as const, strikes, balls: 0 },
  })
  expect(keyMarks([counted('123', 1), counted('389', 0)])).toEqual({ 3: '-', 8: '-', 9: '-' })
})
