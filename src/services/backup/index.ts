import { mkdirSync } from 'node:fs'
import { dirname, join } from 'node:path'
import type { ImportReport } from '../../bridge/views'
import type { Play } from '../../domain/play/play'
import { fileStamp } from '../clock'
import { decodeText } from '../list-reader/decode'
import { readBounded } from '../list-reader/read-file'
import { listViews, mergeLists, storedLists } from '../store/lists'
import { refuseOwnFile } from '../store/own-files'
import { allRecords, deleteAllPlays, mergePlays, parsePlay } from '../store/plays'
import { chosenSettings, saveSettings } from '../store/settings'
import type { Store } from '../store/store'
import { orThrow, ProblemError } from '../problem-error'
import { writeWhole } from '../whole-file'
import { csvOf } from './csv'
import { BACKUP, BACKUP_LIMIT_MB } from './format'
import { parseBackup, type Backup } from './parse'

const IMPORT_CACHE_KB = 32_000

/** One play a line, so that the file is easy to read and to compare. */
function jsonOf(store: Store, records: string[]): string {
  const rest = JSON.stringify({ ...BACKUP, settings: chosenSettings(store), lists: storedLists(store) })
  return `${rest.slice(0, -1)},"plays":[\n${records.join(',\n')}\n]}\n`
}

function* playsOf(store: Store, records: string[]): Generator<Play> {
  for (const record of records) yield parsePlay(store, record)
}

function spreadsheetOf(store: Store, records: string[]): string {
  return csvOf(playsOf(store, records), new Map(listViews(store).map(({ id, name }) => [id, name])))
}

/** Writes CSV if `path` ends in `.csv`, and a JSON backup otherwise. Says how many plays it wrote. */
export function exportHistory(store: Store, path: string): number {
  refuseOwnFile(store.path, path)
  return store.read(() => {
    const records = allRecords(store)
    writeWhole(path, /\.csv$/i.test(path) ? spreadsheetOf(store, records) : jsonOf(store, records))
    return records.length
  })
}

export function readBackup(path: string): Backup {
  const text = decodeText(orThrow(readBounded(path, BACKUP_LIMIT_MB)))
  if (text === undefined) throw new ProblemError({ code: 'notBackup' })
  return orThrow(parseBackup(text))
}

/** All or nothing. A setting that the player has made here wins over the backup's. */
export function mergeBackup(store: Store, { plays, lists, settings }: Backup): ImportReport {
  // The indexes by id fill in random order, and are otherwise written out over and over.
  store.exec(`PRAGMA cache_size = -${IMPORT_CACHE_KB}`)
  return store.write(() => {
    saveSettings(store, { ...settings, ...chosenSettings(store) })
    return { lists: mergeLists(store, lists), ...mergePlays(store, plays) }
  })
}

/** Deletes every play, but only once they are in a backup. Gives the backup's path. */
export function resetHistory(store: Store): string {
  const backup = join(dirname(store.path), 'backups', `before-reset-${fileStamp()}.json`)
  mkdirSync(dirname(backup), { recursive: true })
  store.write(() => {
    exportHistory(store, backup)
    deleteAllPlays(store)
  })
  // The write-ahead log still holds the plays, where a salvage would find them.
  store.exec('PRAGMA wal_checkpoint(TRUNCATE)')
  return backup
}
