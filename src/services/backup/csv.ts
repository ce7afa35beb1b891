import { stringify } from 'csv-stringify/sync'
import { outcomeOf, type Play } from '../../domain/play'

export const CSV_COLUMNS = [
  ...['id', 'game', 'list', 'strictness', 'digits', 'zero', 'innings', 'mode', 'day', 'outcome', 'turns'],
  ...['secret', 'guesses', 'hints', 'duelLevel', 'startedAt', 'finishedAt'],
]

/** What a spreadsheet would take for a formula, a number, a date or a truth value. */
const NOT_TEXT = /^(?![\p{L}])|^(true|false)$|^(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)\D*\d/iu

function asText(text: string): string {
  return text !== '' && NOT_TEXT.test(text) ? `#${text}` : text
}

function rowOf(play: Play, listNames: Map<string, string>): Record<string, unknown> {
  const { rules, guesses, mode, day, startedAt, finishedAt } = play
  const outcome = outcomeOf(play)
  const options =
    rules.game === 'word'
      ? { list: asText(listNames.get(rules.list) ?? rules.list) }
      : { zero: rules.zero ? 'yes' : 'no' }
  return {
    ...{ ...rules, ...options, id: asText(play.id), mode, day, startedAt, finishedAt },
    ...{ outcome: outcome ?? 'unfinished', turns: guesses.length, hints: play.hints ?? 0 },
    secret: outcome ? asText(play.secret) : '',
    guesses: asText(guesses.join(' ')),
    duelLevel: play.duel?.level,
  }
}

/** The byte order mark is how Excel knows that the file is UTF-8. */
export function csvOf(plays: readonly Play[], listNames: Map<string, string>): string {
  const rows = plays.map((play) => rowOf(play, listNames))
  const options = { header: true, columns: CSV_COLUMNS, record_delimiter: 'windows', quoted_match: /[\r\n]/ }
  return `\ufeff${stringify(rows, options)}`
}
