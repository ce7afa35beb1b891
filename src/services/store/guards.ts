import { existsSync, statSync, truncateSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import { attempt, ProblemError } from '../problem-error'
import { journalFolder } from './journal'
import { closing, SIDE_FILES, Store } from './store'

/* Keeps other processes, and the player's own file dialogs, away from a history's files. */

const SIDES = ['', ...SIDE_FILES]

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

/** A file's identity, whatever the link or the letter case that leads to it. */
function identityOf(path: string): string | undefined {
  const stats = attempt(() => statSync(path, { bigint: true }))
  return stats?.ino ? `${stats.dev} ${stats.ino}` : undefined
}

function isSame(one: string, other: string): boolean {
  const identity = identityOf(one)
  return identity !== undefined && identity === identityOf(other)
}

/** Also by name, since a side file comes and goes. A folder with a lock file holds another player's database. */
function isPartOf(database: string, path: string): boolean {
  const isNamedAlike = SIDES.some((side) => basename(path).toLowerCase() === basename(database) + side)
  const isInDataFolder = isSame(dirname(path), dirname(database)) || existsSync(lockPath(dirname(path)))
  if ((isNamedAlike && isInDataFolder) || isSame(dirname(path), journalFolder(dirname(database)))) return true
  return SIDES.some((side) => isSame(path, database + side))
}

/** Writing over an open database would destroy it, and even reading it would drop this process's locks. */
export function refuseOwnFile(database: string, path: string): void {
  if (isPartOf(database, path)) throw new ProblemError({ code: 'ownDatabase' })
}
