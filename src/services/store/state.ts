import * as v from 'valibot'
import { putRow, rowsOf } from './rows'
import type { Store } from './store'

/** Something small that outlives a restart but is in no backup, such as the hints that were given. */
export interface State<Value> {
  name: string
  schema: v.GenericSchema<unknown, Value>
}

/** A value that another version wrote, and that this one doesn't understand, counts as none. */
export function readState<Value>(store: Store, { name, schema }: State<Value>, key = ''): Value | undefined {
  const [row] = rowsOf<{ value: string }>(store, 'state', 'WHERE name = ? AND key = ?', name, key)
  const read = row && v.safeParse(schema, JSON.parse(row.value))
  return read?.success ? read.output : undefined
}

/** `undefined` deletes it. State with a `key`, such as a play's id, goes with a reset. */
export function writeState<Value>(
  store: Store,
  { name }: State<Value>,
  value: NoInfer<Value> | undefined,
  key = '',
): void {
  if (value === undefined) store.run('DELETE FROM state WHERE name = ? AND key = ?', name, key)
  else putRow(store, 'state', [name, key, JSON.stringify(value)])
}
