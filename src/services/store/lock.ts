import { statSync, truncateSync } from 'node:fs'
import { join } from 'node:path'
import { closing, Store } from './store'

export function lockPath(folder: string, purpose = 'history'): string {
  return join(folder, `${purpose}.lock`)
}

/**
 * Lets one process at a time work on `folder`, and has the others wait. The lock is an empty SQLite file's,
 * which the system releases when its holder is killed.
 */
export function whileLocked<Value>(folder: string, work: () => Value, purpose?: string): Value {
  const path = lockPath(folder, purpose)
  if (statSync(path, { throwIfNoEntry: false })?.size) truncateSync(path)
  return closing(new Store(path), (lock) => {
    lock.exec('PRAGMA journal_mode = MEMORY; BEGIN EXCLUSIVE')
    return work()
  })
}
