import { mkdirSync, mkdtempSync } from 'node:fs'
import { basename, join } from 'node:path'
import { attempt } from '../problem-error'
import { filesIn, remove } from '../whole-file'
import { playersFolder } from './profile'

/* A guest has a folder like anybody's, since worker threads can't share a database in memory. */

const NAME = /^guest-(\d+)-/

export function makeGuestFolder(home: string): string {
  mkdirSync(playersFolder(home), { recursive: true })
  return mkdtempSync(join(playersFolder(home), `guest-${process.pid}-`))
}

/** What can't be deleted now is tried again at the next start. */
export function deleteGuestFolder(folder: string): void {
  attempt(() => remove(folder))
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0)
  } catch (error) {
    return Object(error).code === 'EPERM'
  }
}

/** Those of a process that was killed. */
export function deleteAbandonedGuests(home: string): void {
  for (const folder of filesIn(playersFolder(home))) {
    const pid = NAME.exec(basename(folder))?.[1]
    if (pid && !isRunning(Number(pid))) deleteGuestFolder(folder)
  }
}
