import { mkdirSync, statSync } from 'node:fs'
import type { Recovery } from '../../bridge/calls/backup'
import { problemOf, ProblemError } from '../problem-error'
import { healthOf, type Health } from './health'
import { migrate } from './migrations'
import { completeRecovery, restoreSnapshot } from './recovery'
import { snapshotsIn } from './snapshots'
import { connect, databasePath, type Store } from './store'

/** Up to this size, checking every page is too quick to notice. */
const SMALL_BYTES = 500_000
const WAL_ATTEMPTS = 200

export interface Opened {
  store: Store
  recovery?: Recovery
}

function diagnose(path: string, thorough: boolean): Health {
  const [logged, size] = [`${path}-wal`, path].map((file) => statSync(file, { throwIfNoEntry: false })?.size)
  if (size) return healthOf(path, thorough || size <= SMALL_BYTES)
  // SQLite would delete the log of an emptied or missing file, and the latest plays with it.
  return logged ? 'damaged' : 'blank'
}

/** SQLite doesn't wait its turn for this switch, and two processes can be making the file at once. */
function useWriteAheadLog(store: Store, attempts = WAL_ATTEMPTS): void {
  try {
    store.exec('PRAGMA journal_mode = WAL')
  } catch (error) {
    if (attempts === 0 || problemOf(error, store.path).code !== 'storeBusy') throw error
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 10)
    useWriteAheadLog(store, attempts - 1)
  }
}

/**
 * Opens the folder's database, making, restoring or migrating it as needed.
 * Unless `thorough`, a large file has only its header and schema checked here.
 */
export function openStore(folder: string, { thorough = true } = {}): Opened {
  const path = databasePath(folder)
  mkdirSync(folder, { recursive: true })
  const hadSnapshots = snapshotsIn(folder).length > 0
  const health = diagnose(path, thorough)
  if (health === 'newer') throw new ProblemError({ code: 'storeNewer', path })
  const lost = health === 'damaged' || (health === 'blank' && hadSnapshots)
  const restored = lost ? restoreSnapshot(folder) : undefined
  const store = connect(folder)
  try {
    useWriteAheadLog(store)
    migrate(store)
    return { store, recovery: restored && completeRecovery(store, restored) }
  } catch (error) {
    store.close()
    throw error
  }
}
