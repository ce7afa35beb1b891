import type { Day } from '../../domain/days'
import type { Rules } from '../../domain/games'
import type { Play } from '../../domain/play/play'
import type { DailyResults } from '../../domain/stats/statistics'
import { findPlay } from './plays'
import type { Store } from './store'

/* What the Today screen asks. Each goes by an index, so that none grows with the whole history. */

const MOST_UNFINISHED = 12

function playsOf(store: Store, ids: string[]): Play[] {
  return ids.flatMap((id) => findPlay(store, id) ?? [])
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

/** The latest first. */
export function latestUnfinished(store: Store): Play[] {
  const sql = `SELECT id FROM summaries INDEXED BY summaries_unfinished
    WHERE outcome IS NULL AND (turns > 0 OR rival IS NOT NULL) AND counted
    ORDER BY at_ms DESC LIMIT ${MOST_UNFINISHED}`
  return playsOf(store, store.column(sql))
}
