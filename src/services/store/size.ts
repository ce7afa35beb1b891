import { BACKUP_LIMIT_MB, MEGABYTE } from '../../bridge/limits'
import { ProblemError } from '../problem-error'
import type { Store } from './store'

export const SIZE_LIMITS_MB = {
  backup: BACKUP_LIMIT_MB,
  /** Leaves room for some 300,000 plays. */
  withNewList: 400,
}

/** A little under the size of the backup, so that whatever was exported fits into an empty history. */
const BACKUP_BYTES = `SELECT total(max(0, octet_length(line) - octet_length(kind) - octet_length(id) - 80)) FROM records`

export function requireWithin(limitMb: number, bytes: number): void {
  if (bytes > limitMb * MEGABYTE) throw new ProblemError({ code: 'historyTooLarge', limitMb })
}

/** Call it inside the transaction that adds to the history, to keep the history one that a backup can hold. */
export function requireExportable(store: Store, limitMb = SIZE_LIMITS_MB.backup): void {
  requireWithin(limitMb, store.column<number>(BACKUP_BYTES)[0])
}

export function requireRoomForList(store: Store): void {
  requireExportable(store, SIZE_LIMITS_MB.withNewList)
}
