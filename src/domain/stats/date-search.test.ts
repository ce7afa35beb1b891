import { expect, test } from 'vitest'
import { dateIn } from './date-search'

test.each([
  ['25 december 2026', '2026-12-25'],
  ['3 jun', '????-06-03'],
  ['march 14', '????-03-14'],
  ['mar. 14th, 2025', '2025-03-14'],
  ['14th of march', '????-03-14'],
  ['december', '????-12-??'],
  ['march 2026', '2026-03-??'],
  ['14/3/2025', '2025-03-14'],
  ['3/14/25', '2025-03-14'],
  ['3/4/2025', '2025-04-03 2025-03-04'],
  ['14.3.2025', '2025-03-14'],
  ['2025. 3. 14.', '2025-03-14'],
  ['2025-03-14', '2025-03-14'],
  ['2025-03', '2025-03-??'],
  ['3/2025', '2025-03-??'],
  ['2025', '2025-??-??'],
  ['2026년 6월 3일', '2026-06-03'],
  ['12월', '????-12-??'],
])('%j is the date %s', (typed, patterns) => {
  expect(dateIn(typed.split(' '))).toEqual({ patterns: patterns.split(' '), rest: [] })
})

test.each(['025', '123', 'crane', '12 crane', '13/13/2025', '2025-00'])('%j is no date', (typed) => {
  expect(dateIn(typed.split(' '))).toBeUndefined()
})

test.each(['crane march 14', 'march 14 crane'])('%j is a date and a word', (typed) => {
  expect(dateIn(typed.split(' '))).toEqual({ patterns: ['????-03-14'], rest: ['crane'] })
})
