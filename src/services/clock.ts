import { AsyncLocalStorage } from 'node:async_hooks'
import { dayOf, momentAt, type Day, type Moment } from '../domain/days'

export class Clock {
  /** Reported by the page, which hears of a new time zone while a running Node doesn't. */
  minutesEastOfUtc?: number

  private readonly waitedMs = new AsyncLocalStorage<number>()

  /** For `work` alone, the clock runs on from when it was asked for. A guess that waited past midnight keeps its day. */
  since<Value>(askedAtMs: number | undefined, work: () => Value): Value {
    return askedAtMs === undefined ? work() : this.waitedMs.run(Date.now() - askedAtMs, work)
  }

  nowMs(): number {
    return Date.now() - (this.waitedMs.getStore() ?? 0)
  }

  at(epochMs: number): Moment {
    return momentAt(epochMs, this.minutesEastOfUtc ?? -new Date(epochMs).getTimezoneOffset())
  }

  now(): Moment {
    return this.at(this.nowMs())
  }

  today(): Day {
    return dayOf(this.now())
  }
}

/** The present, as part of a file's name. Such names sort by time. */
export function fileStamp(): string {
  return new Date().toISOString().replace(/[:.]/g, '-')
}
