import { createHash } from 'node:crypto'
import { expect, test } from 'vitest'
import { played, refusalOf, valueOf } from '../../../testing/plays'
import { outcomeOf } from '../../play/play'
import { CLASSIC } from './rules'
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
