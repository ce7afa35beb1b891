import { existsSync, realpathSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { closeSync, fsyncSync, openSync } from 'node:fs'
import { problemOf, ProblemError } from './problem-error'

export const UNFINISHED = '.part'

function flush(path: string): void {
  const descriptor = openSync(path, 'r+')
  try {
    fsyncSync(descriptor)
  } finally {
    closeSync(descriptor)
  }
}

/** Has `fill` make the file under another name, so that `path` is never seen half written. */
export function makeWhole(path: string, fill: (draft: string) => void): void {
  const draft = `${path}.${process.pid}${UNFINISHED}`
  try {
    fill(draft)
    flush(draft)
    renameSync(draft, path)
  } finally {
    if (existsSync(draft)) rmSync(draft)
  }
}

export function writeWhole(path: string, content: string): void {
  try {
    const existing = statSync(path, { throwIfNoEntry: false })
    // A pipe or a device can't be replaced, and a link should stay a link.
    if (existing && !existing.isFile()) writeFileSync(path, content)
    else makeWhole(existing ? realpathSync(path) : path, (draft) => writeFileSync(draft, content))
  } catch (error) {
    throw new ProblemError(problemOf(error, path))
  }
}
