import { addDays, type Day } from '../domain/days'

export function firstOfMonth(day: Day): Day {
  return `${day.slice(0, 8)}01`
}

export function daysOfMonth(first: Day): Day[] {
  return Array.from({ length: 31 }, (_, index) => addDays(first, index)).filter(
    (day) => firstOfMonth(day) === first,
  )
}
