import type { Day } from '../days'
import { resultId, type SharedResult } from './shared-result'
import type { Skipped } from './sharers'
import { dayOfPuzzle, SOURCES, type Source } from './sources'

/** One person's results, and what was skipped among them. */
export interface Shared {
  results: SharedResult[]
  skipped: Skipped[]
}

export interface SourceFindings {
  source: Source
  /** Those whose number isn't kept yet. */
  fresh: number
  known: number
  from: Day
  to: Day
}

/** What an import would add, or has added. */
export interface Findings {
  sources: SourceFindings[]
  skipped: Skipped[]
}

function sourceFindings(results: SharedResult[], keptIds: ReadonlySet<string>): SourceFindings {
  const sorted = [...results].sort((one, other) => one.number - other.number)
  const known = results.filter((result) => keptIds.has(resultId(result))).length
  const [from, to] = [sorted[0], sorted[sorted.length - 1]].map(dayOfPuzzle)
  return { source: results[0].source, fresh: results.length - known, known, from, to }
}

export function findingsOf({ results, skipped }: Shared, keptIds: ReadonlySet<string>): Findings {
  const groups = SOURCES.map((source) => results.filter((result) => result.source === source))
  const found = groups.filter((group) => group.length > 0)
  return { sources: found.map((group) => sourceFindings(group, keptIds)), skipped }
}
