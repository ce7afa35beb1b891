import type { Filter } from '../../bridge/schemas'
import type { DuelRecord, StatsView } from '../../bridge/calls/stats'
import type { GameName } from '../../domain/games'
import type { DuelLevel, Outcome } from '../../domain/play/modes'
import type { Play } from '../../domain/play/play'
import type { CountedPlay, OpenedPlay } from '../../domain/stats/statistics'
import { pairRecords } from '../pair-records'
import { findPlay } from './plays'
import type { SqlValue, Store } from './store'

/** The plus signs keep SQLite on its one pass in the order of time, which beats an index here. */
const CONDITIONS: Record<keyof Filter, string> = {
  game: 'game = ?',
  series: '+series = ?',
  strictness: 'strictness = ?',
  mode: '+mode = ?',
  from: 'played_on >= ?',
  to: 'played_on <= ?',
  withoutHelp: 'helped != ?',
}
export const IN_THE_FIGURES = `outcome IS NOT NULL AND turns > 0 AND counted AND mode != 'duel'`

export function where(base: string, filter: Filter): { clauses: string; values: SqlValue[] } {
  const names = (Object.keys(CONDITIONS) as (keyof Filter)[]).filter((name) => filter[name])
  const values = names.map((name) => (typeof filter[name] === 'string' ? filter[name] : 1))
  return { clauses: [base, ...names.map((name) => CONDITIONS[name])].join(' AND '), values }
}

/** Each column's values for the counted plays, in the order of time. */
function columnsOf<Columns extends unknown[][]>(store: Store, filter: Filter, names: string[]): Columns {
  const { clauses, values } = where(IN_THE_FIGURES, filter)
  // A JSON text for each column crosses from SQLite several times faster than a row at a time.
  const sql = `SELECT ${names.map((name) => `json_group_array(${name})`).join()}
    FROM (SELECT ${names.join()} FROM summaries WHERE ${clauses} ORDER BY at_ms, id)`
  const texts = Object.values(store.all<Record<string, string>>(sql, ...values)[0])
  return texts.map((text) => JSON.parse(text)) as Columns
}

type Columns = [CountedPlay['mode'][], Outcome[], number[], number[], string[]]
const COLUMNS = ['mode', 'outcome', 'turns', 'duration_ms', 'played_on']

function entriesFrom([modes, outcomes, turns, durations, days]: Columns): CountedPlay[] {
  return modes.map((mode, at) => ({
    mode,
    outcome: outcomes[at],
    turns: turns[at],
    durationMs: durations[at],
    playedOn: days[at],
  }))
}

export function entriesOf(store: Store, filter: Filter): CountedPlay[] {
  return entriesFrom(columnsOf(store, filter, COLUMNS))
}

/** The openings add half to the time, so only those who need them get them. */
export function entriesWithOpenings(store: Store, filter: Filter): OpenedPlay[] {
  const [openings, ...others] = columnsOf<[string[], ...Columns]>(store, filter, ['opening', ...COLUMNS])
  return entriesFrom(others).map((entry, at) => ({ ...entry, opening: openings[at] }))
}

export function duelRecord(store: Store, filter: Filter): DuelRecord {
  const { clauses, values } = where(
    'level IS NOT NULL AND outcome IS NOT NULL AND turns > 0 AND counted',
    filter,
  )
  const sql = `SELECT level, outcome, count(*) AS count FROM summaries INDEXED BY summaries_of_duels
    WHERE ${clauses} GROUP BY level, outcome`
  const none = { won: 0, drawn: 0, lost: 0 }
  const record = { rookie: { ...none }, regular: { ...none }, ace: { ...none } }
  for (const row of store.all<{ level: DuelLevel; outcome: Outcome; count: number }>(sql, ...values))
    record[row.level][row.outcome] = row.count
  return record
}

/** The finished duels between two people, the latest first. */
export function peoplesDuels(store: Store, filter: Filter): Play[] {
  const { clauses, values } = where('rival IS NOT NULL AND outcome IS NOT NULL AND counted', filter)
  const sql = `SELECT id FROM summaries INDEXED BY summaries_of_rivals WHERE ${clauses} ORDER BY at_ms DESC, id`
  return store.column<string>(sql, ...values).flatMap((id) => findPlay(store, id) ?? [])
}

export function rivalRecords(store: Store, filter: Filter): StatsView['rivals'] {
  return pairRecords(peoplesDuels(store, filter))
}

function withRules(store: Store, rows: { series: string; id: string }[]): StatsView['series'] {
  return rows.flatMap(({ series, id }) => {
    const play = findPlay(store, id)
    return play ? [{ series, rules: play.rules }] : []
  })
}

export function playedSeries(store: Store): StatsView['series'] {
  // Hops along the index from each series to the next, instead of reading every play.
  const sql = `WITH RECURSIVE known (name) AS (SELECT min(series) FROM summaries
      UNION ALL SELECT (SELECT min(series) FROM summaries WHERE series > name) FROM known WHERE name NOT NULL)
    SELECT name AS series, (SELECT id FROM summaries WHERE series = name AND turns > 0 LIMIT 1) AS id FROM known`
  return withRules(store, store.all(`SELECT * FROM (${sql}) WHERE id NOT NULL`))
}

export function mostPlayedSeries(store: Store, filter: Filter): StatsView['series'][number] | undefined {
  const { clauses, values } = where(IN_THE_FIGURES, filter)
  const sql = `SELECT series, id FROM summaries WHERE ${clauses} GROUP BY +series ORDER BY count(*) DESC LIMIT 1`
  return withRules(store, store.all(sql, ...values))[0]
}

export function gamesWon(store: Store): GameName[] {
  const sql = `SELECT 1 FROM summaries INDEXED BY summaries_by_series WHERE series = ? AND outcome = 'won' LIMIT 1`
  const won = playedSeries(store).filter(({ series }) => store.column(sql, series).length > 0)
  return [...new Set(won.map(({ rules }) => rules.game))]
}
