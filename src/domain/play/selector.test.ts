import { expect, test } from 'vitest'
import { dayOf } from '../days'
import { dailySecret, practiceSecret } from './selector'

const INDEXES = Array.from({ length: 1000 }, (_, index) => String(index))

test.each([
  ['2021-06-19T00:00+09:00', 0],
  ['2021-06-20T00:00+09:00', 1],
  ['2021-06-18T23:59+09:00', 999],
  ['2018-09-23T12:00Z', 0],
  ['2024-03-15T12:00Z', 0],
  ['2022-03-14T00:30-04:00', 268],
  ['2022-11-06T23:30-05:00', 505],
])('at %s the daily is answer %i of 1,000', (moment, index) => {
  expect(dailySecret(INDEXES, dayOf(moment))).toBe(String(index))
})

function draw(answers: string[], recent: string[]): string[] {
  let size = 0
  practiceSecret(answers, recent, (below) => (size = below) - 1)
  return Array.from({ length: size }, (_, index) => practiceSecret(answers, recent, () => index))
}

test.each([
  ['abcd', '', 'abcd'],
  ['abcd', 'b', 'acd'],
  ['abcd', 'dcba', 'ab'],
  ['a', 'a', 'a'],
])('of %s, after %j, practice draws evenly from %s', (answers, recent, drawn) => {
  expect(draw([...answers], [...recent])).toEqual([...drawn])
})
