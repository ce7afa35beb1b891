import { expect, test } from 'vitest'
import { dates } from './en'
import { oneIn, percent, slowness } from './numbers'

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

test.each([
  [0.025, 1, 40],
  [0.25, 1, 4],
  [1 / 3, 1, 3],
  [0.4, 2, 5],
  [0.5, 1, 2],
  [2 / 3, 2, 3],
  [0.9, 9, 10],
  [0.94, 9, 10],
])('a chance of %f is %i in %i', (chance, count, of) => {
  expect(oneIn(chance)).toEqual({ count, of })
})

test('a guess is called slower exactly when it is no longer the best', () => {
  expect([0, 0.01, 0.02, 0.25, 0.5, 1, 2].map(slowness)).toEqual([
    undefined,
    undefined,
    'hair',
    'quarter',
    'half',
    'whole',
    'more',
  ])
})
