import type { Store } from './store'

/** Everything but the lists, the settings and the state that is about no play. */
export function deleteHistory(store: Store): void {
  for (const table of ['plays', 'summaries', 'reviews', 'records']) store.exec(`DELETE FROM ${table}`)
  store.exec(`DELETE FROM state WHERE key != ''`)
}
