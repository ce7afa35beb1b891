import { expect, test } from 'vitest'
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
