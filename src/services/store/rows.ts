import { ProblemError } from '../problem-error'
import { asStored, type SqlValue, type Store } from './store'

/** For each table, the columns that its `sum` covers. The order is part of the format. */
export const COLUMNS = {
  plays: ['id', 'record'],
  lists: ['id', 'name', 'length', 'size', 'bundled', 'words', 'extras'],
  settings: ['name', 'value'],
  records: ['kind', 'id', 'record'],
  state: ['name', 'key', 'value'],
  reviews: ['id', 'judge', 'skill', 'luck', 'detail'],
  summaries: [
    ...['at_ms', 'id', 'game', 'series', 'strictness', 'mode', 'day', 'level', 'rival', 'outcome', 'turns'],
    ...['helped', 'left_out', 'opening', 'duration_ms', 'played_on', 'counted', 'words'],
  ],
} as const

export type Table = keyof typeof COLUMNS
export const TABLES = Object.keys(COLUMNS) as Table[]

/** A row of format version 1 has no `sum`. */
export type Row = Record<string, SqlValue | undefined>

/** Lets a salvage tell a checksum from whatever else may follow a record in a file's bytes. */
export const SUM_MARK = '#'
export const SUM_LENGTH = 9

const FNV = { start: 0x811c9dc5, prime: 0x01000193, separator: 0x10000 }

/** 32-bit FNV-1a over UTF-16 units. Each step is one to one, so any one changed character changes it. */
export function checksumOf(values: readonly SqlValue[]): string {
  let hash = FNV.start
  for (const value of values) {
    const text = String(value)
    for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), FNV.prime)
    hash = Math.imul(hash ^ FNV.separator, FNV.prime)
  }
  return SUM_MARK + (hash >>> 0).toString(16).padStart(SUM_LENGTH - 1, '0')
}

const INSERTS = Object.fromEntries(
  TABLES.map((table) => {
    const places = '?, '.repeat(COLUMNS[table].length)
    return [table, `INSERT OR REPLACE INTO ${table} (${COLUMNS[table].join()}, sum) VALUES (${places}?)`]
  }),
)

/** The only way to write a row. `values` are in the order of `COLUMNS`. */
export function putRow(store: Store, table: Table, values: readonly SqlValue[]): void {
  const stored = values.map(asStored)
  store.run(INSERTS[table], ...stored, checksumOf(stored))
}

export function valuesIn(table: Table, row: Row): SqlValue[] {
  return COLUMNS[table].map((name) => row[name] ?? null)
}

export function isSound(table: Table, row: Row): boolean {
  return row.sum === undefined || row.sum === checksumOf(valuesIn(table, row))
}

export function verified<Found extends Row>(store: Store, table: Table, row: Found): Found {
  if (!isSound(table, row)) throw new ProblemError({ code: 'storeDamaged', path: store.path })
  return row
}

/** Whole rows, each checked against its checksum. */
export function rowsOf<Found extends Row>(
  store: Store,
  table: Table,
  clauses = '',
  ...values: SqlValue[]
): Found[] {
  const rows = store.all<Found>(`SELECT * FROM ${table} ${clauses}`, ...values)
  return rows.map((row) => verified(store, table, row))
}

function sumInSql(store: Store, table: Table): string {
  store.define('checksum', (...values) => checksumOf(values))
  return `checksum(${COLUMNS[table].join()})`
}

export function hasChangedRow(store: Store, table: Table): boolean {
  return store.column(`SELECT 1 FROM ${table} WHERE sum != ${sumInSql(store, table)} LIMIT 1`).length > 0
}

/** For a migration: takes the table's rows as they stand to be right. */
export function sumAllRows(store: Store, table: Table): void {
  store.exec(`UPDATE ${table} SET sum = ${sumInSql(store, table)}`)
}
