import { closeSync, openSync, readSync } from 'node:fs'
import { problemOf } from '../problem-error'
import { APPLICATION_ID, MIGRATIONS, versionOf } from './migrations'
import { hasChangedRow, TABLES } from './rows'
import { closing, Store } from './store'

export type Health = 'sound' | 'blank' | 'newer' | 'damaged'

/** Reads every page and every record. */
export function isIntact(store: Store): boolean {
  if (store.column('PRAGMA integrity_check(1)')[0] !== 'ok') return false
  if (versionOf(store) > 1) return !TABLES.some((table) => hasChangedRow(store, table))
  return store.column('SELECT 1 FROM plays WHERE NOT json_valid(record) LIMIT 1').length === 0
}

/** Spares a newer file even the side files that SQLite leaves when it only reads. */
function headerSaysNewer(path: string): boolean {
  const header = Buffer.alloc(100)
  const descriptor = openSync(path, 'r')
  try {
    readSync(descriptor, header)
  } finally {
    closeSync(descriptor)
  }
  return header.readInt32BE(68) === APPLICATION_ID && header.readInt32BE(60) > MIGRATIONS.length
}

function examine(store: Store, thorough: boolean): Health {
  if (versionOf(store) > MIGRATIONS.length) return 'newer'
  if (store.column('SELECT 1 FROM sqlite_schema').length === 0) return 'blank'
  if (store.column('PRAGMA application_id')[0] !== APPLICATION_ID || versionOf(store) < 1) return 'damaged'
  return !thorough || isIntact(store) ? 'sound' : 'damaged'
}

/** Changes nothing. Call it with no connection open: closing the file would drop this process's locks. */
export function healthOf(path: string, thorough: boolean): Health {
  if (headerSaysNewer(path)) return 'newer'
  try {
    return closing(new Store(path, { readOnly: true }), (store) => store.read(() => examine(store, thorough)))
  } catch (error) {
    const { code } = problemOf(error, path)
    // A garbled header or schema surfaces as a plain SQL error.
    if (code === 'storeDamaged' || Object(error).errcode === 1) return 'damaged'
    throw error
  }
}
