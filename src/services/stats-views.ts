import { withStrictness } from '../domain/clues/strictness'
import type { Filter } from '../bridge/schemas'
import type { StatsView } from '../bridge/calls/stats'
import type { ProgressView } from '../bridge/calls/coach'
import type { Day } from '../domain/days'
import { dailyResults, isWin, statisticsOf, tally, upToNow } from '../domain/stats/statistics'
import { trendOf, usualOpenings } from '../domain/stats/trends'
import { duelRecord, entriesOf, mostPlayedSeries, playedSeries, skillsOf } from './store/queries'
import type { Store } from './store/store'

/** How many of the latest plays the coach reviews unasked, for the trend of skill. */
const REVIEWED_UNASKED = 30

export function statsOf(store: Store, filter: Filter, today: Day): StatsView {
  const entries = entriesOf(store, filter)
  const latest = upToNow(entries, today).at(-1)
  return {
    statistics: statisticsOf(entries, today),
    latestWin: latest && isWin(latest) ? latest.turns : null,
    dailies: dailyResults(entries),
    trend: trendOf(entries.filter(isWin).map(({ playedOn, turns }) => ({ day: playedOn, value: turns }))),
    duels: duelRecord(store, filter),
    series: playedSeries(store),
  }
}

/** An average means something only under one set of rules, so this takes the most played. */
export function progressOf(store: Store, filter: Filter): Omit<ProgressView, 'coach'> | null {
  const played = mostPlayedSeries(store, filter)
  if (!played) return null
  const narrowed = { ...filter, series: played.series }
  const entries = entriesOf(store, narrowed)
  const latest = skillsOf(store, narrowed)
  const samples = latest.flatMap(({ day, skill }) => (skill === null ? [] : [{ day, value: skill }]))
  const unreviewed = latest.slice(0, REVIEWED_UNASKED).filter(({ skill }) => skill === null)
  const strictness = filter.strictness ?? 'normal'
  return {
    rules: withStrictness(played.rules, strictness),
    average: tally(entries).average,
    openings: usualOpenings(entries),
    skill: trendOf(samples.reverse()),
    unreviewed: unreviewed.map(({ id }) => id),
  }
}
