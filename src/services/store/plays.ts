import * as v from 'valibot'
import type { DayState } from '../../bridge/calls/play'
import { keyOf, tidy } from '../../domain/clues/spelling'
import type { Day, Month } from '../../domain/days'
import { seriesOf, type GameName, type Rules } from '../../domain/games'
import {
  contestOf,
  countedPlay,
  goesBefore,
  hasMovesOf,
  idOfSecondWay,
  stemOf,
} from '../../domain/play/merge'
import type { Mode } from '../../domain/play/modes'
import type { Play } from '../../domain/play/play'
import { fromRecord, readRecord, toRecord, type PlayRecord } from '../../domain/play/record'
import { RECENT_SECRETS } from '../../domain/play/selector'
import type { DailyResults } from '../../domain/stats/statistics'
import { summarise, type Summary } from '../../domain/stats/summary'
import { findRecord, removeRecords, saveRecord, type Change, type RecordKind } from './records'
import { asStored, type SqlValue, type Store } from './store'

/* Plays are records. Their summaries are derived, and are what a query searches. */

const MOST_UNFINISHED = 12

/** What a search looks through. An unfinished play can't be found by its secret. */
function searchText({ guesses, secret, duel }: Play, { outcome, rival }: Summary): string {
  const rivals = duel && rival ? [...duel.half.guesses, duel.half.secret ?? '', tidy(rival)] : []
  return [...guesses, ...(outcome ? [secret, ...rivals] : [])].map(keyOf).join(' ')
}

const SUMMARY_COLUMNS = `at_ms, id, game, series, strictness, mode, day, level, rival, outcome, turns,
  helped, left_out, opening, duration_ms, played_on, words`
const INSERT_SUMMARY = `INSERT OR REPLACE INTO summaries (${SUMMARY_COLUMNS}, counted)
  VALUES (${SUMMARY_COLUMNS.replace(/\w+/g, '?')}, ?)`
/** One JSON text crosses from SQLite several times faster than a row does. */
const READ_SUMMARY = `SELECT json_array(${SUMMARY_COLUMNS}) FROM summaries WHERE id = ?`

/** In the order of `SUMMARY_COLUMNS`. */
function summaryRow(play: Play): SqlValue[] {
  const s = summarise(play)
  return [
    ...[s.atMs, s.id, s.game, s.series, s.strictness, s.mode, s.day, s.level, s.rival, s.outcome, s.turns],
    ...[Number(s.helped), Number(s.leftOut), s.opening, s.durationMs, s.playedOn, searchText(play, s)],
  ]
}

function idsInContest(store: Store, { id, rules, day }: Play): string[] {
  const [stem, sql] = [stemOf(id), 'SELECT id FROM summaries']
  return day
    ? store.column(`${sql} INDEXED BY summaries_by_day WHERE series = ? AND day = ?`, seriesOf(rules), day)
    : store.column(`${sql} WHERE id IN (?, ?) OR id BETWEEN ? AND ?`, id, stem, `${stem}~`, `${stem}~~`)
}

/** A play that is left out, or that loses its contest, isn't `counted`, and so is in no figure. */
function recount(store: Store, changed: Play): void {
  const ids = idsInContest(store, changed)
  if (ids.length === 1 && ids[0] === changed.id) return
  const plays = playsOf(store, ids).filter((play) => !play.leftOut && contestOf(play) === contestOf(changed))
  const counted = countedPlay(plays)
  for (const play of plays)
    store.run('UPDATE summaries SET counted = ? WHERE id = ?', Number(play === counted), play.id)
}

function deriveSummaries(store: Store, changes: Change<PlayRecord>[]): void {
  const contests = new Map<string, Play>()
  for (const { id, before, after } of changes) {
    const [earlier, play] = [before, after].map((record) => record && fromRecord(record))
    if (earlier)
      for (const table of ['summaries', 'reviews']) store.run(`DELETE FROM ${table} WHERE id = ?`, id)
    if (play) store.run(INSERT_SUMMARY, ...summaryRow(play), Number(!play.leftOut))
    for (const entrant of [earlier, play]) if (entrant) contests.set(contestOf(entrant), entrant)
  }
  for (const play of contests.values()) recount(store, play)
}

function areSummarised(store: Store, records: Iterable<PlayRecord>): boolean {
  const winners = new Map<string, Play | undefined>()
  let count = 0
  for (const record of records) {
    const play = fromRecord(record)
    const stored: SqlValue[] = JSON.parse(store.column<string>(READ_SUMMARY, play.id)[0] ?? '[]')
    if (!summaryRow(play).every((value, at) => asStored(value) === stored[at])) return false
    const contest = contestOf(play)
    const rival = winners.get(contest)
    if (!play.leftOut) winners.set(contest, rival ? countedPlay([play, rival]) : play)
    count++
  }
  const counted = new Set(store.column('SELECT id FROM summaries WHERE counted'))
  const isCounted = (play?: Play): boolean => counted.delete(asStored(play?.id ?? ''))
  const [rows] = store.column('SELECT count(*) FROM summaries')
  return rows === count && [...winners.values()].every(isCounted) && counted.size === 0
}

