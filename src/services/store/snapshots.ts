import { mkdirSync, rmSync, statSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import * as v from 'valibot'
import { fileStamp } from '../clock'
import { filesIn, makeWhole, UNFINISHED } from '../whole-file'
import { generationOf } from './resets'
import { readState, writeState } from './state'
import type { Store } from './store'

const KEEP_NEWEST = 3
const KEEP_DAYS = 5
const ABANDONED_AFTER_MS = 3_600_000

/** The serial number orders snapshots, since the clock can be set back. */
const NAME = /^(\d+)-(\d{4}-\d\d-\d\d)T.*\.sqlite$/
const GENERATION_IN_NAME = /-g(\d+)\.sqlite$/
const BEFORE_MIGRATION = '-unmigrated.sqlite'

/** The names of the snapshots that hold nothing newer than the database. One that isn't here may be ahead of it. */
export const KNOWN_SNAPSHOTS = { name: 'snapshots', schema: v.array(v.string()) }

function snapshotFolder(folder: string): string {
  return join(folder, 'snapshots')
}

function serialOf(path: string | undefined): number {
  return path ? parseInt(basename(path)) : 0
}

/** Newest first. */
export function snapshotsIn(folder: string): string[] {
  const snapshots = filesIn(snapshotFolder(folder)).filter((path) => NAME.test(basename(path)))
  return snapshots.sort((a, b) => serialOf(b) - serialOf(a))
}

/** It is in the name, to be known even of a snapshot that is ruined. One of version 1 has none. */
export function generationOfSnapshot(path: string): number | undefined {
  const found = GENERATION_IN_NAME.exec(path)
  return found ? Number(found[1]) : undefined
}

/** Those that were taken since the last one that the store knows, newest first. */
export function unknownSnapshots(store: Store): string[] {
  // A copy made for a migration says nothing of how far the folder's history had come.
  const snapshots = snapshotsIn(dirname(store.path)).filter((path) => !path.endsWith(BEFORE_MIGRATION))
  const known = readState(store, KNOWN_SNAPSHOTS) ?? []
  const latestKnown = snapshots.findIndex((path) => known.includes(basename(path)))
  return latestKnown < 0 ? snapshots : snapshots.slice(0, latestKnown)
}

export function knowSnapshot(store: Store, path: string): void {
  store.write(() => {
    const present = snapshotsIn(dirname(store.path)).map((other) => basename(other))
    // The latest names may be those of snapshots that another process is still writing.
    const isNeeded = (name: string, age: number): boolean => age < KEEP_NEWEST || present.includes(name)
    const known = (readState(store, KNOWN_SNAPSHOTS) ?? []).filter(isNeeded)
    writeState(store, KNOWN_SNAPSHOTS, [basename(path), ...known])
  })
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

function nextPath(store: Store, ending: string): string {
  const folder = dirname(store.path)
  mkdirSync(snapshotFolder(folder), { recursive: true })
  return join(snapshotFolder(folder), `${serialOf(snapshotsIn(folder)[0]) + 1}-${fileStamp()}${ending}`)
}

function copyTo(path: string, store: Store): void {
  makeWhole(path, (draft) => store.run('VACUUM INTO ?', draft))
}

export function snapshotBeforeMigration(store: Store): void {
  copyTo(nextPath(store, BEFORE_MIGRATION), store)
}

export function takeSnapshot(store: Store): void {
  const path = nextPath(store, `-g${generationOf(store)}.sqlite`)
  // A database that later lacks this name has lost what was written up to here.
  knowSnapshot(store, path)
  copyTo(path, store)
  rotate(dirname(store.path))
}
