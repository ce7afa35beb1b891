import {
  chmodSync,
  closeSync,
  existsSync,
  fsyncSync,
  lstatSync,
  openSync,
  readdirSync,
  realpathSync,
  renameSync,
  rmdirSync,
  statSync,
  unlinkSync,
  writeFileSync,
} from 'node:fs'
import { dirname, join } from 'node:path'
import { attempt, ProblemError, problemOf } from './problem-error'

export const UNFINISHED = '.part'

/** What Windows answers while a virus scanner or the indexer is looking at a file. A deleted one stays in its folder till then. */
const HELD_OPEN = ['EPERM', 'EACCES', 'EBUSY', 'ENOTEMPTY']
const PAUSES_MS = [10, 20, 40, 80, 160, 320, 640, 1280]
/** What a system answers that can't sync a folder, as Windows and some network disks can't. */
const NO_FOLDER_SYNC = ['EPERM', 'EACCES', 'EISDIR', 'EINVAL', 'ENOTSUP', 'EBADF']

/** The paths of what is in `folder`, if there is such a folder. */
export function filesIn(folder: string): string[] {
  const isFolder = statSync(folder, { throwIfNoEntry: false })?.isDirectory()
  return isFolder ? readdirSync(folder).map((name) => join(folder, name)) : []
}

function flush(path: string, flags: 'r' | 'r+'): void {
  const descriptor = openSync(path, flags)
  try {
    fsyncSync(descriptor)
  } finally {
    closeSync(descriptor)
  }
}

/** Until its folder is synced, a power cut can lose a file that is itself on the disk. */
export function syncFolder(folder: string): void {
  try {
    flush(folder, 'r')
  } catch (error) {
    if (!NO_FOLDER_SYNC.includes(Object(error).code)) throw error
  }
}

export function sleepSync(ms: number): void {
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, ms)
}

function patiently(work: () => void, [pause, ...pauses] = PAUSES_MS): void {
  try {
    work()
  } catch (error) {
    if (!pause || process.platform !== 'win32' || !HELD_OPEN.includes(Object(error).code)) throw error
    sleepSync(pause)
    patiently(work, pauses)
  }
}

export function rename(from: string, to: string): void {
  patiently(() => renameSync(from, to))
}

/**
 * Deletes a file or a whole folder, if it is there, and follows no link. On Windows, `rmSync` of Node 23 to 24.13.0
 * does nothing or crashes when the path has Hangul.
 */
export function remove(path: string): void {
  try {
    if (!lstatSync(path).isDirectory()) return patiently(() => unlinkSync(path))
    for (const name of readdirSync(path)) remove(join(path, name))
    patiently(() => rmdirSync(path))
  } catch (error) {
    if (Object(error).code !== 'ENOENT') throw error
  }
}

/** Has `fill` make the file under another name, so that `path` is never seen half written. */
export function makeWhole(path: string, fill: (draft: string) => void): void {
  const draft = `${path}.${process.pid}${UNFINISHED}`
  try {
    fill(draft)
    flush(draft, 'r+')
    rename(draft, path)
    syncFolder(dirname(path))
  } finally {
    if (existsSync(draft)) unlinkSync(draft)
  }
}

export function writeWhole(path: string, content: string): void {
  try {
    const existing = statSync(path, { throwIfNoEntry: false })
    // A pipe or a device can't be replaced, and a link should stay a link.
    if (existing && !existing.isFile()) writeFileSync(path, content)
    else if (!existing) makeWhole(path, (draft) => writeFileSync(draft, content))
    else
      makeWhole(realpathSync(path), (draft) => {
        // A file that only its owner could read stays so, also while it is written.
        writeFileSync(draft, content, { mode: existing.mode })
        attempt(() => chmodSync(draft, existing.mode))
      })
  } catch (error) {
    throw new ProblemError(problemOf(error, path))
  }
}
