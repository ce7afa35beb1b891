import { copyFileSync, existsSync, mkdirSync, rmSync, writeFileSync } from 'node:fs'
import { basename, join } from 'node:path'
import type { Recovery } from '../../bridge/calls/backup'
import { fileStamp } from '../clock'
import { filesIn, makeWhole, rename, syncFolder, UNFINISHED } from '../whole-file'
import { absorb, countUnmended } from './absorb'
import { absorbUnknownSnapshots, takenAt } from './catch-up'
import { healthOf } from './health'
import { GENERATION } from './resets'
import { salvage } from './salvage'
import { recall, remember } from './settings'
import { snapshotsIn } from './snapshots'
import { databasePath, type Store } from './store'

/*
 * An empty file beside the damaged database says how far its recovery has come, and every step can be done
 * twice. So a recovery that a kill or a full disk has stopped goes on at the next opening.
 */

const SIDE_FILES = ['-wal', '-shm', '-journal']
const MOVING = '.moving'
const UNSALVAGED = '.unsalvaged'

/** The new names of the databases that are at `stage`, oldest first. A missing one left only side files there. */
function setAsideAt(stage: string, folder: string): string[] {
  const markers = filesIn(join(folder, 'damaged')).filter((path) => path.endsWith(stage))
  return markers.sort().map((marker) => marker.slice(0, -stage.length))
}

export function isRecovering(folder: string): boolean {
  return [MOVING, UNSALVAGED].some((stage) => setAsideAt(stage, folder).length > 0)
}

export function finishMoving(folder: string): void {
  const path = databasePath(folder)
  for (const aside of setAsideAt(MOVING, folder)) {
    for (const suffix of [...SIDE_FILES, ''])
      if (existsSync(path + suffix)) rename(path + suffix, aside + suffix)
    syncFolder(folder)
    rename(aside + MOVING, aside + UNSALVAGED)
    syncFolder(join(folder, 'damaged'))
  }
}

/** Moves the database out of the way, which takes no room on the disk. */
export function setAside(folder: string): void {
  mkdirSync(join(folder, 'damaged'), { recursive: true })
  writeFileSync(join(folder, 'damaged', `history-${fileStamp()}.sqlite${MOVING}`), '')
  syncFolder(join(folder, 'damaged'))
  finishMoving(folder)
}

export function newestSoundSnapshot(folder: string): string | undefined {
  return snapshotsIn(folder).find((path) => healthOf(path, true) === 'sound')
}

/** For a folder with no database, or a blank one. */
export function restore(snapshot: string, folder: string): void {
  const path = databasePath(folder)
  const drafts = filesIn(folder).filter(
    (file) => file.startsWith(path) && basename(file).endsWith(UNFINISHED),
  )
  for (const file of [...drafts, ...SIDE_FILES.map((suffix) => path + suffix)]) rmSync(file, { force: true })
  makeWhole(path, (draft) => copyFileSync(snapshot, draft))
}

function salvageInto(store: Store, aside: string, snapshot?: string): Recovery {
  const told = recall(store, 'recovery')
  const contents = salvage(aside)
  const generation = contents.state.find(({ name }) => name === GENERATION.name)?.value
  const gained = [
    ...absorbUnknownSnapshots(store),
    ...absorb(store, contents, { generation: generation ? Number(generation) : undefined, isLater: true }),
  ]
  // An earlier attempt got as far as the notice, and has the right counts.
  if (told?.damagedFile === aside) return told
  return {
    damagedFile: existsSync(aside) ? aside : undefined,
    snapshotAt: snapshot && takenAt(snapshot),
    salvaged: new Set(gained).size,
    unmended: countUnmended(store, contents) || undefined,
  }
}

/** Adds what the restored `snapshot` lacked, and leaves a notice for the player. */
export function completeRecovery(store: Store, folder: string, snapshot?: string): Recovery | undefined {
  let recovery: Recovery | undefined
  for (const aside of setAsideAt(UNSALVAGED, folder)) {
    store.write(() => remember(store, 'recovery', (recovery = salvageInto(store, aside, snapshot))))
    rmSync(aside + UNSALVAGED)
  }
  return recovery
}
