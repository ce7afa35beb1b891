import { statSync } from 'node:fs'
import type { Recovery } from '../../bridge/calls/backup'
import type { Moment } from '../../domain/days'
import { absorb } from './absorb'
import { fingerprintOf } from './fingerprint'
import { healthOf } from './health'
import { contentsAt, salvage } from './salvage'
import { remember } from './settings'
import { generationOfSnapshot, knowSnapshot, unknownSnapshots } from './snapshots'
import type { Store } from './store'

export function takenAt(snapshot: string): Moment {
  return statSync(snapshot).mtime.toISOString()
}

/** Merges in the snapshots that are ahead of the store, back to a sound one. Gives the ids of the plays gained. */
export function absorbUnknownSnapshots(store: Store): string[] {
  const unknown = unknownSnapshots(store)
  const soundAt = unknown.findIndex((path) => healthOf(path, true) === 'sound')
  const wanted = unknown.slice(0, soundAt < 0 ? undefined : soundAt + 1)
  return wanted.reverse().flatMap((path) => {
    const contents = path === unknown[soundAt] ? contentsAt(path) : salvage(path)
    const generation = generationOfSnapshot(path)
    // No database of version 1 knows its snapshots, so one of those is unknown even when it is older.
    const gained = absorb(store, contents, { generation: generation ?? 0, isLater: generation !== undefined })
    knowSnapshot(store, path)
    return gained
  })
}

/** Mends a database that lost its write-ahead log, or that an older one has replaced. */
export function catchUp(store: Store): Recovery | undefined {
  const [newest] = unknownSnapshots(store)
  if (!newest) return undefined
  return store.write(() => {
    const before = fingerprintOf(store)
    const salvaged = new Set(absorbUnknownSnapshots(store)).size
    if (fingerprintOf(store) === before) return undefined
    const recovery = { wasBehind: true, snapshotAt: takenAt(newest), salvaged }
    remember(store, 'recovery', recovery)
    return recovery
  })
}
