import type { DayState } from '../../bridge/calls/play'
import type { Day } from '../../domain/days'
import { countedPlay, isFurtherAlong } from '../../domain/play/merge'
import type { Play } from '../../domain/play/play'
import type { GameName } from '../../domain/games'
import type { Mode } from '../../domain/play/modes'
import { RECENT_SECRETS } from '../../domain/play/selector'
import { keyOf, tidy } from '../../domain/clues/spelling'
import { summarise, type Summary } from '../../domain/stats/summary'
import { fromRecord, toRecord } from '../../domain/play/record'
import type { MergeReport } from './records'
import { putRow, verified } from './rows'
import type { SqlValue, Store } from './store'

/** What `parsePlay` needs: `SELECT plays.id, record, plays.sum`. */
export type PlayRow = { id: string; record: string; sum: string }

export function parsePlay(store: Store, row: PlayRow): Play {
  return fromRecord(JSON.parse(verified(store, 'plays', row).record))
}

/** `index` is named because SQLite, with no statistics, would rather walk a whole series. */
function rowsBy(
  store: Store,
  index: string,
  clauses: string,
  ...values: SqlValue[]
): (PlayRow & { counted: number })[] {
  const sql = `SELECT id, record, plays.sum, counted FROM summaries INDEXED BY ${index}
    CROSS JOIN plays USING (id) WHERE ${clauses}`
  return store.all(sql, ...values)
}

function playsBy(...query: Parameters<typeof rowsBy>): Play[] {
  return rowsBy(...query).map((row) => parsePlay(query[0], row))
}

export function findPlay(store: Store, id: string): Play | undefined {
  const [row] = store.all<PlayRow>('SELECT id, record, sum FROM plays WHERE id = ?', id)
  return row && parsePlay(store, row)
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
  const sql = `SELECT day, outcome, turns FROM summaries INDEXED BY summaries_by_day
    WHERE series = ? AND day BETWEEN ? AND ? AND counted AND turns > 0`
  const rows = store.all<DayState & { day: Day }>(sql, series, from, to)
  return Object.fromEntries(rows.map(({ day, outcome, turns }) => [day, { outcome, turns }]))
}

/** What a search looks through. An unfinished play can't be found by its secret. */
function searchText({ guesses, secret, duel }: Play, { outcome, rival }: Summary): string {
  const rivals = duel && rival ? [...duel.half.guesses, duel.half.secret ?? '', tidy(rival)] : []
  return [...guesses, ...(outcome ? [secret, ...rivals] : [])].map(keyOf).join(' ')
}

/** A play that is left out, or is the second of its daily, isn't `counted`, and so is in no figure. */
function putSummary(store: Store, play: Play, counted = true): Summary {
  const s = summarise(play)
  putRow(store, 'summaries', [
    ...[s.atMs, s.id, s.game, s.series, s.strictness, s.mode, s.day, s.level, s.rival, s.outcome, s.turns],
    ...[Number(s.helped), Number(s.leftOut), s.opening, s.durationMs, s.playedOn],
    ...[Number(counted && !s.leftOut), searchText(play, s)],
  ])
  return s
}

function put(store: Store, play: Play): Summary {
  putRow(store, 'plays', [play.id, JSON.stringify(toRecord(play))])
  store.run('DELETE FROM reviews WHERE id = ?', play.id)
  return putSummary(store, play)
}

function recountDaily(store: Store, series: string, day: Day): void {
  const rows = rowsBy(store, 'summaries_by_day', 'series = ? AND day = ? AND NOT left_out', series, day)
  if (rows.length === 1 && rows[0].counted) return
  const plays = rows.map((row) => parsePlay(store, row))
  const counted = countedPlay(plays)
  for (const [at, play] of plays.entries())
    if (Boolean(rows[at].counted) !== (play === counted)) putSummary(store, play, play === counted)
}

/** Marks, for each daily among `summaries`, the one play that counts. */
function recount(store: Store, summaries: readonly Pick<Summary, 'series' | 'day'>[]): void {
  const dailies = new Map(summaries.map((summary) => [`${summary.series} ${summary.day}`, summary]))
  for (const { series, day } of dailies.values()) if (day) recountDaily(store, series, day)
}

/** Makes the summaries again from the log. */
export function rebuildSummaries(store: Store): void {
  store.exec('DELETE FROM summaries')
  for (const row of store.all<PlayRow>('SELECT id, record, sum FROM plays'))
    putSummary(store, parsePlay(store, row))
  const twicePlayed = 'SELECT series, day FROM summaries WHERE day NOT NULL GROUP BY 1, 2 HAVING count(*) > 1'
  recount(store, store.all(twicePlayed))
}

export function savePlay(store: Store, play: Play): void {
  store.write(() => recount(store, [put(store, play)]))
}

export function mergePlays(store: Store, plays: readonly Play[], wins = isFurtherAlong): MergeReport {
  const report = { added: 0, updated: 0, unchanged: 0 }
  const merge = (play: Play): Summary[] => {
    const kept = findPlay(store, play.id)
    const isTaken = !kept || wins(play, kept)
    report[isTaken ? (kept ? 'updated' : 'added') : 'unchanged']++
    return isTaken ? [put(store, play), ...(kept ? [summarise(kept)] : [])] : []
  }
  store.write(() => recount(store, plays.flatMap(merge)))
  return report
}

/** All begun plays, oldest first. `rival` is the name of the person that a duel was against. */
export function begunPlays(store: Store): (PlayRow & { rival: string | null })[] {
  const sql = `SELECT id, record, plays.sum, rival FROM summaries CROSS JOIN plays USING (id)
    WHERE turns > 0 ORDER BY at_ms, id`
  return store.all<PlayRow & { rival: string | null }>(sql).map((row) => verified(store, 'plays', row))
}

export function deletePlay(store: Store, id: string): void {
  for (const table of ['plays', 'summaries', 'reviews']) store.run(`DELETE FROM ${table} WHERE id = ?`, id)
}
