import { mkdirSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import type { ImportReport } from '../../bridge/calls/backup'
import type { Moment } from '../../domain/days'
import { ProblemError } from '../problem-error'
import { backupFolder, deleteHistory, newResetBackup, RESETS } from '../store/resets'
import { readState, writeState } from '../store/state'
import type { Store } from '../store/store'
import { syncFolder } from '../whole-file'
import { exportHistory } from './export'
import { mergeBackup, readBackup } from './import'

/** Deletes every play and further record, but only once they are in a backup. Gives the backup's path. */
export function resetHistory(store: Store, at: Moment): string {
  const backup = newResetBackup(store)
  mkdirSync(dirname(backup), { recursive: true })
  syncFolder(dirname(store.path))
  store.write(() => {
    const plays = exportHistory(store, backup)
    const [others] = store.column<number>('SELECT count(*) FROM records')
    const reset = { name: basename(backup), at, plays, others }
    if (plays + others > 0) writeState(store, RESETS, [reset, ...(readState(store, RESETS) ?? [])])
    deleteHistory(store)
  })
  // The write-ahead log still holds the plays, where a salvage would find them.
  store.checkpoint()
  return backup
}

/** Merges back what a reset removed. It left the lists and the settings alone, and so does this. */
export function undoReset(store: Store, name: string): ImportReport {
  // It has been undone already, in another window.
  if (!readState(store, RESETS)?.some((reset) => reset.name === name))
    throw new ProblemError({ code: 'cancelled' })
  const backup = readBackup(join(backupFolder(store), name))
  return store.write(() => {
    const others = readState(store, RESETS)?.filter((reset) => reset.name !== name)
    writeState(store, RESETS, others)
    return mergeBackup(store, { ...backup, lists: [], settings: {} })
  })
}
