/** A day of the player's calendar, as `2026-06-01`. Days sort as text. */
export type Day = string

/** As `2026-06`. */
export type Month = string

/** An instant with the offset at which the player lived it, as `2026-06-01T08:00:00+09:00`. */
export type Moment = string

/** The archive reaches back to here. */
export const FIRST_ARCHIVE_DAY: Day = '2026-01-01'

const MS_A_MINUTE = 60_000
const MS_A_DAY = 86_400_000

/** Days since 1970, counted in UTC, where every day is as long as every other. */
export function dayNumber(day: Day): number {
  return Date.parse(day) / MS_A_DAY
}

export function addDays(day: Day, count: number): Day {
  return new Date((dayNumber(day) + count) * MS_A_DAY).toISOString().slice(0, 10)
}

/** From 0 for Sunday. */
export function weekdayOf(day: Day): number {
  return new Date(day).getUTCDay()
}

export function firstOfMonth(day: Day): Day {
  return `${day.slice(0, 8)}01`
}

export function monthOf(day: Day): Month {
  return day.slice(0, 7)
}

export function daysOfMonth(first: Day): Day[] {
  const last = addDays(firstOfMonth(addDays(first, 31)), -1)
  const withDate = (date: number): Day => first.slice(0, 8) + String(date).padStart(2, '0')
  return Array.from({ length: Number(last.slice(8)) }, (_, index) => withDate(index + 1))
}

export function isDay(text: string): boolean {
  return /^\d{4}-\d\d-\d\d$/.test(text) && !Number.isNaN(Date.parse(text)) && addDays(text, 0) === text
}

export function isMonth(text: string): boolean {
  return isDay(`${text}-01`)
}

export function isMoment(text: string): boolean {
  const form = /^.{10}T\d\d:\d\d(:\d\d(\.\d{1,9})?)?(Z|[+-]\d\d:\d\d)$/
  return form.test(text) && isDay(dayOf(text)) && !Number.isNaN(Date.parse(text))
}

export function dayOf(moment: Moment): Day {
  return moment.slice(0, 10)
}

export function momentAt(epochMs: number, minutesEastOfUtc: number): Moment {
  const wallClock = new Date(epochMs + minutesEastOfUtc * MS_A_MINUTE).toISOString().slice(0, -1)
  const offset = new Date(Math.abs(minutesEastOfUtc) * MS_A_MINUTE).toISOString().slice(11, 16)
  return `${wallClock}${minutesEastOfUtc < 0 ? '-' : '+'}${offset}`
}
