import type { SavedResults } from '../../bridge/calls/results'
import { dayOf, type Day, type Moment } from '../../domain/days'
import { findingsOf, type Findings, type Shared } from '../../domain/other-results/findings'
import { resultId } from '../../domain/other-results/shared-result'
import type { SourceRecord } from '../../domain/other-results/source-statistics'
import type { Source } from '../../domain/other-results/sources'
import { areSameFigures, isOlder, type Figures, type Totals } from '../../domain/other-results/totals'
import { findRecord, mergeRecords, recordsOf, removeRecords, saveRecord } from '../store/records'
import type { Store } from '../store/store'
import { RESULTS, TOTALS } from './kinds'

export function sourceRecord(store: Store, source: Source): SourceRecord {
  return store.read(() => ({
    results: recordsOf(store, RESULTS, `${source}:`),
    totals: findRecord(store, TOTALS, source),
  }))
}

function keptIds(store: Store): Set<string> {
  return new Set(recordsOf(store, RESULTS).map(resultId))
}

export function previewResults(store: Store, shared: Shared): Findings {
  return findingsOf(shared, keptIds(store))
}

/** A number that is kept already stays as it is. `added` has the ids of the rest. */
export function addResults(store: Store, shared: Shared, seenAt: Moment): SavedResults {
  return store.write(() => {
    const kept = keptIds(store)
    const fresh = shared.results.filter((result) => !kept.has(resultId(result)))
    mergeRecords(
      store,
      RESULTS,
      fresh.map((result) => ({ ...result, seenAt })),
    )
    return { ...findingsOf(shared, kept), added: fresh.map(resultId) }
  })
}

/** Replaces the source's totals, unless they are the same. */
export function saveTotals(store: Store, totals: Totals, seenAt: Moment): 'saved' | 'same' {
  return store.write(() => {
    const kept = findRecord(store, TOTALS, totals.source)
    if (kept?.asOf === totals.asOf && areSameFigures(kept, totals)) return 'same'
    saveRecord(store, TOTALS, { ...totals, seenAt })
    return 'saved'
  })
}

/**
 * Totals from a file never replace newer ones. The same figures keep their day unless one is given, or else
 * importing the file again tomorrow would stop today's result from counting. Gives the totals that now stand.
 */
export function importTotals(
  store: Store,
  { asOf, ...read }: Figures & { source: Source; asOf?: Day },
  now: Moment,
): { outcome: 'saved' | 'same' | 'older'; totals: Totals } {
  return store.write(() => {
    const kept = findRecord(store, TOTALS, read.source)
    const isRepeat = kept !== undefined && areSameFigures(kept, read)
    const totals = { ...read, asOf: asOf ?? (isRepeat ? kept.asOf : dayOf(now)) }
    if (kept && !isRepeat && isOlder(totals, kept)) return { outcome: 'older', totals: kept }
    return { outcome: saveTotals(store, totals, now), totals }
  })
}

export function removeSource(store: Store, source: Source): void {
  store.write(() => {
    removeRecords(store, RESULTS, sourceRecord(store, source).results.map(resultId))
    removeRecords(store, TOTALS, [source])
  })
}
