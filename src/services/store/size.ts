import { ProblemError } from '../problem-error'
import { BACKUP_LIMIT_MB, LIMIT_WITH_NEW_LIST_MB } from './size-limits'
import type { Store } from './store'

/** A little under the size of the backup, so that whatever was exported fits into an empty history. */
const BACKUP_BYTES = `SELECT (SELECT total(octet_length(record)) FROM plays)
  + (SELECT total(octet_length(record) - octet_length(kind) - 20) FROM records)
  + (SELECT total(octet_length(words) + 2 * size) + total(octet_length(extras)) FROM lists)`

export function requireWithin(limitMb: number, bytes: number): void {
  if (bytes > limitMb * 2 ** 20) throw new ProblemError({ code: 'historyTooLarge', limitMb })
}

/** Call it inside the transaction that adds to the history, to keep the history one that a backup can hold. */
export function requireExportable(store: Store, limitMb = BACKUP_LIMIT_MB): void {
  requireWithin(limitMb, store.column<number>(BACKUP_BYTES)[0])
}

export function requireRoomForList(store: Store): void {
  requireExportable(store, LIMIT_WITH_NEW_LIST_MB)
}
