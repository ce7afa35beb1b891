import * as v from 'valibot'
import { lineOf, valueIn, verified } from './lines'
import type { Store } from './store'

/** Something small that outlives a restart, but stays on this computer and is in no backup. */
export interface State<Value> {
  name: string
  schema: v.GenericSchema<unknown, Value>
}

export interface StateRow {
  name: string
  key: string
  value?: unknown
}

/** A value that another version wrote, and that this one doesn't understand, counts as none. */
export function readState<Value>(store: Store, { name, schema }: State<Value>, key = ''): Value | undefined {
  const [line] = store.column<string>('SELECT line FROM state WHERE name = ? AND key = ?', name, key)
  const read = line !== undefined && v.safeParse(schema, valueIn<StateRow>(verified(store, line)).value)
  return read && read.success ? read.output : undefined
}

export function putState(store: Store, { name, key, value }: StateRow): void {
  if (value === undefined) store.run('DELETE FROM state WHERE name = ? AND key = ?', name, key)
  else store.run('INSERT OR REPLACE INTO state VALUES (?, ?, ?)', name, key, lineOf({ name, key, value }))
}

/** `undefined` deletes it. State with a `key`, such as a play's id, goes with a reset. */
export function writeState<Value>(
  store: Store,
  { name }: State<Value>,
  value: NoInfer<Value> | undefined,
  key = '',
): void {
  putState(store, { name, key, value })
}

export function deleteKeyedState(store: Store): void {
  store.exec(`DELETE FROM state WHERE key != ''`)
}
