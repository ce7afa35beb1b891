import { ATTEMPTS } from '../drills/stored'
import { RESULTS, TOTALS } from '../other-results/kinds'
import type { RecordKind } from './records'

/** A kind that is listed here is exported, imported and salvaged along with the plays. */
export const RECORD_KINDS: readonly RecordKind<unknown>[] = [ATTEMPTS, RESULTS, TOTALS]
