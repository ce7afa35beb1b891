import { expect, test } from 'vitest'
import { resultOf } from '../../testing/chats'
import { recordUpTo, sourceStatistics } from './statistics'
import { dayOfPuzzle } from './sources'
import { coverageAfter, mismatchOf } from './totals'

const day = (number) => dayOfPuzzle({ source: 'wordle', number })
const resultsOf = (scores) => Object.entries(scores).map(([number, score]) => resultOf(Number(number), score))
const FIGURES = { played: 10, wins: [0, 1, 3, 4, 1, 0], currentStreak: 4, maxStreak: 5 }
const totals = { source: 'wordle', asOf: day(1000), ...FIGURES }

test('a number gives its day', () => {
  expect([day(0), day(1000)]).toEqual(['2021-06-19', '2024-03-15'])
  expect(dayOfPuzzle({ source: 'kordle', number: 31 })).toBe('2022-02-01')
})

test('results count in the order of their numbers', () => {
  const results = resultsOf({ 1: 3, 2: 4, 3: 4, 4: null, 6: 5, 8: 4 }).reverse()
  expect(sourceStatistics({ results }, day(9))).toMatchObject({
    ...{ played: 6, won: 5, winRate: 5 / 6, average: 4, distribution: { 3: 1, 4: 3, 5: 1 } },
    ...{ winStreak: 2, bestWinStreak: 3, dayStreak: 1, bestDayStreak: 3 },
  })
  expect(sourceStatistics({ results }, day(10)).dayStreak).toBe(0)
})

test.each([
  [{}, 1001, { played: 10, won: 9, average: 32 / 9, winStreak: 4, dayStreak: 4, bestDayStreak: 5 }],
  [{}, 1002, { winStreak: 4, dayStreak: 0 }],
  [{ 999: 2, 1000: 6 }, 1000, { played: 10, distribution: { 2: 1, 3: 3, 4: 4, 5: 1 }, dayStreak: 4 }],
  [{ 1001: 2, 1002: 6 }, 1002, { played: 12, won: 11, average: 40 / 11, dayStreak: 6, bestDayStreak: 6 }],
  [{ 1002: 2, 1003: 6 }, 1003, { winStreak: 6, bestWinStreak: 6, dayStreak: 2, bestDayStreak: 5 }],
  [{ 1001: null }, 1001, { played: 11, won: 9, winStreak: 0, dayStreak: 0, bestWinStreak: 5 }],
])('totals at No. 1000 with %j, seen at No. %i', (scores, today, expected) => {
  expect(sourceStatistics({ totals, results: resultsOf(scores) }, day(today))).toMatchObject(expected)
})

test('totals never make Played smaller than the known results, nor a best streak shorter', () => {
  const results = Array.from({ length: 300 }, (_, index) => resultOf(701 + index, 4))
  const known = { bestWinStreak: 300, bestDayStreak: 300 }
  expect(sourceStatistics({ totals, results }, day(1000))).toMatchObject({
    played: 300,
    winStreak: 300,
    ...known,
  })
  const more = { ...totals, played: 400 }
  expect(sourceStatistics({ totals: more, results }, day(1000))).toMatchObject({ played: 400, ...known })
})

test.each([
  [{ 1001: null, 1002: 3 }, 11],
  [{ 1004: null, 1005: null }, 11],
  [{ 1002: 3, 1003: null }, 12],
])('totals whose last win was No. 1000, and whose streak is over, make %j %i games', (scores, played) => {
  const figures = { ...FIGURES, currentStreak: 0 }
  const ended = { source: 'wordle', ...figures, ...coverageAfter(1000, figures, day(1005)) }
  expect(sourceStatistics({ totals: ended, results: resultsOf(scores) }, day(1005)).played).toBe(played)
})

test('an earlier day knows nothing of later totals and results', () => {
  const record = recordUpTo({ totals, results: resultsOf({ 998: 2, 1000: 3 }) }, day(999))
  expect(sourceStatistics(record, day(999))).toMatchObject({ played: 1, dayStreak: 1, bestDayStreak: 1 })
})

test.each([
  [{}, { won: 9, lost: 1, winPercent: 90 }, undefined],
  [{ played: 11 }, { winPercent: 81 }, undefined],
  [{ played: 11 }, { winPercent: 90 }, { figure: 'winPercent', stated: 90, actual: 82 }],
  [{ played: 8 }, { winPercent: 90 }, { figure: 'wins', stated: 9, actual: 8 }],
  [{ maxStreak: 10 }, {}, { figure: 'maxStreak', stated: 10, actual: 9 }],
  [{ currentStreak: 6 }, {}, { figure: 'currentStreak', stated: 6, actual: 5 }],
])('totals with %j and %j have the mismatch %j', (change, claims, mismatch) => {
  expect(mismatchOf({ ...FIGURES, ...change }, claims)).toEqual(mismatch)
})
