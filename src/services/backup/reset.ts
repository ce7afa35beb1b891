import { mkdirSync } from 'node:fs'
import { basename, dirname } from 'node:path'
import type { ImportReport } from '../../bridge/calls/backup'
import type { Moment } from '../../domain/days'
import { fileStamp } from '../clock'
import { bytesAt } from '../file-bytes'
import { ProblemError } from '../problem-error'
import { PLAYS } from '../store/plays'
import { FURTHER_KINDS, RESETS } from '../store/record-kinds'
import { findRecord, removeAllRecords, removeRecords, saveRecord } from '../store/records'
import { deleteKeyedState } from '../store/state'
import type { Store } from '../store/store'
import { syncFolder, writeWhole } from '../whole-file'
import { exportOf, type Export } from './export'
import { mergeBackup, readBackup } from './import'
import { backupPath } from './undoable'

/** Into the `backups` of `folder`, before something is deleted. */
export function backUp(store: Store, folder: string, occasion: string): Export & { path: string } {
  const [path, backup] = [backupPath(folder, `${occasion}-${fileStamp()}.json`), exportOf(store, 'json')]
  mkdirSync(dirname(path), { recursive: true })
  syncFolder(folder)
  writeWhole(path, backup.text)
  return { ...backup, path }
}

/** Deletes every play and further record, but only once they are in a backup. Gives the backup's path. */
export function resetHistory(store: Store, at: Moment): string {
  return store.write(() => {
    const { path, plays, others } = backUp(store, dirname(store.path), 'before-reset')
    if (plays + others > 0) saveRecord(store, RESETS, { name: basename(path), at, plays, others })
    for (const kind of [PLAYS, ...FURTHER_KINDS]) removeAllRecords<unknown>(store, kind)
    deleteKeyedState(store)
    return path
  })
}

/** Merges back what a reset removed. It left the lists and the settings alone, and so does this. */
export async function undoReset(store: Store, name: string): Promise<ImportReport> {
  // It has been undone already, in another window.
  if (!findRecord(store, RESETS, name)) throw new ProblemError({ code: 'cancelled' })
  const backup = await readBackup(await bytesAt(backupPath(dirname(store.path), name), 'backup'))
  return store.write(() => {
    removeRecords(store, RESETS, [name])
    return mergeBackup(store, { ...backup, lists: [], settings: [] })
  })
}
