import { stringify } from 'csv-stringify/sync'
import { outcomeOf, type Play } from '../../domain/play/play'

export const CSV_COLUMNS = [
  ...['id', 'game', 'list', 'strictness', 'digits', 'zero', 'innings', 'mode', 'day', 'outcome', 'turns'],
  ...['secret', 'guesses', 'hints', 'duelLevel', 'startedAt', 'finishedAt'],
]

/** What a spreadsheet would take for a formula, a number, a date or a truth value. */
const NOT_TEXT = /^(?![\p{L}])|^(true|false)$|^(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)\D*\d/iu

function asText(text: string): string {
  return text !== '' && NOT_TEXT.test(text) ? `#${text}` : text
}

function optionsOf({ rules }: Play, listNames: Map<string, string>): unknown[] {
  if (rules.game === 'baseball') return ['', '', rules.digits, rules.zero ? 'yes' : 'no', rules.innings]
  return [asText(listNames.get(rules.list) ?? rules.list), rules.strictness, '', '', '']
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
    duel?.level,
    startedAt,
    finishedAt,
  ]
}

/** The byte order mark is how Excel knows that the file is UTF-8. */
export function csvOf(plays: Iterable<Play>, listNames: Map<string, string>): string {
  const rows = [CSV_COLUMNS, ...Array.from(plays, (play) => rowOf(play, listNames))]
  return `\ufeff${stringify(rows, { record_delimiter: 'windows', quoted_match: /[\r\n]/ })}`
}
