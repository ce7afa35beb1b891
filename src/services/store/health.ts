import { closeSync, openSync, readSync, statSync } from 'node:fs'
import { problemOf } from '../problem-error'
import { playIn } from './contents'
import { APPLICATION_ID, MIGRATIONS, versionOf } from './migrations'
import { hasChangedRow, TABLES } from './rows'
import { closing, Store } from './store'

export type Health = 'sound' | 'blank' | 'newer' | 'damaged'

const HEADER_BYTES = 100
const SCHEMA = `SELECT json_array(type, name, tbl_name, sql) FROM sqlite_schema`

/** Every table and index must be as the migrations make it. More of them do no harm. */
function hasItsSchema(store: Store): boolean {
  const found = new Set(store.column(SCHEMA))
  return closing(new Store(':memory:'), (model) => {
    for (const step of MIGRATIONS.slice(0, versionOf(store))) step(model)
    return model.column(SCHEMA).every((entry) => found.has(entry))
  })
}

/** Reads every page and every row. Version 1 has no checksums, so its plays are replayed instead. */
export function isIntact(store: Store): boolean {
  if (!hasItsSchema(store) || store.column('PRAGMA integrity_check(1)')[0] !== 'ok') return false
  if (versionOf(store) > 1) return !TABLES.some((table) => hasChangedRow(store, table))
  return store.column<string>('SELECT record FROM plays').every((record) => playIn(record))
}

function headerOf(path: string): Buffer {
  const header = Buffer.alloc(HEADER_BYTES)
  if (!statSync(path, { throwIfNoEntry: false })) return header
  const descriptor = openSync(path, 'r')
  try {
    readSync(descriptor, header)
  } finally {
    closeSync(descriptor)
  }
  return header
}

/** Spares a newer file even the side files that SQLite leaves when it only reads. */
export function headerSaysNewer(path: string): boolean {
  const header = headerOf(path)
  return header.readInt32BE(68) === APPLICATION_ID && header.readInt32BE(60) > MIGRATIONS.length
}

/** SQLite would take a changed write version for a file that may only be read. */
function hasOddHeader(path: string): boolean {
  const header = headerOf(path)
  return header[18] > 2 || header[18] !== header[19]
}

function examine(store: Store, thorough: boolean): Health {
  const version = versionOf(store)
  if (version > MIGRATIONS.length) return 'newer'
  if (store.column('SELECT 1 FROM sqlite_schema').length === 0) return version === 0 ? 'blank' : 'damaged'
  if (store.column('PRAGMA application_id')[0] !== APPLICATION_ID || version < 1) return 'damaged'
  // A migration takes what it finds for right.
  return (thorough || version < MIGRATIONS.length ? isIntact : hasItsSchema)(store) ? 'sound' : 'damaged'
}

/** A garbled header, schema or number surfaces as a plain SQL error, or as one of range. */
export function showsDamage(error: unknown): boolean {
  return ['storeDamaged', 'unexpected'].includes(problemOf(error, '').code)
}

/** Changes nothing. Call it with no connection open: closing the file would drop this process's locks. */
export function healthOf(path: string, thorough: boolean): Health {
  if (headerSaysNewer(path)) return 'newer'
  if (hasOddHeader(path)) return 'damaged'
  try {
    return closing(new Store(path, { readOnly: true }), (store) => store.read(() => examine(store, thorough)))
  } catch (error) {
    if (showsDamage(error)) return 'damaged'
    throw error
  }
}
