import type { Store } from './store'

/** Changes whenever another connection has written. */
export function outsideRevision(store: Store): number {
  return store.column<number>('PRAGMA data_version')[0]
}

/** Changes with every write, by this connection or by another. */
export function revisionOf(store: Store): string {
  return [outsideRevision(store), store.column('SELECT total_changes()')].join()
}
