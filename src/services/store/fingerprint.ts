import type { Store } from './store'

/** Every change to a play moves its touch. The rest is compared by its checksums. */
const FINGERPRINT = `SELECT json_array(
  (SELECT json_array(touch, sum) FROM plays ORDER BY touch DESC LIMIT 1), (SELECT count(*) FROM plays),
  (SELECT group_concat(sum ORDER BY id) FROM lists), (SELECT group_concat(sum ORDER BY name) FROM settings),
  (SELECT group_concat(sum) FROM records), (SELECT value FROM state WHERE name = 'generation'))`

/** Differs whenever there is something new for a snapshot to keep. */
export function fingerprintOf(store: Store): string {
  return store.column<string>(FINGERPRINT)[0]
}
