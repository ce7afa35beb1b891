import type { HistoryPage, HistoryRow, HistorySearch } from '../../bridge/calls/stats'
import { HISTORY_PAGE_SIZE } from '../../bridge/limits'
import { shownSecret } from '../../domain/clues/boards'
import { keyOf, tidy } from '../../domain/clues/spelling'
import { variantOf } from '../../domain/games'
import type { Day } from '../../domain/days'
import { cluesIn } from '../../domain/play/half'
import { outcomeOf, type Play } from '../../domain/play/play'
import { dateIn } from '../../domain/stats/date-search'
import { findPlay } from './plays'
import { where } from './queries'
import type { Store } from './store'

const SHOWN_ROWS = 7

const ORDERS = {
  newest: 'at_ms DESC, id DESC',
  worst: `(SELECT skill FROM reviews WHERE reviews.id = summaries.id) NULLS LAST, outcome = 'lost' DESC, turns DESC, at_ms DESC`,
}

function historyRow(play: Play, counted: boolean): HistoryRow {
  const { id, rules, mode, day, secret, guesses, duel } = play
  const outcome = outcomeOf(play)
  return {
    ...{
      id,
      rules,
      mode,
      day,
      outcome,
      counted,
      at: play.finishedAt ?? play.startedAt ?? '',
      turns: guesses.length,
    },
    ...{
      gaveUp: Boolean(play.gaveUp),
      helped: Boolean(play.hints),
      leftOut: Boolean(play.leftOut),
      rival: duel?.rival,
      secret: outcome && shownSecret(secret),
    },
    clues: cluesIn(rules, {
      secret,
      guesses: variantOf(rules).boards > 1 ? guesses : guesses.slice(-SHOWN_ROWS),
    }),
  }
}

/** Every term must be part of a guess or of a finished play's secret. Terms that make a date, such as "march", may be that instead. */
function matching(search: string, today: Day): { clause: string; terms: string[] } {
  const terms = tidy(search).split(/\s+/).filter(Boolean)
  const inWords = (some: string[]): string => ['1', ...some.map(() => 'instr(words, ?)')].join(' AND ')
  const date = dateIn(terms, today)
  if (!date) return { clause: inWords(terms), terms: terms.map(keyOf) }
  const onDay = date.patterns.map(() => 'played_on GLOB ? OR day GLOB ?').join(' OR ')
  return {
    clause: `((${inWords(terms)}) OR (${inWords(date.rest)} AND (${onDay})))`,
    terms: [
      ...[...terms, ...date.rest].map(keyOf),
      ...date.patterns.flatMap((pattern) => [pattern, pattern]),
    ],
  }
}

export function historyPage(
  store: Store,
  { filter, search, page, order = 'newest' }: HistorySearch,
  today: Day,
): HistoryPage {
  const { clause, terms } = matching(search, today)
  const { clauses, values } = where(`turns > 0 AND ${clause}`, filter)
  const [total] = store.column<number>(`SELECT count(*) FROM summaries WHERE ${clauses}`, ...terms, ...values)
  const sql = `SELECT id, counted FROM summaries WHERE ${clauses} ORDER BY ${ORDERS[order]} LIMIT ${HISTORY_PAGE_SIZE} OFFSET ?`
  const found = store.all<{ id: string; counted: number }>(sql, ...terms, ...values, page * HISTORY_PAGE_SIZE)
  const rows = found.flatMap(({ id, counted }) => {
    const play = findPlay(store, id)
    return play ? [historyRow(play, counted === 1)] : []
  })
  return { total, rows }
}
