import { existsSync, readFileSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import * as v from 'valibot'
import type { ResetView } from '../../bridge/calls/backup'
import { fileStamp } from '../clock'
import { filesIn } from '../whole-file'
import { attempt } from '../attempt'
import { type Contents } from './contents'
import { deletePlay, rebuildSummaries } from './plays'
import { RECORD_KINDS } from './record-kinds'
import type { Row } from './rows'
import { readState, writeState } from './state'
import { asStored, type Store } from './store'

/** How many resets the history has been through. It tells a database that was reset from one that is behind. */
export const GENERATION = { name: 'generation', schema: v.number() }

/** The resets that haven't been undone, newest first. `name` is that of the backup. */
export const RESETS = {
  name: 'resets',
  schema: v.array(v.object({ name: v.string(), at: v.string(), plays: v.number(), others: v.number() })),
}

const BACKUP_NAME = /^before-reset-.*\.json$/

export function generationOf(store: Store): number {
  return readState(store, GENERATION) ?? 0
}

export function backupFolder(store: Store): string {
  return join(dirname(store.path), 'backups')
}

export function newResetBackup(store: Store): string {
  return join(backupFolder(store), `before-reset-${fileStamp()}.json`)
}

/** Those whose backup is still there. */
export function undoableResets(store: Store): ResetView[] {
  const resets = readState(store, RESETS) ?? []
  return resets
    .map((reset) => ({ ...reset, path: join(backupFolder(store), reset.name) }))
    .filter(({ path }) => existsSync(path))
}

/** Everything but the lists, the settings and the state that is about no play. */
export function deleteHistory(store: Store): void {
  for (const table of ['plays', 'summaries', 'reviews', 'records']) store.exec(`DELETE FROM ${table}`)
  store.exec(`DELETE FROM state WHERE key != ''`)
  writeState(store, GENERATION, generationOf(store) + 1)
}

function keyOf({ kind = '', id }: Row): string {
  return `${kind} ${id}`
}

function keysInBackup(path: string): string[] {
  const lists = Object.entries<unknown>(JSON.parse(readFileSync(path, 'utf8')))
  return lists.flatMap(([name, values]) => {
    if (!Array.isArray(values) || name === 'lists') return []
    const kind = RECORD_KINDS.find(({ list }) => list === name)
    return values.map((value) => keyOf({ kind: kind?.list, id: asStored(kind?.idOf(value) ?? value.id) }))
  })
}

/** Only what a reset's backup still holds counts as reset, so nothing is ever dropped that has no other copy. */
function wasReset(store: Store): (row: Row) => boolean {
  const backups = filesIn(backupFolder(store)).filter((path) => BACKUP_NAME.test(basename(path)))
  const keys = new Set(backups.flatMap((path) => attempt(() => keysInBackup(path)) ?? []))
  return (row) => keys.has(keyOf(row))
}

export function withoutWhatWasReset(store: Store, contents: Contents): Contents {
  const isGone = wasReset(store)
  const [plays, records] = [contents.plays, contents.records].map((rows) =>
    rows.filter((row) => !isGone(row)),
  )
  return { ...contents, plays, records }
}

/** For a database from before a reset. */
export function deleteWhatWasReset(store: Store): void {
  const isGone = wasReset(store)
  for (const { id } of store.all<{ id: string }>('SELECT id FROM plays').filter(isGone)) deletePlay(store, id)
  for (const { kind, id } of store
    .all<{ kind: string; id: string }>('SELECT kind, id FROM records')
    .filter(isGone))
    store.run('DELETE FROM records WHERE kind = ? AND id = ?', kind, id)
  rebuildSummaries(store)
}
