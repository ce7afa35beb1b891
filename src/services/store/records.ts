import type * as v from 'valibot'
import { putRow, rowsOf } from './rows'
import type { Store } from './store'

/** A kind of record that is kept as safely as plays are. Each is listed in `RECORD_KINDS`. */
export interface RecordKind<Value> {
  /** The name of its list at the top of a backup. It is released with the first such backup. */
  list: string
  /** Its output is plain JSON, and passes it again. */
  schema: v.GenericSchema<unknown, Value>
  idOf(value: Value): string
  /** Whether `copy` replaces `kept`, which has the same id. It doesn't if they are equal. */
  wins(copy: Value, kept: Value): boolean
}

export interface MergeReport {
  added: number
  updated: number
  unchanged: number
}

/** Sorts after every other character. */
const LAST = '\u{10ffff}'

function valuesOf<Value>(store: Store, clauses: string, ...values: string[]): Value[] {
  const rows = rowsOf<{ record: string }>(store, 'records', `WHERE kind = ? AND ${clauses}`, ...values)
  return rows.map(({ record }) => JSON.parse(record).value)
}

export function findRecord<Value>(store: Store, kind: RecordKind<Value>, id: string): Value | undefined {
  return valuesOf<Value>(store, 'id = ?', kind.list, id)[0]
}

/** In the order of their ids, as text. */
export function recordsOf<Value>(store: Store, kind: RecordKind<Value>, idPrefix = ''): Value[] {
  return valuesOf(store, 'id BETWEEN ? AND ? ORDER BY id', kind.list, idPrefix, idPrefix + LAST)
}

export function saveRecord<Value>(store: Store, kind: RecordKind<Value>, value: Value): void {
  // The record names its kind, so that a salvage knows it from its bytes alone.
  putRow(store, 'records', [kind.list, kind.idOf(value), JSON.stringify({ kind: kind.list, value })])
}

export function mergeRecords<Value>(
  store: Store,
  kind: RecordKind<Value>,
  values: readonly Value[],
): MergeReport {
  const report = { added: 0, updated: 0, unchanged: 0 }
  store.write(() => {
    for (const value of values) {
      const kept = findRecord(store, kind, kind.idOf(value))
      const isTaken = kept === undefined || kind.wins(value, kept)
      report[isTaken ? (kept === undefined ? 'added' : 'updated') : 'unchanged']++
      if (isTaken) saveRecord(store, kind, value)
    }
  })
  return report
}

export function removeRecords<Value>(store: Store, kind: RecordKind<Value>, ids: readonly string[]): void {
  store.write(() => {
    for (const id of ids) store.run('DELETE FROM records WHERE kind = ? AND id = ?', kind.list, id)
  })
}
