import { MESSAGES } from '../../messages'

const MONTHS = Array.from({ length: 12 }, (_, index) => String(index + 1).padStart(2, '0'))
const NAMES = MONTHS.map((month) => MESSAGES.en.dates.month(`2026-${month}-01`).split(' ')[0].toLowerCase())
const KOREAN = /^(?:(?<year>\d{4})년\s*)?(?<month>\d\d?)월\s*(?:(?<day>\d\d?)일?)?$/
const ENGLISH = /^(?:(?<day>\d\d?)\s+)?(?<name>[a-z]{3,})(?:\s+(?<year>\d{4}))?$/

/** The history is searched by dates as 2026-06-01. This turns a date as the table shows it into that form. */
export function withIsoDate(search: string): string {
  const text = search.trim().toLowerCase()
  const { year = '', month, day, name } = (KOREAN.exec(text) ?? ENGLISH.exec(text))?.groups ?? {}
  // On its own, "dec" is more likely the start of a word, and "march" a word.
  const isDate = day || year || (NAMES.includes(name) && name !== 'march')
  const number = month ?? (isDate ? MONTHS[NAMES.findIndex((full) => full.startsWith(name))] : undefined)
  return number ? `${year}-${number.padStart(2, '0')}-${day?.padStart(2, '0') ?? ''}` : search
}
