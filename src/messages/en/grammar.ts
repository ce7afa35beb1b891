import { dayOf, type Day, type Moment } from '../../domain/days'
import { duration } from '../numbers'
import { capitals, grouped } from '../wording'

export function counted(count: number, one: string, many = `${one}s`): string {
  return `${grouped(count)} ${count === 1 ? one : many}`
}

export function guesses(count: number): string {
  return counted(count, 'guess', 'guesses')
}

export function times(count: number): string {
  return ['once', 'twice'][count - 1] ?? `${count} times`
}

const NUMBERS = ['no', 'one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine']
const ORDINALS = ['first', 'second', 'third', 'fourth', 'fifth', 'sixth', 'seventh', 'eighth']

export const number = (count: number): string => NUMBERS[count] ?? grouped(count)
export const ordinal = (place: number): string => ORDINALS[place - 1] ?? `in place ${place}`
export const are = (count: number): string => (count === 1 ? 'is' : 'are')

export function listed(items: readonly string[], joint = 'and'): string {
  return items.length > 1 ? `${items.slice(0, -1).join(', ')} ${joint} ${items.at(-1)}` : items.join('')
}

export const tiles = (all: readonly string[]): string => listed(all.map((word) => capitals(word)))
export const rowsNamed = (rows: readonly number[]): string =>
  `row${rows.length === 1 ? '' : 's'} ${listed(rows.map(String))}`

const MONTHS = 'January February March April May June July August September October November December'.split(
  ' ',
)

const monthName = (day: Day): string => MONTHS[Number(day.slice(5, 7)) - 1]

export const dates = {
  day: (day: Day): string => `${Number(day.slice(8))} ${monthName(day)} ${day.slice(0, 4)}`,
  moment: (at: Moment): string => `${dates.day(dayOf(at))} at ${at.slice(11, 16)}`,
  month: (day: Day): string => `${monthName(day)} ${day.slice(0, 4)}`,
  shortMonth: (day: Day): string => monthName(day).slice(0, 3),
  weekdays: ['Sun', 'Mon', 'Tue', 'Wed', 'Thu', 'Fri', 'Sat'],
  duration: (seconds: number): string => duration(seconds, [' d', ' h', ' min', ' s']),
}
