import { expect, test } from 'vitest'
import { addDays, isDay, isMoment, momentAt, weekdayOf } from './days'

test.each([
  ['2024-02-29', true],
  ['2026-02-29', false],
  ['2026-13-01', false],
  ['2026-6-1', false],
  ['2026-06-01T00:00Z', false],
  ['', false],
])('%j is a day: %s', (text, is) => expect(isDay(text)).toBe(is))

test.each([
  ['2026-06-01T08:00:00+09:00', true],
  ['2026-06-01T08:00:00.123456Z', true],
  ['2026-06-01T08:00-03:30', true],
  ['2026-06-01T08:00:00', false],
  ['2026-02-30T08:00:00Z', false],
  ['2026-06-01T25:00:00Z', false],
])('%j is a moment: %s', (text, is) => expect(isMoment(text)).toBe(is))

test.each([
  [0, '2026-06-01T00:30:00.000+00:00'],
  [345, '2026-06-01T06:15:00.000+05:45'],
  [-210, '2026-05-31T21:00:00.000-03:30'],
])('a moment %i minutes east of UTC is %s', (offset, moment) => {
  expect(momentAt(Date.parse('2026-06-01T00:30Z'), offset)).toBe(moment)
})

test('days are counted across months and years', () => {
  expect([addDays('2024-02-28', 1), addDays('2026-01-01', -1)]).toEqual(['2024-02-29', '2025-12-31'])
  expect(weekdayOf('2026-06-01')).toBe(1)
})
