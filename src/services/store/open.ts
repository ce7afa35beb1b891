import { existsSync, mkdirSync, statSync, unlinkSync } from 'node:fs'
import type { Recovery } from '../../bridge/calls/backup'
import { attempt, ProblemError, problemOf } from '../problem-error'
import { refuseRemoved } from '../players/profile'
import { filesIn } from '../whole-file'
import { contentsAt, RECOVERY, setAside, unreadDatabases } from './damaged'
import { headerSaysNewer, healthOf, requireIntact, type Health } from './health'
import { journalFolder } from './journal'
import { whileLocked } from './guards'
import { migrate, versionOf } from './migrations'
import { notOutdated, olderSnapshots } from './older-formats'
import { countPlays } from './plays'
import { mergeAll } from './record-kinds'
import { putState, readState, writeState } from './state'
import { closing, connect, databasePath, IN_MEMORY, Store } from './store'
import { catchUp, filesOutOfStep, mendWhole, mergeJournal } from './mending'

/** These describe one database, and mean nothing in another. */
const FILES_OWN_STATE = /^(journal|exchange|recovery)/

export interface Opened {
  store: Store
  /** Only if this opening did the mending. */
  recovery?: Recovery
}

function sizeOf(path: string): number {
  return statSync(path, { throwIfNoEntry: false })?.size ?? 0
}

function hasJournal(folder: string): boolean {
  return filesIn(journalFolder(folder)).length > 0
}

/** A kill during the switch to the write-ahead log leaves a rollback file, which a reader may not play back. */
function rollBack(path: string): void {
  if (existsSync(`${path}-journal`)) attempt(() => closing(new Store(path), versionOf))
}

function diagnose(folder: string, thorough: boolean): Health {
  const path = databasePath(folder)
  // SQLite would delete the write-ahead log of an emptied or missing file.
  if (!sizeOf(path)) return sizeOf(`${path}-wal`) ? 'damaged' : 'blank'
  rollBack(path)
  return healthOf(path, thorough)
}

/** A history of an older format had snapshots in place of a journal. Gives the time of the one that was taken in. */
function mergeOlderSnapshot(
  store: Store,
  folder: string,
  present: Parameters<typeof notOutdated>[1],
): string | undefined {
  const snapshots = olderSnapshots(folder)
  const path = snapshots.find((snapshot) => healthOf(snapshot, true) === 'sound') ?? snapshots[0]
  if (path) mergeAll(store, notOutdated(contentsAt(path).entries, present))
  return path && statSync(path).mtime.toISOString()
}

/** Fills a new database from the journal and from those that were set aside, and leaves a notice for the player. */
function recover(store: Store, folder: string): void {
  const unread = unreadDatabases(folder)
  store.write(() => {
    const damagedFile = unread.findLast(({ path }) => existsSync(path))?.path
    const told = readState(store, RECOVERY)
    // An earlier attempt got as far as the notice.
    if (told && told.mendedFrom !== 'database' && told.damagedFile === damagedFile) return
    const [mendedFrom, unsound] = [
      hasJournal(folder) ? ('journal' as const) : undefined,
      mergeJournal(store, folder),
    ]
    const contents = unread.map(({ path }) => contentsAt(path))
    const entries = contents.flatMap(({ entries }) => entries)
    const snapshotAt = mendedFrom ? undefined : mergeOlderSnapshot(store, folder, entries)
    const lacked = mergeAll(store, entries).news
    for (const row of contents.flatMap(({ state }) => state))
      if (!FILES_OWN_STATE.test(row.name)) putState(store, row)
    catchUp(store)
    const mayLack = !mendedFrom || unsound + lacked.plays > 0 || undefined
    writeState(store, RECOVERY, { damagedFile, mendedFrom, snapshotAt, plays: countPlays(store), mayLack })
  })
  // The markers are the only way back to these files, so the database must be on the disk first.
  store.checkpoint()
  for (const { marker } of unread) unlinkSync(marker)
}

function ready(folder: string, thorough: boolean): Opened {
  const store = connect(folder)
  try {
    store.exec('PRAGMA journal_mode = WAL')
    migrate(store)
    const told = JSON.stringify(readState(store, RECOVERY))
    if (unreadDatabases(folder).length > 0) recover(store, folder)
    else if (thorough) mendWhole(store)
    else {
      // Whatever parted the database from its journal may have torn it too.
      if (filesOutOfStep(store).length > 0) requireIntact(store)
      catchUp(store)
    }
    const recovery = readState(store, RECOVERY)
    return { store, recovery: JSON.stringify(recovery) === told ? undefined : recovery }
  } catch (error) {
    store.close()
    throw error
  }
}

function sayingWhatStops(folder: string, recovery: () => Opened): Opened {
  try {
    return recovery()
  } catch (error) {
    const { code: cause } = problemOf(error, folder)
    if (cause !== 'diskFull' && cause !== 'diskError' && cause !== 'readOnly') throw error
    throw new ProblemError({ code: 'recoveryStopped', cause, path: folder })
  }
}

function openLocked(folder: string, thorough: boolean): Opened {
  const [health, resumes] = [diagnose(folder, thorough), unreadDatabases(folder).length > 0]
  if (health === 'newer') throw new ProblemError({ code: 'storeNewer', path: databasePath(folder) })
  const isMissing =
    health === 'blank' && !resumes && (hasJournal(folder) || olderSnapshots(folder).length > 0)
  if (health !== 'damaged' && !isMissing && !resumes) return ready(folder, thorough)
  return sayingWhatStops(folder, () => {
    if (health === 'damaged' || isMissing) setAside(folder)
    return ready(folder, thorough)
  })
}

/**
 * Opens the folder's database, making, mending or migrating it as needed, while any other process waits.
 * Unless `thorough`, the history has only its schema and the sizes of its journal's files checked here.
 */
export function openStore(folder: string, { thorough = true } = {}): Opened {
  const path = databasePath(folder)
  refuseRemoved(folder)
  mkdirSync(folder, { recursive: true })
  if (headerSaysNewer(path)) throw new ProblemError({ code: 'storeNewer', path })
  return whileLocked(folder, () => {
    try {
      return openLocked(folder, thorough)
    } catch (error) {
      if (thorough || problemOf(error, folder).code !== 'storeDamaged') throw error
      return openLocked(folder, true)
    }
  })
}

/** The history as far as it can be read without writing a byte, for a disk that is full or read-only. */
export function copyInMemory(folder: string): Store {
  const store = new Store(IN_MEMORY)
  migrate(store)
  mergeJournal(store, folder)
  for (const path of [...unreadDatabases(folder).map(({ path }) => path), databasePath(folder)])
    mergeAll(store, contentsAt(path).entries)
  return store
}
