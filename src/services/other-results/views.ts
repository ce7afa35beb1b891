import type { SourceView } from '../../bridge/calls/results'
import { GRIDS_PAGE_SIZE } from '../../bridge/results-limits'
import type { Day } from '../../domain/days'
import type { SharedResult } from '../../domain/other-results/shared-result'
import { dailiesOf, sourceStatistics } from '../../domain/other-results/source-statistics'
import { SOURCES, type Source } from '../../domain/other-results/sources'
import { dailyResults, isWin } from '../../domain/stats/statistics'
import type { Store } from '../store/store'
import { sourceRecord } from './stored'

function sourceView(store: Store, source: Source, today: Day): SourceView {
  const { results, totals } = sourceRecord(store, source)
  const dailies = dailiesOf(results)
  const last = dailies.at(-1)
  const isLatest = last !== undefined && last.playedOn >= (totals?.asOf ?? '')
  return {
    source,
    totals,
    count: results.length,
    statistics: sourceStatistics({ results, totals }, today),
    latest: isLatest ? (isWin(last) ? last.turns : 'lost') : null,
    dailies: dailyResults(dailies),
  }
}

/** The sources of which something is kept. */
export function sourceViews(store: Store, today: Day): SourceView[] {
  return SOURCES.map((source) => sourceView(store, source, today)).filter(
    ({ count, totals }) => count > 0 || totals,
  )
}

/** The newest first. */
export function gridsPage(store: Store, source: Source, page: number): SharedResult[] {
  const sorted = [...sourceRecord(store, source).results].sort((one, other) => other.number - one.number)
  return sorted.slice(page * GRIDS_PAGE_SIZE, (page + 1) * GRIDS_PAGE_SIZE)
}
