import { afterEach, expect, test, vi } from 'vitest'
import { Clock } from './clock'

afterEach(() => void vi.useRealTimers().unstubAllEnvs())

test.each([
  ['America/New_York', '2022-03-14T04:30Z', '2022-03-14T00:30:00.000-04:00'],
  ['America/New_York', '2022-11-07T04:30Z', '2022-11-06T23:30:00.000-05:00'],
  ['Pacific/Kiritimati', '2026-06-01T10:00Z', '2026-06-02T00:00:00.000+14:00'],
])('in %s, %s is %s', (zone, instant, moment) => {
  vi.stubEnv('TZ', zone).setSystemTime(instant)
  expect([new Clock().now(), new Clock().today()]).toEqual([moment, moment.slice(0, 10)])
})
