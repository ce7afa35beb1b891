import { ProblemError } from '../problem-error'
import { isIntact } from './health'
import { snapshotsIn, takeSnapshot } from './snapshots'
import { closing, Store } from './store'
import { dirname } from 'node:path'

/** Every change to a play moves its touch; the rest is compared by its checksums. */
const FINGERPRINT = `SELECT json_array(
  (SELECT json_array(touch, record) FROM plays ORDER BY touch DESC LIMIT 1), (SELECT count(*) FROM plays),
  (SELECT group_concat(sum) FROM lists), (SELECT group_concat(sum) FROM settings),
  (SELECT group_concat(sum) FROM records))`

function isAlreadyIn(snapshot: string, store: Store): boolean {
  try {
    const [then] = closing(new Store(snapshot, { readOnly: true }), (old) => old.column(FINGERPRINT))
    return then === store.column(FINGERPRINT)[0]
  } catch {
    return false
  }
}

/** Checks the whole database, so that a damaged one never pushes the good snapshots out. Then takes one, if there is news. */
export function checkAndSnapshot(store: Store): void {
  if (!isIntact(store)) throw new ProblemError({ code: 'storeDamaged', path: store.path })
  const [newest] = snapshotsIn(dirname(store.path))
  if (!newest || !isAlreadyIn(newest, store)) takeSnapshot(store)
}
