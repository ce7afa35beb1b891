import { workerData } from 'node:worker_threads'
import type { ImportReport } from '../../bridge/calls/backup'
import type { Day } from '../../domain/days'
import type { Claim } from '../../domain/other-results/senders'
import type { Store } from '../store/store'
import { writeWhole } from '../whole-file'
import { offer, type Places } from './thread'

/*
 * The thread for work that grows with a file or with the history. It has a second connection to the database: SQLite's
 * calls block, so on the services' own connection an import of many seconds would freeze every screen for that long.
 *
 * A job's code loads when it is first needed. So a thread that only reads a chat never loads SQLite, and can be ended
 * at any moment.
 */

/** What this thread tells the services. */
export interface ReadingProgress {
  progress(done: number): void
}

type Job<Input extends unknown[], Output> = (store: Store, ...input: Input) => Output

const { folder }: Places = workerData

const backups = (): Promise<typeof import('../backup')> => import('../backup')
const chats = (): Promise<typeof import('../other-results/open-reading')> =>
  import('../other-results/open-reading')
const checks = (): Promise<typeof import('../store/checked-snapshot')> => import('../store/checked-snapshot')

/** A connection lasts for one job, so that none is open when a damaged file has to be moved. */
function connected<Input extends unknown[], Output>(
  load: () => Promise<Job<Input, Output>>,
): (...input: Input) => Promise<Awaited<Output>> {
  return async (...input): Promise<Awaited<Output>> => {
    const [job, { connect }] = await Promise.all([load(), import('../store/store')])
    const store = connect(folder)
    try {
      return await job(store, ...input)
    } finally {
      store.close()
    }
  }
}

/** A backup of a damaged database could lack plays, and look whole. */
function checked<Input extends unknown[], Output>(
  load: () => Promise<Job<Input, Output>>,
): (...input: Input) => Promise<Awaited<Output>> {
  return connected(async () => {
    const [job, { requireIntact }] = await Promise.all([load(), checks()])
    return (store, ...input: Input) => (requireIntact(store), job(store, ...input))
  })
}

const historyJobs = {
  history: connected(async () => (await import('../store/history-page')).historyPage),
  progress: connected(async () => (await import('../progress-view')).progressOf),
  checkAndSnapshot: connected(async () => (await checks()).checkAndSnapshot),
  exportHistory: checked(async () => (await backups()).exportOf),
  resetHistory: checked(async () => (await backups()).resetHistory),
  undoReset: connected(async () => (await backups()).undoReset),
  async importBackup(bytes: Uint8Array): Promise<ImportReport> {
    const { mergeBackup, backupIn } = await backups()
    return connected(async () => mergeBackup)(await backupIn(bytes))
  },
  backUpPlayer: async (home: string, theirs: string): Promise<string> =>
    (await import('../players/back-up')).backUpPlayer(home, theirs),
}

const onProgress = (done: number): void => void services.progress.asEvent(done)

const chatJobs = {
  opensResults: async (opening: Uint8Array, today: Day) => (await chats()).opensResults(opening, today),
  ownBatchIn: async (text: string, today: Day, ownNames: string[]) =>
    (await chats()).ownBatchIn(text, today, ownNames),
  openChat: async (bytes: Uint8Array, today: Day) => (await chats()).openFile(bytes, { today, onProgress }),
  reopenChat: async (today: Day, encoding: string) =>
    (await chats()).reopenFile({ today, encoding, onProgress }),
  openPaste: async (text: string, today: Day) => (await chats()).openPaste(text, today),
  pickableShares: async () => (await chats()).pickableShares(),
  claimedBatch: async (claim: Claim) => (await chats()).claimedBatch(claim),
}

const jobs = {
  ...historyJobs,
  ...chatJobs,
  readList: async (...input: Parameters<typeof import('../list-reader').readList>) =>
    (await import('../list-reader')).readList(...input),
  writeWhole,
}

export type FileJobs = typeof jobs

const services = offer<ReadingProgress>(jobs, folder)
