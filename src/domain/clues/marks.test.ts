import fc from 'fast-check'
import { expect, test } from 'vitest'
import { numbersOf } from '../games/baseball/numbers'
import { clueFor } from '../games'
import { CLASSIC } from '../games/baseball/rules'
import { notation, score } from './marks'

test.each([
  ['those', 'geese', '---GG'],
  ['dread', 'added', 'YY-YG'],
  ['essay', 'sease', 'YYYY-'],
  ['crane', 'train', '-GG-Y'],
  ['spill', 'label', 'Y---G'],
  ['한글', '계단', 'Y---YY'],
  ['señal', 'senal', 'GG-GG'],
])('secret %s, guess %s: %s', (secret, guess, marks) => {
  expect(score(secret, guess).join('')).toBe(marks)
})

/** Counts instead of crossing off: the nth stray copy is yellow if the secret has n stray copies. */
function byCounting(secret: string, guess: string): string {
  const strays = (word: string, letter: string, upTo: number) =>
    [...word].filter((tile, at) => tile === letter && at <= upTo && secret[at] !== guess[at]).length
  const markOf = (letter: string, at: number) =>
    letter === secret[at] ? 'G' : strays(guess, letter, at) <= strays(secret, letter, Infinity) ? 'Y' : '-'
  return [...guess].map(markOf).join('')
}

test('it agrees with a scorer that counts', () => {
  const pairs = fc.integer({ min: 4, max: 8 }).chain((length) => {
    const word = fc.string({ unit: fc.constantFrom(...'abcñ'), minLength: length, maxLength: length })
    return fc.tuple(word, word)
  })
  const agrees = ([secret, guess]: string[]) => score(secret, guess).join('') === byCounting(secret, guess)
  fc.assert(fc.property(pairs, agrees), { numRuns: 5000 })
})

test('strikes are digits in place, and balls the other shared digits', () => {
  const number = fc.constantFrom(...numbersOf({ ...CLASSIC, digits: 4, zero: true }))
  fc.assert(
    fc.property(number, number, (secret, guess) => {
      const strikes = [...guess].filter((digit, at) => secret[at] === digit).length
      const shared = [...guess].filter((digit) => secret.includes(digit)).length
      expect(notation(clueFor(CLASSIC, secret, guess).feedback)).toBe(`${strikes}S${shared - strikes}B`)
    }),
  )
})
