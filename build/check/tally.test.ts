import { expect, test } from 'vitest'
import { describeTally, isSuccess, sum, tallyOfPlaywright, tallyOfStatus, tallyOfVitest } from './tally'

const vitest = (total: number, passed: number, failed: number) => ({
  numTotalTests: total,
  numPassedTests: passed,
  numFailedTests: failed,
})

test.each([
  ['a clean run', tallyOfVitest(vitest(3, 3, 0), 0), '3 passed, 0 failed'],
  ['skipped and to-do tests', tallyOfVitest(vitest(5, 2, 1), 1), '2 passed, 1 failed, 2 skipped'],
  ['an error outside any test', tallyOfVitest(vitest(3, 3, 0), 1), '3 passed, 1 failed'],
  ['a runner that left no report', tallyOfVitest(undefined, 0), '0 passed, 1 failed'],
  ['a flaky test', tallyOfPlaywright({ stats: { expected: 2, flaky: 1 } }, 0), '2 passed, 1 failed'],
  ['a project with no test', tallyOfPlaywright({ stats: {} }, 0), '0 passed, 1 failed'],
  ['several steps', sum([0, 2, 0].map(tallyOfStatus)), '2 passed, 1 failed'],
])('counts %s', (_name, tally, line) => expect(describeTally(tally)).toBe(line))

test('a skip fails the run only where skips are forbidden', () => {
  const tally = tallyOfPlaywright({ stats: { expected: 2, skipped: 1 } }, 0)
  expect([isSuccess(tally, true), isSuccess(tally, false)]).toEqual([true, false])
  expect(isSuccess(tallyOfStatus(1), true)).toBe(false)
})
