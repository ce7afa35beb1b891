import type { Filter } from '../bridge/schemas'
import type { StatsView } from '../bridge/calls/stats'
import type { Day } from '../domain/days'
import { dailyResults, isTimelyOn, isWin, statisticsOf, trendOf } from '../domain/stats/statistics'
import { duelRecord, entriesOf, playedSeries, rivalRecords } from './store/queries'
import type { Store } from './store/store'

export function statsOf(store: Store, filter: Filter, today: Day): StatsView {
  const entries = entriesOf(store, filter)
  const latest = entries.findLast(isTimelyOn(today))
  return {
    statistics: statisticsOf(entries, today),
    latest: latest ? (isWin(latest) ? latest.turns : 'lost') : null,
    dailies: dailyResults(entries),
    trend: trendOf(entries.filter(isWin).map(({ playedOn, turns }) => ({ day: playedOn, value: turns }))),
    duels: duelRecord(store, filter),
    rivals: rivalRecords(store, filter),
    series: playedSeries(store),
  }
}
