import { expect, test } from 'vitest'
import { dates } from './en'
import { percent } from './numbers'

test.each([
  [199 / 200, '99%'],
  [1, '100%'],
  [1 / 500, '1%'],
  [0, '0%'],
  [2 / 3, '67%'],
])('a rate of %d is shown as %s', (rate, shown) => {
  expect(percent(rate)).toBe(shown)
})

test.each([
  [45, '45 s'],
  [130, '2 min 10 s'],
  [810 * 60, '13 h 30 min'],
  [7200, '2 h'],
  [90_061, '1 d 1 h'],
])('%i seconds read as %s', (seconds, shown) => {
  expect(dates.duration(seconds)).toBe(shown)
})
