import { expect, test } from 'vitest'
import { oneIn, slowness } from './worth'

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
