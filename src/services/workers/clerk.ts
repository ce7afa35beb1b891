import { workerData } from 'node:worker_threads'
import { exportHistory, mergeBackup, readBackup, resetHistory } from '../backup'
import { progressOf, statsOf } from '../figures'
import { readList } from '../list-reader'
import { historyPage } from '../store/queries'
import { closing, connect, type Store } from '../store/store'
import { checkAndSnapshot } from '../store/upkeep'
import { offer, type Places } from './remote'

/* The work that grows with the history or with a file, away from the thread that answers guesses. */

const { folder }: Places = workerData

/** A connection lasts for one job, so that none is open when a damaged file has to be moved. */
function connected<Input extends unknown[], Output>(
  job: (store: Store, ...input: Input) => Output,
): (...input: Input) => Output {
  return (...input) => closing(connect(folder), (store) => job(store, ...input))
}

const jobs = {
  stats: connected(statsOf),
  progress: connected(progressOf),
  history: connected(historyPage),
  exportHistory: connected(exportHistory),
  importBackup: connected((store, path: string) => mergeBackup(store, readBackup(path))),
  resetHistory: connected(resetHistory),
  checkAndSnapshot: connected(checkAndSnapshot),
  readList,
}

export type ClerkJobs = typeof jobs

offer(jobs, folder)
