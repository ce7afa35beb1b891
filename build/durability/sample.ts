import assert from 'node:assert/strict'
import { copyFileSync, mkdirSync, writeFileSync } from 'node:fs'
import { addDays } from '../../src/domain/days'
import { Id } from '../../src/domain/schemas'
import { exportOf } from '../../src/services/backup/export'
import { mergeBackup } from '../../src/services/backup/import'
import { parseBackup } from '../../src/services/backup/parse'
import { RESULTS } from '../../src/services/other-results/kinds'
import { withSortedKeys } from '../../src/services/store/merge'
import { openStore } from '../../src/services/store/open'
import { PLAYS } from '../../src/services/store/plays'
import { recordsOf, saveRecord } from '../../src/services/store/records'
import { saveReview } from '../../src/services/store/reviews'
import { writeState } from '../../src/services/store/state'
import { closing, databasePath, Store } from '../../src/services/store/store'
import { backupOf, dailyRecord, NOON, valueOf } from '../../src/testing/plays'

/* Real data folders for the kill test and the damage test to begin from. */

const FIXTURES = new URL('../../src/testing/fixtures/', import.meta.url)

/** What a backup holds, as one line for each play, list, setting or further record. */
export type Lines = string[]

/** Plays that differ from those of any other `first`. */
function dailies(first: number, count: number): object[] {
  return Array.from({ length: count }, (_, at) =>
    dailyRecord(addDays('2010-01-01', first + at), 1 + (at % 6)),
  )
}

export function writeDailies(path: string, first: number, count: number): string {
  writeFileSync(path, backupOf(dailies(first, count)))
  return path
}

export function addDailies(store: Store, first: number, count: number): void {
  mergeBackup(store, valueOf(parseBackup(backupOf(dailies(first, count)))))
}

/** Also proves that the export imports. What a record took the place of is left out. */
export function linesOf(store: Store): Lines {
  const { text } = exportOf(store, 'json')
  valueOf(parseBackup(text))
  const { settings, ...lists } = JSON.parse(text, (name, value) => (name === 'lineage' ? undefined : value))
  const records = Object.values<unknown>(lists).filter(Array.isArray).flat()
  return [...records, ...Object.entries(settings)]
    .map((record) => JSON.stringify(record, withSortedKeys))
    .sort()
}

export function inFolder<Value>(folder: string, work: (store: Store) => Value): Value {
  return closing(openStore(folder).store, work)
}

export function assertHolds(found: Lines, wanted: Lines, complaint: string): void {
  const present = new Set(found)
  assert.deepEqual(
    wanted.filter((line) => !present.has(line)),
    [],
    complaint,
  )
}

function fromFixture(folder: string, name: string): void {
  mkdirSync(folder, { recursive: true })
  copyFileSync(new URL(name, FIXTURES), databasePath(folder))
}

/** A database of format version 1 that has never been migrated. */
export function makeOldFolder(folder: string, plays: number): void {
  fromFixture(folder, 'history-v1.sqlite')
  const sql = `INSERT INTO plays (id, record) SELECT value ->> 'id', value FROM json_each(?)`
  closing(new Store(databasePath(folder)), (store) => store.run(sql, JSON.stringify(dailies(0, plays))))
}

function fillOtherTables(store: Store): void {
  const result = { score: 2, hard: false, rows: ['Y--G-', 'GGGGG'], seenAt: NOON }
  for (let number = 0; number < 30; number++)
    saveRecord(store, RESULTS, { source: 'wordle', number, ...result })
  for (const { id } of recordsOf(store, PLAYS).slice(0, 30)) {
    saveReview(store, id, 1, { skill: 87.5, luck: 41, detail: ['good', 'best'] })
    writeState(store, { name: 'sample', schema: Id }, 'remembered', id)
  }
}

/** Every kind of row, with twice `plays` more, in several files of the journal. */
export function makeFolder(folder: string, plays: number): Lines {
  fromFixture(folder, 'history-v2.sqlite')
  return inFolder(folder, (store) => {
    addDailies(store, 0, plays)
    fillOtherTables(store)
    addDailies(store, plays, plays)
    return linesOf(store)
  })
}
