import { copyFileSync, existsSync, mkdirSync, renameSync, statSync } from 'node:fs'
import { dirname, join } from 'node:path'
import type { Recovery } from '../../bridge/calls/backup'
import { fileStamp } from '../clock'
import { makeWhole } from '../whole-file'
import { healthOf } from './health'
import { salvage } from './salvage'
import { remember } from './settings'
import { snapshotsIn } from './snapshots'
import { databasePath, type Store } from './store'

const SIDE_FILES = ['-wal', '-shm', '-journal']

interface Restored extends Pick<Recovery, 'snapshotAt'> {
  /** The new name of the database, or if that was missing, the stem of its side files. */
  aside: string
}

function move(path: string, aside: string): void {
  const suffixes = [...SIDE_FILES, ''].filter((suffix) => existsSync(path + suffix))
  if (suffixes.length > 0) mkdirSync(dirname(aside), { recursive: true })
  for (const suffix of suffixes) renameSync(path + suffix, aside + suffix)
}

/** Moves the database out of the way, and puts the newest good snapshot in its place. */
export function restoreSnapshot(folder: string): Restored {
  const [path, aside] = [databasePath(folder), join(folder, 'damaged', `history-${fileStamp()}.sqlite`)]
  const snapshot = snapshotsIn(folder).find((taken) => healthOf(taken, true) === 'sound')
  if (!snapshot) {
    move(path, aside)
    return { aside }
  }
  // The copy comes first, so that a full disk leaves everything where it was.
  makeWhole(path, (draft) => {
    copyFileSync(snapshot, draft)
    move(path, aside)
  })
  return { aside, snapshotAt: statSync(snapshot).mtime.toISOString() }
}

/** Adds what the snapshot lacked, and leaves a notice for the player. */
export function completeRecovery(store: Store, { aside, snapshotAt }: Restored): Recovery {
  const damagedFile = existsSync(aside) ? aside : undefined
  const recovery = { damagedFile, snapshotAt, salvaged: salvage(aside, store) }
  remember(store, 'recovery', recovery)
  return recovery
}
