import { expect, test } from 'vitest'
import { addDays } from '../days'
import { lookBack, milestonesOf, type DailyScores } from './daily-news'

/** One sign a day, up to `last`: the guesses of a win, X for a loss, and a dot for a missed day. */
function scoresUpTo(last: string, signs: string): DailyScores {
  const days = [...signs].map((sign, at) => [addDays(last, at + 1 - signs.length), sign] as const)
  return Object.fromEntries(
    days.flatMap(([day, sign]) => (sign === '.' ? [] : [[day, Number(sign) || null]])),
  )
}

test.each([
  ['', []],
  ['444444', []],
  ['4444444', [{ code: 'roundStreak', days: 7 }]],
  ['4444444.', [{ code: 'roundStreak', days: 7 }]],
  ['4444444..', []],
  ['4444444X', []],
  ['4'.repeat(100), [{ code: 'roundStreak', days: 100 }]],
  ['444.444', []],
  ['444X4444', [{ code: 'longestStreak', days: 4 }]],
  ['444X44444', []],
  ['4.44', []],
  ['43.45.4.2', [{ code: 'fewestGuesses', guesses: 2 }]],
  ['43.45.4.3', []],
  ['42', []],
])('the days %j bring %j', (signs, expected) => {
  expect(milestonesOf(scoresUpTo('2026-06-10', signs), '2026-06-10', () => false)).toEqual(expected)
})

test('a win with help sets no record of guesses', () => {
  expect(milestonesOf(scoresUpTo('2026-06-10', '43.45.4.2'), '2026-06-10', () => true)).toEqual([])
})

test('a month is looked back on in the first week of the next, by its own days alone', () => {
  const scores = scoresUpTo('2027-01-02', '3X.45622')
  const december = { month: '2026-12', played: 5, won: 4, average: 4.5, bestStreak: 3 }
  expect(lookBack(scores, '2027-01-07')).toEqual(december)
  expect(lookBack(scores, '2027-01-08')).toBeUndefined()
  expect(lookBack(scores, '2027-03-01')).toBeUndefined()
})
