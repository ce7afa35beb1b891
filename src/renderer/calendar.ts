import { addDays, type Day } from '../domain/days'

export function firstOfMonth(day: Day): Day {
  return `${day.slice(0, 8)}01`
}

export function daysOfMonth(first: Day): Day[] {
  const last = addDays(firstOfMonth(addDays(first, 31)), -1)
  const withDate = (date: number): Day => first.slice(0, 8) + String(date).padStart(2, '0')
  return Array.from({ length: Number(last.slice(8)) }, (_, index) => withDate(index + 1))
}
