import * as v from 'valibot'
import { SourceSchema, TotalsSchema } from '../../bridge/calls/other-results'
import { integer, Moment as seenAt } from '../../bridge/schemas'
import type { Moment } from '../../domain/days'
import { contradictionOf, type SharedResult } from '../../domain/other-results/share-text'
import { GUESS_LIMIT, HIGHEST_NUMBER, resultId } from '../../domain/other-results/sources'
import { compareTotals, mismatchOf, type Totals } from '../../domain/other-results/totals'
import type { RecordKind } from '../store/records'

/** When it was brought in, so that two copies merge the same way in either order. */
export type Seen<Value> = Value & { seenAt: Moment }

function compareSeen(one: Seen<object>, other: Seen<object>): number {
  return Date.parse(one.seenAt) - Date.parse(other.seenAt)
}

export function isSeenFirst(copy: Seen<object>, kept: Seen<object>): boolean {
  return compareSeen(copy, kept) < 0
}

export const RESULTS: RecordKind<Seen<SharedResult>> = {
  list: 'results',
  schema: v.pipe(
    v.object({
      source: SourceSchema,
      number: integer(0, HIGHEST_NUMBER),
      score: v.nullable(integer(1, GUESS_LIMIT)),
      hard: v.boolean(),
      rows: v.array(v.pipe(v.string(), v.regex(/^[GY-]+$/))),
      seenAt,
    }),
    v.forward(
      v.check((result) => !contradictionOf(result)),
      ['rows'],
    ),
  ),
  idOf: resultId,
  wins: isSeenFirst,
}

/** Of two with as many games as of one day, the one entered later is the correction. */
export const TOTALS: RecordKind<Seen<Totals>> = {
  list: 'totals',
  schema: v.pipe(
    v.object({ ...TotalsSchema.entries, seenAt }),
    v.forward(
      v.check((totals) => !mismatchOf(totals)),
      ['wins'],
    ),
  ),
  idOf: ({ source }) => source,
  wins: (copy, kept) => (compareTotals(copy, kept) || compareSeen(copy, kept)) > 0,
}
