import { existsSync, mkdirSync, statSync } from 'node:fs'
import type { Recovery } from '../../bridge/calls/backup'
import { attempt } from '../attempt'
import { problemOf, ProblemError } from '../problem-error'
import { catchUp } from './catch-up'
import { headerSaysNewer, healthOf, type Health } from './health'
import { whileLocked } from './lock'
import { migrate, versionOf } from './migrations'
import {
  completeRecovery,
  finishMoving,
  isRecovering,
  newestSoundSnapshot,
  restore,
  setAside,
} from './recovery'
import { snapshotsIn } from './snapshots'
import { closing, connect, databasePath, Store } from './store'
import { hasBrokenLog } from './write-ahead-log'

/** Up to this size, checking every page is too quick to notice. */
const SMALL_BYTES = 500_000

export interface Opened {
  store: Store
  recovery?: Recovery
}

/** A kill during the switch to the write-ahead log leaves a journal, which a reader may not roll back. */
function rollBackJournal(path: string): void {
  if (existsSync(`${path}-journal`)) attempt(() => closing(new Store(path), versionOf))
}

function diagnose(path: string, thorough: boolean): Health {
  const [logged, size] = [`${path}-wal`, path].map((file) => statSync(file, { throwIfNoEntry: false })?.size)
  // SQLite would delete the log of an emptied or missing file, and the latest plays with it.
  if (!size) return logged ? 'damaged' : 'blank'
  if (hasBrokenLog(path)) return 'damaged'
  rollBackJournal(path)
  return healthOf(path, thorough || size <= SMALL_BYTES)
}

function ready(folder: string, mend: (store: Store) => Recovery | undefined): Opened {
  const store = connect(folder)
  try {
    store.exec('PRAGMA journal_mode = WAL')
    migrate(store)
    return { store, recovery: mend(store) }
  } catch (error) {
    store.close()
    throw error
  }
}

/** `health` is that of the file now in place: after an attempt that was stopped, it is the restored one. */
function recover(folder: string, health: Health): Opened {
  if (health === 'damaged' || !isRecovering(folder)) setAside(folder)
  const snapshot = newestSoundSnapshot(folder)
  if (snapshot && health !== 'sound') restore(snapshot, folder)
  return ready(folder, (store) => completeRecovery(store, folder, snapshot))
}

function sayingWhatStops<Value>(folder: string, recovery: () => Value): Value {
  try {
    return recovery()
  } catch (error) {
    const { code: cause } = problemOf(error, folder)
    if (cause !== 'diskFull' && cause !== 'diskError' && cause !== 'readOnly') throw error
    throw new ProblemError({ code: 'recoveryStopped', cause, path: folder })
  }
}

function openLocked(folder: string, thorough: boolean): Opened {
  const [path, resumes] = [databasePath(folder), isRecovering(folder)]
  const examine = (): Health => {
    finishMoving(folder)
    return diagnose(path, thorough || resumes)
  }
  const health = resumes ? sayingWhatStops(folder, examine) : examine()
  if (health === 'newer') throw new ProblemError({ code: 'storeNewer', path })
  const isLost = health === 'damaged' || (health === 'blank' && snapshotsIn(folder).length > 0)
  return resumes || isLost ? sayingWhatStops(folder, () => recover(folder, health)) : ready(folder, catchUp)
}

/**
 * Opens the folder's database, making, mending or migrating it as needed, while any other process waits.
 * Unless `thorough`, a large file has only its header and schema checked here.
 */
export function openStore(folder: string, { thorough = true } = {}): Opened {
  const path = databasePath(folder)
  mkdirSync(folder, { recursive: true })
  if (headerSaysNewer(path)) throw new ProblemError({ code: 'storeNewer', path })
  return whileLocked(folder, () => openLocked(folder, thorough))
}
