import { LISTS } from './lists'
import type { Store } from './store'

/** Changes whenever another connection has written. */
export function outsideRevision(store: Store): number {
  return store.column<number>('PRAGMA data_version')[0]
}

/** Changes with every write, by this connection or by another. */
export function revisionOf(store: Store): string {
  return [outsideRevision(store), store.column('SELECT total_changes()')].join()
}

/** Changes whenever one of the player's lists does. It reads none of them, which could take a second. */
export function listsRevision(store: Store): string {
  return store.column('SELECT change FROM records WHERE kind = ? ORDER BY id', LISTS.list).join()
}