export const PLAYS: RecordKind<PlayRecord> = {
  list: 'plays',
  schema: v.pipe(
    v.unknown(),
    v.rawTransform(({ dataset, addIssue, NEVER }) => {
      const read = readRecord(dataset.value, Infinity)
      return read.ok ? toRecord(read.value) : (addIssue(), NEVER)
    }),
  ),
  idOf: ({ id }) => id,
  wins: (copy, kept) => goesBefore(fromRecord(copy), fromRecord(kept)),
  forks: {
    covers: (copy, other) => hasMovesOf(fromRecord(copy), fromRecord(other)),
    apart: (copy, _, tag) => ({ ...copy, id: idOfSecondWay(copy.id, tag) }),
  },
  derive: deriveSummaries,
  isDerivedFrom: areSummarised,
}

export function savePlay(store: Store, play: Play): void {
  saveRecord(store, PLAYS, toRecord(play))
}

export function deletePlay(store: Store, id: string): void {
  removeRecords(store, PLAYS, [id])
}

export function findPlay(store: Store, id: string): Play | undefined {
  const record = findRecord(store, PLAYS, id)
  return record && fromRecord(record)
}

function playsOf(store: Store, ids: string[]): Play[] {
  return ids.flatMap((id) => findPlay(store, id) ?? [])
}

/** `index` is named because SQLite, with no statistics, would rather walk a whole series. */
function playsBy(store: Store, index: string, clauses: string, ...values: SqlValue[]): Play[] {
  return playsOf(
    store,
    store.column(`SELECT id FROM summaries INDEXED BY ${index} WHERE ${clauses}`, ...values),
  )
}

export function countPlays(store: Store): number {
  return store.column<number>('SELECT count(*) FROM summaries WHERE turns > 0')[0]
}

export function findDaily(store: Store, series: string, day: Day): Play | undefined {
  return countedPlay(playsBy(store, 'summaries_by_day', 'series = ? AND day = ?', series, day))
}

/** The play of the same daily that would count if this one were left out. */
export function runnerUp(store: Store, play: Play): Play | undefined {
  const others = idsInContest(store, play).filter((id) => id !== play.id)
  return countedPlay(playsOf(store, others).filter(({ leftOut }) => !leftOut))
}

/** The play that is in the figures, which one that is left out is not. */
export function countedDaily(store: Store, series: string, day: Day): Play | undefined {
  return playsBy(
    store,
    'summaries_by_day',
    'series = ? AND day = ? AND counted AND turns > 0',
    series,
    day,
  ).at(0)
}

/** The months with a finished daily. */
export function monthsOfDailies(store: Store, series: string): Month[] {
  const sql = `SELECT DISTINCT substr(day, 1, 7) FROM summaries INDEXED BY summaries_by_day
    WHERE series = ? AND day IS NOT NULL AND counted AND turns > 0 AND outcome IS NOT NULL`
  return store.column(sql, series)
}

/** Those of a game or of one series, the latest to change first. A second way that doesn't count waits in the history. */
export function unfinishedPlays(store: Store, mode: Mode, scope: GameName | string): Play[] {
  const change = `SELECT change FROM records WHERE kind = '${PLAYS.list}' AND records.id = summaries.id`
  const clauses = `outcome IS NULL AND counted AND mode = ? AND ? IN (game, series) ORDER BY (${change}) DESC LIMIT 100`
  return playsBy(store, 'summaries_unfinished', clauses, mode, scope)
}

/** Of any game, the latest first. */
export function latestUnfinished(store: Store): Play[] {
  const clauses = `outcome IS NULL AND (turns > 0 OR rival IS NOT NULL) AND counted ORDER BY at_ms DESC LIMIT ?`
  return playsBy(store, 'summaries_unfinished', clauses, MOST_UNFINISHED)
}

/** Newest first. */
export function recentPlays(store: Store, series: string): Play[] {
  return playsBy(
    store,
    'summaries_by_series',
    'series = ? ORDER BY at_ms DESC LIMIT ?',
    series,
    RECENT_SECRETS,
  )
}

export function dayStates(store: Store, series: string, from: Day, to: Day): Record<Day, DayState> {
  const sql = `SELECT day, outcome, turns FROM summaries INDEXED BY summaries_by_day
    WHERE series = ? AND day BETWEEN ? AND ? AND counted AND turns > 0`
  const rows = store.all<DayState & { day: Day }>(sql, series, from, to)
  return Object.fromEntries(rows.map(({ day, outcome, turns }) => [day, { outcome, turns }]))
}

export function dailyResultsOf(store: Store, series: string, upTo: Day): DailyResults {
  const sql = `SELECT day, outcome FROM summaries INDEXED BY summaries_by_day
    WHERE series = ? AND day <= ? AND mode = 'daily' AND counted AND outcome IS NOT NULL`
  const rows = store.all<{ day: Day; outcome: DailyResults[Day] }>(sql, series, upTo)
  return Object.fromEntries(rows.map(({ day, outcome }) => [day, outcome]))
}

export function rulesOfDailiesSince(store: Store, day: Day): Rules[] {
  const sql = `SELECT id FROM summaries WHERE at_ms >= ? AND +mode = 'daily' AND turns > 0 GROUP BY +series`
  return playsOf(store, store.column(sql, Date.parse(day))).map(({ rules }) => rules)
}
