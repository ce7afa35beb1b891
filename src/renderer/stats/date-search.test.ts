import { expect, test } from 'vitest'
import { withIsoDate } from './date-search'

test.each([
  ['25 December 2026', '2026-12-25'],
  ['3 Jun', '-06-03'],
  ['december', '-12-'],
  ['March 2026', '2026-03-'],
  ['2026년 6월 3일', '2026-06-03'],
  ['12월', '-12-'],
  ['march', 'march'],
  ['dec', 'dec'],
  ['12 crane', '12 crane'],
  ['123', '123'],
  ['', ''],
])('%j is searched for as %j', (typed, searched) => expect(withIsoDate(typed)).toBe(searched))
