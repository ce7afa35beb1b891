import { existsSync, mkdirSync, readdirSync, rmSync, statSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import { fileStamp } from '../clock'
import { makeWhole, UNFINISHED } from '../whole-file'
import type { Store } from './store'

const KEEP_NEWEST = 3
const KEEP_DAYS = 5
const ABANDONED_AFTER_MS = 3_600_000

/** The serial number orders snapshots, since the clock can be set back. */
const NAME = /^(\d+)-(\d{4}-\d\d-\d\d)T.*\.sqlite$/

function snapshotFolder(folder: string): string {
  return join(folder, 'snapshots')
}

function filesIn(folder: string): string[] {
  return existsSync(folder) ? readdirSync(folder).map((name) => join(folder, name)) : []
}

function serialOf(path: string | undefined): number {
  return path ? parseInt(basename(path)) : 0
}

/** Newest first. */
export function snapshotsIn(folder: string): string[] {
  const snapshots = filesIn(snapshotFolder(folder)).filter((path) => NAME.test(basename(path)))
  return snapshots.sort((a, b) => serialOf(b) - serialOf(a))
}

/** Keeps the newest few, and the first of each of the latest days. */
function rotate(folder: string): void {
  const snapshots = snapshotsIn(folder)
  const firstOfDay = new Map(snapshots.map((path) => [NAME.exec(basename(path))?.[2], path]))
  const kept = [...snapshots.slice(0, KEEP_NEWEST), ...[...firstOfDay.values()].slice(0, KEEP_DAYS)]
  const abandoned = filesIn(snapshotFolder(folder)).filter(isAbandoned)
  for (const path of [...snapshots, ...abandoned]) if (!kept.includes(path)) rmSync(path, { force: true })
}

function isAbandoned(path: string): boolean {
  const changedMs = statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? Infinity
  return basename(path).includes(UNFINISHED) && changedMs < Date.now() - ABANDONED_AFTER_MS
}

export function takeSnapshot(store: Store): void {
  const folder = dirname(store.path)
  const name = `${serialOf(snapshotsIn(folder)[0]) + 1}-${fileStamp()}.sqlite`
  mkdirSync(snapshotFolder(folder), { recursive: true })
  makeWhole(join(snapshotFolder(folder), name), (draft) => store.run('VACUUM INTO ?', draft))
  rotate(folder)
}
