import { dirname } from 'node:path'
import { ProblemError } from '../problem-error'
import { catchUp } from './catch-up'
import { attempt } from '../attempt'
import { fingerprintOf } from './fingerprint'
import { isIntact, showsDamage } from './health'
import { snapshotsIn, takeSnapshot } from './snapshots'
import { closing, Store } from './store'

function isSound(store: Store): boolean {
  try {
    return store.read(() => isIntact(store))
  } catch (error) {
    if (showsDamage(error)) return false
    throw error
  }
}

export function requireIntact(store: Store): void {
  if (!isSound(store)) throw new ProblemError({ code: 'storeDamaged', path: store.path })
}

/** Checks the whole database, so that a damaged one never pushes the good snapshots out. Then takes one, if there is news. */
export function checkAndSnapshot(store: Store): void {
  requireIntact(store)
  catchUp(store)
  const [newest] = snapshotsIn(dirname(store.path))
  const kept = newest && attempt(() => closing(new Store(newest, { readOnly: true }), fingerprintOf))
  if (kept !== fingerprintOf(store)) takeSnapshot(store)
  // The log still holds what was deleted, where a salvage would find it.
  store.checkpoint()
}
