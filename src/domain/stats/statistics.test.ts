import { expect, test } from 'vitest'
import { statisticsOf, trendOf, usualOpenings, type CountedPlay } from './statistics'

const win = (turns: number, changes: Partial<CountedPlay> = {}): CountedPlay => ({
  ...{ mode: 'practice', outcome: 'won', turns, opening: 'slate', durationMs: 1000 * turns },
  ...{ playedOn: '2026-06-01', ...changes },
})
const LOSS = win(6, { outcome: 'lost', opening: 'adieu' })
const daily = (date: number, changes: Partial<CountedPlay> = {}) =>
  win(3, { mode: 'daily', playedOn: `2026-06-0${date}`, ...changes })

test('win in 3, win in 4, lose, win in 5', () => {
  expect(statisticsOf([win(3), win(4), LOSS, win(5)], '2026-06-01')).toEqual({
    ...{ played: 4, won: 3, winRate: 0.75, average: 4, distribution: { 3: 1, 4: 1, 5: 1 } },
    ...{ winStreak: 1, bestWinStreak: 2, dayStreak: 0, bestDayStreak: 0 },
    ...{ fewestGuesses: 3, fastestWinMs: 3000 },
  })
})

test('nothing to divide by gives null', () => {
  expect(statisticsOf([], '2026-06-01')).toMatchObject({ played: 0, winRate: null, average: null })
  expect(statisticsOf([LOSS], '2026-06-01')).toMatchObject({ winRate: 0, average: null, fewestGuesses: null })
})

test('a time of zero or less is no record', () => {
  const wins = [win(1, { durationMs: 0 }), win(2, { durationMs: -5 }), win(4)]
  expect(statisticsOf(wins, '2026-06-01').fastestWinMs).toBe(4000)
})

test.each([
  ['seen on the 5th', [], 5, 1, 3],
  ['seen on the 6th', [], 6, 1, 3],
  ['seen on the 7th', [], 7, 0, 3],
  ['today’s is lost', [daily(6, { outcome: 'lost' })], 6, 0, 3],
  ['one of today’s is won', [daily(6), daily(6, { outcome: 'lost' })], 6, 2, 3],
  ['the gap is won in the archive', [daily(4, { mode: 'archive' })], 6, 1, 3],
  ['the gap is won, and finished last', [daily(4)], 6, 5, 5],
])('dailies won on 1, 2, 3 and 5 June, %s', (_, more, today, dayStreak, bestDayStreak) => {
  const entries = [...[1, 2, 3, 5].map((date) => daily(date)), ...more]
  expect(statisticsOf(entries, `2026-06-0${today}`)).toMatchObject({ dayStreak, bestDayStreak })
})

test.each([0, 1, 29, 31, 1000])('a trend of %i samples has each of them once', (length) => {
  const trend = trendOf(Array.from({ length }, (_, value) => ({ day: '2026-06-01', value })))
  expect(trend).toHaveLength(Math.min(length, 30))
  expect(trend.reduce((sum, { value, count }) => sum + value * count, 0)).toBeCloseTo(
    (length * (length - 1)) / 2,
  )
})

test('the most used opening comes first', () => {
  expect(usualOpenings([LOSS, win(3), win(4)])).toEqual([
    { guess: 'slate', played: 2, won: 2, winRate: 1, average: 3.5 },
    { guess: 'adieu', played: 1, won: 0, winRate: 0, average: null },
  ])
})

test('a loss under a clock set to 2036 is in no streak until its time comes', () => {
  const plays = [win(3), win(3), win(3), { ...LOSS, playedOn: '2036-06-01' }]
  expect(statisticsOf(plays, '2026-06-01')).toMatchObject({ played: 4, winStreak: 3 })
  expect(statisticsOf(plays, '2036-05-31').winStreak).toBe(0)
  expect(statisticsOf([daily(8), daily(9)], '2026-06-01')).toMatchObject({
    bestWinStreak: 0,
    bestDayStreak: 0,
  })
})
