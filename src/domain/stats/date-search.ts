import { addDays, type Day } from '../days'

/** Dates found in a search, as patterns such as `????-03-14`, and the other terms beside them. */
export interface DateSearch {
  patterns: string[]
  rest: string[]
}

const MONTHS = 'january february march april may june july august september october november december'.split(
  ' ',
)

const DAYS_AGO = new Map(
  Object.entries({ today: 0, 오늘: 0, yesterday: 1, 어제: 1, 어저께: 1, 그제: 2, 그저께: 2 }),
)

const ANY_YEAR = '(?<year>\\d{4}|\\d\\d)'
const [YEAR, MONTH, DAY] = ['(?<year>\\d{4})', '(?<month>\\d\\d?)', '(?<day>\\d\\d?)']
const [NAME, ORDINAL, GAP] = ['(?<name>[a-z]{3,})\\.?', `${DAY}(?:st|nd|rd|th)?`, '\\s*[-./]\\s*']

/** Every order of 3/4/25 is tried, since nothing says which is meant. */
const FORMS = [
  `${YEAR}(?:${GAP}${MONTH}(?:${GAP}${DAY})?)?\\.?`,
  `${DAY}${GAP}${MONTH}(?:${GAP}${ANY_YEAR})?\\.?`,
  `${MONTH}${GAP}${DAY}(?:${GAP}${ANY_YEAR})?\\.?`,
  `${MONTH}${GAP}${YEAR}`,
  `(?<year>\\d\\d)${GAP}${MONTH}${GAP}${DAY}\\.?`,
  `${ANY_YEAR}(?<month>\\d\\d)(?<day>\\d\\d)`,
  `(?:${ANY_YEAR}년\\s*)?(?:${MONTH}월\\s*(?:${DAY}일?)?)?`,
  `(?:${ORDINAL}\\s+(?:of\\s+)?)?${NAME}(?:,?\\s+${YEAR})?`,
  `${NAME}\\s+${ORDINAL}(?:,?\\s+${YEAR})?`,
  `${ORDINAL}[-./ ]?${NAME}(?:[-/ ]?${ANY_YEAR})?`,
  `${NAME}[-/]?${ORDINAL}(?:[-./ ]${ANY_YEAR})?`,
  `${YEAR}[-./ ]${NAME}(?:[-/ ]?${DAY})?`,
].map((form) => new RegExp(`^${form}$`))

function patternOf({ year, month, day, name }: Record<string, string | undefined>): string[] {
  const number = name ? String(MONTHS.findIndex((full) => full.startsWith(name)) + 1) : month
  const isWithin = (part = '1', most = 31): boolean => Number(part) >= 1 && Number(part) <= most
  if (!isWithin(number, 12) || !isWithin(day)) return []
  return [
    [year?.padStart(4, '20') ?? '????', number?.padStart(2, '0') ?? '??', day?.padStart(2, '0') ?? '??'].join(
      '-',
    ),
  ]
}

function patternsOf(terms: string[], today: Day): string[] {
  const ago = DAYS_AGO.get(terms.join(' '))
  if (ago !== undefined) return [addDays(today, -ago)]
  const matches = FORMS.map((form) => form.exec(terms.join(' '))?.groups)
  return [...new Set(matches.flatMap((parts) => (parts ? patternOf(parts) : [])))]
}

/** The longest run of lower-case `terms`, at their start or end, that is a date as people type it. */
export function dateIn(terms: string[], today: Day): DateSearch | undefined {
  const splits = terms.flatMap((_, others) => [
    { patterns: patternsOf(terms.slice(others), today), rest: terms.slice(0, others) },
    {
      patterns: patternsOf(terms.slice(0, terms.length - others), today),
      rest: terms.slice(terms.length - others),
    },
  ])
  return splits.find(({ patterns }) => patterns.length > 0)
}
