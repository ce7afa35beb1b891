import { workerData } from 'node:worker_threads'
import type { ImportReport } from '../../bridge/calls/backup'
import type { Moment } from '../../domain/days'
import type { readList } from '../list-reader'
import { historyPage } from '../store/history-page'
import { closing, connect, type Store } from '../store/store'
import { checkAndSnapshot, requireIntact } from '../store/checked-snapshot'
import { offer, type Places } from './worker-client'

/* The work that grows with the history or with a file, away from the thread that answers guesses. */

const { folder }: Places = workerData

/** A connection lasts for one job, so that none is open when a damaged file has to be moved. */
function connected<Input extends unknown[], Output>(
  job: (store: Store, ...input: Input) => Output,
): (...input: Input) => Output {
  return (...input) => closing(connect(folder), (store) => job(store, ...input))
}

/** A backup of a damaged database could lack plays, and look whole. */
function checked<Input extends unknown[], Output>(
  job: (store: Store, ...input: Input) => Output,
): (...input: Input) => Output {
  return connected((store, ...input) => (requireIntact(store), job(store, ...input)))
}

/** The readers and writers of files are most of this thread's code, and the history shouldn't wait for them. */
const backups = (): Promise<typeof import('../backup')> => import('../backup')

const jobs = {
  history: connected(historyPage),
  checkAndSnapshot: connected(checkAndSnapshot),
  exportHistory: async (path: string): Promise<number> => checked((await backups()).exportHistory)(path),
  resetHistory: async (at: Moment): Promise<string> => checked((await backups()).resetHistory)(at),
  backUpPlayer: async (home: string, theirs: string): Promise<string> =>
    (await import('../players/back-up')).backUpPlayer(home, theirs),
  undoReset: async (name: string): Promise<ImportReport> => connected((await backups()).undoReset)(name),
  async importBackup(path: string): Promise<ImportReport> {
    const { mergeBackup, readBackup } = await backups()
    return connected(mergeBackup)(readBackup(path))
  },
  readList: async (...input: Parameters<typeof readList>): Promise<ReturnType<typeof readList>> =>
    (await import('../list-reader')).readList(...input),
}

export type HistoryJobs = typeof jobs

offer(jobs, folder)
