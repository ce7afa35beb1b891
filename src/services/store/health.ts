import { closeSync, openSync, readSync, statSync } from 'node:fs'
import { problemOf, ProblemError } from '../problem-error'
import { isSound, valueIn } from './lines'
import { APPLICATION_ID, FORMAT, migrate, versionOf } from './migrations'
import { olderContents } from './older-formats'
import { asStored, closing, IN_MEMORY, Store } from './store'

export type Health = 'sound' | 'blank' | 'newer' | 'damaged'

const HEADER_BYTES = 100
const SCHEMA = `SELECT json_array(type, name, tbl_name, sql) FROM sqlite_schema`

/** Every table and index must be as the migrations make it. More of them do no harm. */
function hasItsSchema(store: Store): boolean {
  const found = new Set(store.column(SCHEMA))
  return closing(new Store(IN_MEMORY), (model) => {
    migrate(model)
    return model.column(SCHEMA).every((entry) => found.has(entry))
  })
}

/** A flipped version number would have a migration drop tables that it never read. */
function isWholeInOlderFormat(store: Store): boolean {
  const tables = ['plays', 'lists', 'settings', ...(versionOf(store) > 1 ? ['records', 'state'] : [])]
  for (const table of tables) store.all(`SELECT * FROM ${table} LIMIT 1`)
  return olderContents(store).unsound.length === 0
}

/** A line names its own row. */
function hasSoundRows(store: Store, table: string, keys: string[]): boolean {
  for (const { line, ...row } of store.each<Record<string, string>>(`SELECT line, ${keys} FROM ${table}`)) {
    if (!isSound(line)) return false
    const named = valueIn<Record<string, string>>(line)
    if (keys.some((key) => asStored(named[key]) !== row[key])) return false
  }
  return true
}

/** Reads every page, and every row that isn't derived. */
export function isIntact(store: Store): boolean {
  if (store.column('PRAGMA integrity_check(1)')[0] !== 'ok') return false
  if (versionOf(store) < FORMAT) return isWholeInOlderFormat(store)
  return (
    hasItsSchema(store) &&
    hasSoundRows(store, 'records', ['kind', 'id']) &&
    hasSoundRows(store, 'state', ['name', 'key'])
  )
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
  return header.readInt32BE(68) === APPLICATION_ID && header.readInt32BE(60) > FORMAT
}

/** SQLite would take a changed write version for a file that may only be read. */
function hasOddHeader(path: string): boolean {
  const header = headerOf(path)
  return header[18] > 2 || header[18] !== header[19]
}

function examine(store: Store, thorough: boolean): Health {
  const version = versionOf(store)
  if (version > FORMAT) return 'newer'
  if (store.column('SELECT 1 FROM sqlite_schema').length === 0) return version === 0 ? 'blank' : 'damaged'
  if (store.column('PRAGMA application_id')[0] !== APPLICATION_ID || version < 1) return 'damaged'
  // A migration takes what it finds for right.
  return (thorough || version < FORMAT ? isIntact : hasItsSchema)(store) ? 'sound' : 'damaged'
}

/** A garbled header, schema or number surfaces as a plain SQL error, or as one of range. */
function showsDamage(error: unknown): boolean {
  return ['storeDamaged', 'unexpected'].includes(problemOf(error, '').code)
}

export function requireIntact(store: Store): void {
  try {
    if (store.read(() => isIntact(store))) return
  } catch (error) {
    if (!showsDamage(error)) throw error
  }
  throw new ProblemError({ code: 'storeDamaged', path: store.path })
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
