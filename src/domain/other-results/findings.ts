import type { Day } from '../days'
import type { Batch, Skipped } from './senders'
import { canBeSameGame, type SharedResult } from './share-text'
import { dayOfPuzzle, resultId, type Source } from './sources'
import { addedTo, inOrder, type SourceRecord } from './statistics'

/** Of the skipped results for one reason, only this many have their lines listed. */
export const LISTED_LINES = 100

export interface SourceFindings {
  source: Source
  /** Those whose number isn't kept yet. */
  fresh: number
  /** Those of the fresh that the totals include, so that Played doesn't rise by them. */
  inTotals: number
  /** Those that are kept already, as they are. */
  known: number
  /** Those that took the place of a different one. */
  replaced: number
  from: Day
  to: Day
}

/** Another result than the one that is kept for its puzzle. */
export interface Difference {
  kept: SharedResult
  found: SharedResult
}

/** What an import would do, or has done. */
export interface Findings {
  sources: SourceFindings[]
  skipped: Skipped[]
  /** Those that stay as they are kept. */
  differences: Difference[]
}

/** Whether the player wants a result in the place of a different one. */
export type Replaces = (result: SharedResult) => boolean

interface Comparison {
  fresh: SharedResult[]
  known: SharedResult[]
  replacing: SharedResult[]
  differences: Difference[]
}

function compare(results: SharedResult[], record: SourceRecord, replaces: Replaces): Comparison {
  const keptById = new Map(record.results.map((kept) => [resultId(kept), kept]))
  const pairs = results.map((found) => ({ found, kept: keptById.get(resultId(found)) }))
  const met = pairs.filter((pair): pair is Difference => pair.kept !== undefined)
  const differing = met.filter(({ kept, found }) => !canBeSameGame(kept, found))
  return {
    fresh: pairs.filter(({ kept }) => !kept).map(({ found }) => found),
    known: met.filter(({ kept, found }) => canBeSameGame(kept, found)).map(({ found }) => found),
    replacing: differing.map(({ found }) => found).filter(replaces),
    differences: differing.filter(({ found }) => !replaces(found)),
  }
}

function sourceFindings({ fresh, known, replacing }: Comparison, record: SourceRecord): SourceFindings[] {
  const sorted = inOrder([...fresh, ...known, ...replacing])
  if (sorted.length === 0) return []
  const [from, to] = [sorted[0], sorted[sorted.length - 1]].map(dayOfPuzzle)
  const added = new Set(addedTo({ ...record, results: [...record.results, ...fresh] }))
  const inTotals = fresh.filter((result) => !added.has(result)).length
  const counts = { fresh: fresh.length, inTotals, known: known.length, replaced: replacing.length }
  return [{ source: sorted[0].source, ...counts, from, to }]
}

/** Holds a batch against what is kept of each source. `toSave` are its fresh results and its replacements. */
export function planImport(
  { results, skipped }: Batch,
  records: ReadonlyMap<Source, SourceRecord>,
  replaces: Replaces,
): { findings: Findings; toSave: SharedResult[] } {
  const plans = [...records].map(([source, record]) => {
    const own = results.filter((result) => result.source === source)
    const comparison = compare(own, record, replaces)
    return { ...comparison, sources: sourceFindings(comparison, record) }
  })
  const sources = plans.flatMap((plan) => plan.sources)
  return {
    findings: { sources, skipped, differences: plans.flatMap((plan) => plan.differences) },
    toSave: plans.flatMap(({ fresh, replacing }) => [...fresh, ...replacing]),
  }
}

/** Several people's skipped results, with each reason once. */
export function skippedOfAll(batches: readonly { skipped: Skipped[] }[]): Skipped[] {
  const all = batches.flatMap(({ skipped }) => skipped)
  return [...new Set(all.map(({ reason }) => reason))].map((reason) => {
    const alike = all.filter((skipped) => skipped.reason === reason)
    const lines = alike.flatMap(({ lines }) => lines).sort((one, other) => one - other)
    return {
      reason,
      count: alike.reduce((sum, { count }) => sum + count, 0),
      lines: lines.slice(0, LISTED_LINES),
    }
  })
}
