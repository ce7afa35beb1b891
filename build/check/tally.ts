export interface Tally {
  passed: number
  failed: number
  skipped: number
  /** What was skipped as a whole, why, and how to enable it. */
  notice?: string
}

/** A step that counts as one check. */
export function tallyOfStatus(status: number): Tally {
  return { passed: Number(status === 0), failed: Number(status !== 0), skipped: 0 }
}

/** A runner that broke outside any test, or ran none, has failed all the same. */
function orFailed(tally: Tally, status: number): Tally {
  const isBroken = status !== 0 || tally.passed + tally.skipped === 0
  return { ...tally, failed: Math.max(tally.failed, Number(isBroken)) }
}

export function tallyOfVitest(report: unknown, status: number): Tally {
  const { numTotalTests = 0, numPassedTests: passed = 0, numFailedTests: failed = 0 } = Object(report)
  return orFailed({ passed, failed, skipped: numTotalTests - passed - failed }, status)
}

/** A test that passed only when it was tried again counts as failed. */
export function tallyOfPlaywright(report: unknown, status: number): Tally {
  const { expected = 0, unexpected = 0, flaky = 0, skipped = 0 } = Object(Object(report).stats)
  return orFailed({ passed: expected, failed: unexpected + flaky, skipped }, status)
}

export function sum(tallies: Tally[]): Tally {
  const total = (kind: 'passed' | 'failed' | 'skipped'): number =>
    tallies.reduce((count, tally) => count + tally[kind], 0)
  return { passed: total('passed'), failed: total('failed'), skipped: total('skipped') }
}

export function describeTally({ passed, failed, skipped }: Tally): string {
  return `${passed} passed, ${failed} failed${skipped > 0 ? `, ${skipped} skipped` : ''}`
}

export function isSuccess({ failed, skipped }: Tally, allowSkips: boolean): boolean {
  return failed === 0 && (allowSkips || skipped === 0)
}
