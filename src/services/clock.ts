import { dayOf, momentAt, type Day, type Moment } from '../domain/days'

export class Clock {
  /** Reported by the page, which hears of a new time zone while a running Node doesn't. */
  minutesEastOfUtc?: number

  constructor(readonly nowMs: () => number = () => Date.now()) {}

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
