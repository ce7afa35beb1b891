import { existsSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import type { ResetView } from '../../bridge/calls/backup'
import { RESETS } from '../store/record-kinds'
import { recordsOf } from '../store/records'
import type { Store } from '../store/store'

/* Apart from the resetting itself, so that the services don't load the readers and writers of backups at every start. */

export function backupPath(folder: string, name: string): string {
  return join(folder, 'backups', basename(name))
}

/** Those whose backup is here, newest first. */
export function undoableResets(store: Store): ResetView[] {
  return recordsOf(store, RESETS)
    .map((reset) => ({ ...reset, path: backupPath(dirname(store.path), reset.name) }))
    .filter(({ path }) => existsSync(path))
    .reverse()
}
