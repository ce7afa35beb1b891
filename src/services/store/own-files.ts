import { existsSync, statSync } from 'node:fs'
import { basename, dirname } from 'node:path'
import { attempt, ProblemError } from '../problem-error'
import { journalFolder } from './journal'
import { lockPath } from './lock'
import { SIDE_FILES } from './store'

const SIDES = ['', ...SIDE_FILES]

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
