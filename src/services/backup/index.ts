import { mkdirSync } from 'node:fs'
import { dirname, join } from 'node:path'
import type { ImportReport } from '../../bridge/calls/backup'
import type { Play } from '../../domain/play/play'
import { fileStamp } from '../clock'
import { decodeText } from '../list-reader/decode'
import { readBounded } from '../list-reader/read-file'
import { listViews, mergeLists, storedLists } from '../store/lists'
import { refuseOwnFile } from '../store/own-files'
import { begunPlays, mergePlays, parsePlay, type PlayRow } from '../store/plays'
import { RECORD_KINDS } from '../store/record-kinds'
import { mergeRecords, recordsOf } from '../store/records'
import { deleteHistory } from '../store/resets'
import { chosenSettings, saveSettings } from '../store/settings'
import type { Store } from '../store/store'
import { orThrow, ProblemError } from '../problem-error'
import { writeWhole } from '../whole-file'
import { csvOf } from './csv'
import { BACKUP, BACKUP_LIMIT_MB, RIVAL_DUELS } from './format'
import { parseBackup, type Backup } from './parse'

const IMPORT_CACHE_KB = 32_000

function listText(name: string, lines: string[]): string {
  return `,"${name}":[\n${lines.join(',\n')}\n]`
}

/** One record a line, so that the file is easy to read and to compare. */
function jsonOf(store: Store, rows: ReturnType<typeof begunPlays>): string {
  const head = JSON.stringify({ ...BACKUP, settings: chosenSettings(store), lists: storedLists(store) })
  const plays = (withPerson: boolean): string[] =>
    rows.filter(({ rival }) => (rival !== null) === withPerson).map(({ record }) => record)
  const optional: [string, string[]][] = [
    [RIVAL_DUELS, plays(true)],
    ...RECORD_KINDS.map((kind): [string, string[]] => [
      kind.list,
      recordsOf(store, kind).map((value) => JSON.stringify(value)),
    ]),
  ]
  const rest = optional.filter(([, lines]) => lines.length > 0).map((list) => listText(...list))
  return `${head.slice(0, -1)}${rest.join('')}${listText('plays', plays(false))}}\n`
}

function* playsOf(store: Store, rows: PlayRow[]): Generator<Play> {
  for (const row of rows) yield parsePlay(store, row)
}

function spreadsheetOf(store: Store, rows: PlayRow[]): string {
  return csvOf(playsOf(store, rows), new Map(listViews(store).map(({ id, name }) => [id, name])))
}

/** Writes CSV if `path` ends in `.csv`, and a JSON backup otherwise. Says how many plays it wrote. */
export function exportHistory(store: Store, path: string): number {
  refuseOwnFile(store.path, path)
  return store.read(() => {
    const rows = begunPlays(store)
    writeWhole(path, /\.csv$/i.test(path) ? spreadsheetOf(store, rows) : jsonOf(store, rows))
    return rows.length
  })
}

export function readBackup(path: string): Backup {
  const text = decodeText(orThrow(readBounded(path, BACKUP_LIMIT_MB)))
  if (text === undefined) throw new ProblemError({ code: 'notBackup' })
  return orThrow(parseBackup(text))
}

/** All or nothing. A setting that the player has made here wins over the backup's. */
export function mergeBackup(store: Store, { plays, lists, settings, records }: Backup): ImportReport {
  // The indexes by id fill in random order, and are otherwise written out over and over.
  store.exec(`PRAGMA cache_size = -${IMPORT_CACHE_KB}`)
  return store.write(() => {
    saveSettings(store, { ...settings, ...chosenSettings(store) })
    for (const kind of RECORD_KINDS) mergeRecords(store, kind, records[kind.list])
    return { lists: mergeLists(store, lists), ...mergePlays(store, plays) }
  })
}

/** Deletes every play, but only once they are in a backup. Gives the backup's path. */
export function resetHistory(store: Store): string {
  const backup = join(dirname(store.path), 'backups', `before-reset-${fileStamp()}.json`)
  mkdirSync(dirname(backup), { recursive: true })
  store.write(() => {
    exportHistory(store, backup)
    deleteHistory(store)
  })
  // The write-ahead log still holds the plays, where a salvage would find them.
  store.exec('PRAGMA wal_checkpoint(TRUNCATE)')
  return backup
}
