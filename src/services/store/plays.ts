import type { DayState, ImportReport } from '../../bridge/views'
import type { Day } from '../../domain/days'
import { countedPlay, isFurtherAlong } from '../../domain/play/merge'
import type { Play } from '../../domain/play/play'
import type { GameName } from '../../domain/games'
import type { Mode } from '../../domain/play/modes'
import { RECENT_SECRETS } from '../../domain/play/selector'
import { keyOf } from '../../domain/clues/spelling'
import { summarise, type Summary } from '../../domain/stats/summary'
import { fromRecord, toRecord } from '../../domain/play/record'
import { ProblemError } from '../problem-error'
import type { SqlValue, Store } from './store'

export function parsePlay(store: Store, record: string): Play {
  try {
    return fromRecord(JSON.parse(record))
  } catch {
    throw new ProblemError({ code: 'storeDamaged', path: store.path })
  }
}

/** `index` is named because SQLite, with no statistics, would rather walk a whole series. */
function playsBy(store: Store, index: string, clauses: string, ...values: SqlValue[]): Play[] {
  const sql = `SELECT record FROM summaries INDEXED BY ${index} CROSS JOIN plays USING (id) WHERE ${clauses}`
  return store.column<string>(sql, ...values).map((record) => parsePlay(store, record))
}

export function findPlay(store: Store, id: string): Play | undefined {
  const [record] = store.column<string>('SELECT record FROM plays WHERE id = ?', id)
  return record === undefined ? undefined : parsePlay(store, record)
}

export function findDaily(store: Store, series: string, day: Day): Play | undefined {
  return countedPlay(playsBy(store, 'summaries_by_day', 'series = ? AND day = ?', series, day))
}

/** Those of a game or of one series, the latest to change first. */
export function unfinishedPlays(store: Store, mode: Mode, scope: GameName | string): Play[] {
  const clauses = 'outcome IS NULL AND mode = ? AND ? IN (game, series) ORDER BY touch DESC LIMIT 100'
  return playsBy(store, 'summaries_unfinished', clauses, mode, scope)
}

/** Newest first. */
export function recentPlays(store: Store, series: string): Play[] {
  const clauses = `series = ? ORDER BY at_ms DESC LIMIT ${RECENT_SECRETS}`
  return playsBy(store, 'summaries_by_series', clauses, series)
}

export function dayStates(store: Store, series: string, from: Day, to: Day): Record<Day, DayState> {
  const sql = `SELECT day, coalesce(outcome, 'begun') AS state FROM summaries INDEXED BY summaries_by_day
    WHERE series = ? AND day BETWEEN ? AND ? AND counted AND turns > 0`
  const rows = store.all<{ day: Day; state: DayState }>(sql, series, from, to)
  return Object.fromEntries(rows.map(({ day, state }) => [day, state]))
}

/** What a search looks through. An unfinished play can't be found by its secret. */
function searchText(play: Play, { outcome, playedOn, day }: Summary): string {
  return [...play.guesses, outcome ? play.secret : '', playedOn ?? '', day ?? ''].map(keyOf).join(' ')
}

function put(store: Store, play: Play): Summary {
  const s = summarise(play)
  store.run(
    'INSERT OR REPLACE INTO plays (id, record) VALUES (?, ?)',
    play.id,
    JSON.stringify(toRecord(play)),
  )
  store.run(
    'INSERT OR REPLACE INTO summaries VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, 1, ?)',
    ...[s.atMs, s.id, s.game, s.series, s.strictness, s.mode, s.day, s.level, s.outcome, s.turns],
    ...[Number(s.helped), s.opening, s.durationMs, s.playedOn, searchText(play, s)],
  )
  return s
}

/** Marks, for each daily among `summaries`, the one play that counts. */
function recount(store: Store, summaries: readonly Summary[]): void {
  const sql =
    'UPDATE summaries INDEXED BY summaries_by_day SET counted = (id = ?) WHERE series = ? AND day = ?'
  const dailies = new Map(summaries.map((summary) => [`${summary.series} ${summary.day}`, summary]))
  for (const { series, day } of dailies.values())
    if (day) store.run(sql, findDaily(store, series, day)?.id ?? '', series, day)
}

export function savePlay(store: Store, play: Play): void {
  store.write(() => recount(store, [put(store, play)]))
}

export function mergePlays(store: Store, plays: readonly Play[]): Omit<ImportReport, 'lists'> {
  const report = { added: 0, updated: 0, unchanged: 0 }
  const merge = (play: Play): Summary[] => {
    const kept = findPlay(store, play.id)
    const wins = !kept || isFurtherAlong(play, kept)
    report[wins ? (kept ? 'updated' : 'added') : 'unchanged']++
    if (kept && wins) store.run('DELETE FROM skills WHERE id = ?', play.id)
    return wins ? [put(store, play), ...(kept ? [summarise(kept)] : [])] : []
  }
  store.write(() => recount(store, plays.flatMap(merge)))
  return report
}

/** The records of all begun plays, oldest first. */
export function allRecords(store: Store): string[] {
  return store.column(
    'SELECT record FROM summaries CROSS JOIN plays USING (id) WHERE turns > 0 ORDER BY at_ms, id',
  )
}

export function deletePlay(store: Store, id: string): void {
  for (const table of ['plays', 'summaries']) store.run(`DELETE FROM ${table} WHERE id = ?`, id)
}

export function deleteAllPlays(store: Store): void {
  store.exec('DELETE FROM plays; DELETE FROM summaries; DELETE FROM skills')
}
