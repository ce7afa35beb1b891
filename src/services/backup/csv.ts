import Papa from 'papaparse'
import { outcomeOf, type Play } from '../../domain/play/play'

const OPTION_COLUMNS = ['list', 'strictness', 'digits', 'zero', 'innings']

export const CSV_COLUMNS = [
  ...['id', 'game', ...OPTION_COLUMNS, 'mode', 'day', 'outcome', 'turns'],
  ...['secret', 'guesses', 'hints', 'duelLevel', 'startedAt', 'finishedAt'],
]

const MONTH = '(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*'
/** The letters that a number, a date or a time can hold, as in 1e5, 3 June, 5pm and 6월 1일. */
const IN_A_VALUE = `${MONTH}|[ap]m?|[etz]|오[전후]|[년월일시분초원]`

/** What a spreadsheet would take for a formula, a truth value, or a number, a date or a time. */
const NOT_TEXT = [
  /^[^\p{L}\p{N}]/u,
  /^(true|false)$/i,
  new RegExp(`^${MONTH}\\D*\\d`, 'i'),
  new RegExp(`^\\p{N}(\\P{L}|(${IN_A_VALUE})(?!\\p{L}))*$`, 'iu'),
]
const UUID = /^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$/i

/** Controls, and the marks that reorder or break a line. A quoted cell may hold a plain line break. */
const UNPRINTABLE = /(?!\n)[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu

function marked(text: string): string {
  return NOT_TEXT.some((pattern) => pattern.test(text)) ? `#${text}` : text
}

/** A spreadsheet that splits at semicolons ignores our quotes, so a cell may also begin after one, or on a new line. */
function asText(text: string): string {
  if (UUID.test(text)) return text
  const pieces = text.replace(UNPRINTABLE, '\ufffd').split(/([;\n] *)/)
  return pieces.map((piece, at) => (at % 2 === 0 ? marked(piece) : piece)).join('')
}

function cellOf(option: unknown): unknown {
  return typeof option === 'boolean' ? (option ? 'yes' : 'no') : option
}

function optionsOf({ rules }: Play, listNames: Map<string, string>): unknown[] {
  const options = new Map<string, unknown>(Object.entries(rules))
  if ('list' in rules) options.set('list', asText(listNames.get(rules.list) ?? rules.list))
  return OPTION_COLUMNS.map((name) => cellOf(options.get(name)))
}

/** In the order of `CSV_COLUMNS`. */
function rowOf(play: Play, listNames: Map<string, string>): unknown[] {
  const { id, rules, mode, day, secret, guesses, hints = 0, duel, startedAt, finishedAt } = play
  const outcome = outcomeOf(play)
  const result = [
    outcome ?? 'unfinished',
    guesses.length,
    outcome ? asText(secret) : '',
    asText(guesses.join(' ')),
  ]
  return [
    asText(id),
    rules.game,
    ...optionsOf(play, listNames),
    mode,
    day,
    ...result,
    hints,
    duel?.rival.kind === 'computer' ? duel.rival.level : '',
    startedAt,
    finishedAt,
  ]
}

/** Further options get columns at the end, and only in a file with a play that has them. */
function furtherOptions({ rules }: Play): [string, unknown][] {
  return Object.entries(rules).filter(([name]) => !CSV_COLUMNS.includes(name))
}

/** The byte order mark is how Excel knows that the file is UTF-8. */
export function csvOf(plays: Iterable<Play>, listNames: Map<string, string>): string {
  const rows = Array.from(plays, (play) => ({ cells: rowOf(play, listNames), further: furtherOptions(play) }))
  const columns = [...new Set(rows.flatMap(({ further }) => further.map(([name]) => name)))].sort()
  for (const { cells, further } of rows)
    cells.push(...columns.map((name) => cellOf(new Map(further).get(name))))
  return `\ufeff${Papa.unparse([[...CSV_COLUMNS, ...columns], ...rows.map(({ cells }) => cells)])}\r\n`
}
