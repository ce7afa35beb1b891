import { createHash } from 'node:crypto'
import { expect, test } from 'vitest'
import { played, refusalOf, valueOf } from '../../../testing/plays'
import { outcomeOf } from '../../play/play'
import { clueFor } from '..'
import { ALL_RULES, BEGINNER, CLASSIC, FOUR_DIGITS, type BaseballRules } from './rules'
import { dailySecret } from '../../play/selector'
import { baseball } from './game'
import { numbersOf, numberStock } from './numbers'

test.each<readonly [string, object]>([
  ['', { code: 'empty' }],
  ['  ', { code: 'empty' }],
  ['12', { code: 'tooShort', length: 3, unit: 'digit' }],
  ['1234', { code: 'tooLong', length: 3, unit: 'digit' }],
  ['102', { code: 'zeroNotAllowed' }],
  ['112', { code: 'repeatedDigit', digit: '1' }],
  ['1１2', { code: 'repeatedDigit', digit: '1' }],
  ...['12a', '1 2', '-12', '1.2', '1e2', '①②③', '١٢٣'].map((text) => [text, { code: 'notDigits' }] as const),
])('%j is invalid', (text, refusal) => {
  expect(refusalOf(baseball.read(CLASSIC, text))).toEqual(refusal)
})

test.each([' 123 ', '１２３', '\u3000123\t'])('%j is 123', (text) => {
  expect(valueOf(baseball.read(CLASSIC, text))).toBe('123')
})

test.each([
  [3, false, 504],
  [3, true, 720],
  [4, false, 3024],
  [4, true, 5040],
  [5, false, 15120],
  [5, true, 30240],
] as const)('%i digits, zero %s: %i secrets, all valid', (digits, zero, count) => {
  const rules = { ...CLASSIC, digits, zero }
  expect(numbersOf(rules)).toHaveLength(count)
  expect(new Set(numbersOf(rules).filter((number) => baseball.read(rules, number).ok)).size).toBe(count)
})

test('the classic game has no limit, and nine innings end with the ninth', () => {
  const misses = numbersOf(CLASSIC).slice(0, 40)
  const innings = { ...CLASSIC, innings: 9 } as const
  expect(outcomeOf(played(CLASSIC, '987', ...misses))).toBeUndefined()
  expect(outcomeOf(played(innings, '987', ...misses.slice(0, 9)))).toBe('lost')
  expect(outcomeOf(played(innings, '987', ...misses.slice(0, 8), '987'))).toBe('won')
})

test('the daily numbers are frozen, since they are everybody’s', () => {
  const dailies = numberStock(CLASSIC).dailies ?? []
  const days = ['2026-01-01', '2026-06-01', '2026-06-02']
  expect(days.map((day) => dailySecret(dailies, day))).toEqual(['752', '568', '286'])
  expect(createHash('sha256').update(dailies.join()).digest('hex')).toBe(
    '4cafafc57fa9e1c30aba71aa5f4d6fe4bc878088bbae3926448e5be9ece30316',
  )
  expect([...dailies].sort()).toEqual(numbersOf(CLASSIC))
  expect(numberStock({ ...CLASSIC, innings: 9 }).dailies).toBeNull()
})

test('so are those of four digits, and no other rules have any', () => {
  const dailies = numberStock(FOUR_DIGITS).dailies ?? []
  const days = ['2026-01-01', '2026-06-01', '2026-06-02']
  expect(days.map((day) => dailySecret(dailies, day))).toEqual(['7580', '3054', '4273'])
  expect(createHash('sha256').update(dailies.join()).digest('hex')).toBe(
    '3e5e21f482ad007940cf60e907de63de7bc13db3fba04b320f98f605a62f5458',
  )
  expect([...dailies].sort()).toEqual(numbersOf(FOUR_DIGITS))
  expect(ALL_RULES.filter((rules) => numberStock(rules).dailies)).toEqual([CLASSIC, FOUR_DIGITS])
})

const PEGS: BaseballRules = { ...BEGINNER, digits: 4, repeats: true }

test.each<[BaseballRules, string, number]>([
  [CLASSIC, 'baseball:3:1:0', 504],
  [{ ...FOUR_DIGITS, innings: 9 }, 'baseball:4:0:9', 5040],
  [BEGINNER, 'baseball:3:1:0:to6', 120],
  [{ ...BEGINNER, zero: true }, 'baseball:3:0:0:to6', 210],
  [{ ...FOUR_DIGITS, repeats: true }, 'baseball:4:0:0:repeats', 10_000],
  [PEGS, 'baseball:4:1:0:to6:repeats', 1296],
])('%j is the series %s, whose %i secrets are all that it reads', (rules, series, count) => {
  const typed = Array.from({ length: 10 ** rules.digits }, (_, n) => String(n).padStart(rules.digits, '0'))
  expect([baseball.series(rules), numbersOf(rules).length]).toEqual([series, count])
  expect(typed.filter((number) => baseball.read(rules, number).ok)).toEqual(numbersOf(rules))
})

test.each<[BaseballRules, string, object]>([
  [BEGINNER, '127', { code: 'outOfRange', lowest: 1, highest: 6 }],
  [BEGINNER, '120', { code: 'outOfRange', lowest: 1, highest: 6 }],
  [{ ...BEGINNER, zero: true }, '907', { code: 'outOfRange', lowest: 0, highest: 6 }],
  [BEGINNER, '121', { code: 'repeatedDigit', digit: '1' }],
])('under %j, %s is invalid', (rules, text, refusal) => {
  expect(refusalOf(baseball.read(rules, text))).toEqual(refusal)
})

test.each([
  ['2321', 1, 2],
  ['1111', 2, 0],
  ['3311', 0, 3],
])('each digit of 1123 answers for one of %s', (guess, strikes, balls) => {
  expect(clueFor(PEGS, '1123', guess).feedback).toEqual({ kind: 'count', strikes, balls })
})
