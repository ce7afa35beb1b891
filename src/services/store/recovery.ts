import { copyFileSync, existsSync, mkdirSync, mkdtempSync, renameSync, rmSync, statSync } from 'node:fs'
import { dirname, join } from 'node:path'
import type { Recovery } from '../../bridge/problems'
import type { Play } from '../../domain/play'
import { readRecord } from '../backup/record'
import { fileStamp } from '../clock'
import { makeWhole } from '../whole-file'
import { healthOf } from './health'
import { mergeLists, storedLists } from './lists'
import { mergePlays } from './plays'
import { snapshotsIn } from './snapshots'
import { closing, databasePath, Store } from './store'

const SIDE_FILES = ['-wal', '-shm', '-journal']
const ROWS_A_READ = 10
const MISSES_BEFORE_STOPPING = 2000

function setAside(folder: string): string | undefined {
  const [path, aside] = [databasePath(folder), join(folder, 'damaged', `history-${fileStamp()}.sqlite`)]
  const suffixes = [...SIDE_FILES, ''].filter((suffix) => existsSync(path + suffix))
  if (suffixes.length > 0) mkdirSync(dirname(aside), { recursive: true })
  for (const suffix of suffixes) renameSync(path + suffix, aside + suffix)
  return existsSync(aside) ? aside : undefined
}

/** Moves the database out of the way, and puts the newest good snapshot in its place. */
export function restoreSnapshot(folder: string): Omit<Recovery, 'salvaged'> {
  const snapshot = snapshotsIn(folder).find((path) => healthOf(path, true) === 'sound')
  if (!snapshot) return { damagedFile: setAside(folder) }
  let damagedFile: string | undefined
  // The copy comes first, so that a full disk leaves everything where it was.
  makeWhole(databasePath(folder), (draft) => {
    copyFileSync(snapshot, draft)
    damagedFile = setAside(folder)
  })
  return { damagedFile, snapshotAt: statSync(snapshot).mtime.toISOString() }
}

function attempt<Value>(work: () => Value): Value | undefined {
  try {
    return work()
  } catch {
    return undefined
  }
}

/** Reads a few rows at a time, and steps over those on damaged pages. */
function readableRecords(damaged: Store): string[] {
  const sql = `SELECT touch, record FROM plays WHERE touch >= ? ORDER BY touch LIMIT ${ROWS_A_READ}`
  const records: string[] = []
  for (let from = 0, misses = 0; misses < MISSES_BEFORE_STOPPING;) {
    const rows = attempt(() => damaged.all<{ touch: number; record: string }>(sql, from))
    if (rows?.length === 0) break
    records.push(...(rows ?? []).map(({ record }) => record))
    from = Math.max(from, rows?.at(-1)?.touch ?? 0) + 1
    misses = rows ? 0 : misses + 1
  }
  return records
}

function soundPlay(record: string): Play[] {
  const read = attempt(() => readRecord(JSON.parse(record)))
  return read?.ok ? [read.value] : []
}

function rescue(damaged: Store, store: Store): number {
  // Lets SQLite read a file that is shorter than its header says.
  damaged.exec('PRAGMA writable_schema = ON')
  attempt(() => mergeLists(store, storedLists(damaged)))
  const { added, updated } = mergePlays(store, readableRecords(damaged).flatMap(soundPlay))
  return added + updated
}

/** Merges in whatever a copy of the damaged file still yields, and says how many plays that was. */
export function salvage(damagedFile: string, store: Store): number {
  const scratch = attempt(() => mkdtempSync(`${damagedFile}-`))
  if (!scratch) return 0
  const copy = join(scratch, 'copy')
  for (const suffix of ['', '-wal']) attempt(() => copyFileSync(damagedFile + suffix, copy + suffix))
  const salvaged = attempt(() => closing(new Store(copy), (damaged) => rescue(damaged, store)))
  rmSync(scratch, { recursive: true, force: true })
  return salvaged ?? 0
}
