import { workerData } from 'node:worker_threads'
import type { ImportReport } from '../../bridge/calls/backup'
import type { Day } from '../../domain/days'
import type { Claim } from '../../domain/other-results/senders'
import type { Export } from '../backup/export'
import type { Player } from '../players/folders'
import type { Store } from '../store/store'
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

const exporting = (): Promise<typeof import('../backup/export')> => import('../backup/export')
const resets = (): Promise<typeof import('../backup/reset')> => import('../backup/reset')
const sharing = (): Promise<typeof import('../sharing/exchange')> => import('../sharing/exchange')
const mending = (): Promise<typeof import('../store/mending')> => import('../store/mending')
const results = (): Promise<typeof import('../other-results/stored')> => import('../other-results/stored')
const chats = (): Promise<typeof import('../other-results/open-reading')> =>
  import('../other-results/open-reading')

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
    const [job, { requireIntact }] = await Promise.all([load(), import('../store/health')])
    return (store, ...input: Input) => (requireIntact(store), job(store, ...input))
  })
}

const historyJobs = {
  history: connected(async () => (await import('../store/history-page')).historyPage),
  progress: connected(async () => (await import('../stats-views')).progressOf),
  checkWhole: connected(async () => (await mending()).checkWhole),
  tidyJournal: connected(async () => (await mending()).tidyJournal),
  exchange: connected(async () => (await sharing()).exchange),
  lookInto: connected(async () => (await import('../sharing/survey')).lookInto),
  exportHistory: checked(async () => (await exporting()).exportOf),
  async exportUnwritable(format: 'json' | 'csv'): Promise<Export> {
    const [{ exportOf }, { copyInMemory }] = await Promise.all([exporting(), import('../store/open')])
    const copy = copyInMemory(folder)
    try {
      return exportOf(copy, format)
    } finally {
      copy.close()
    }
  },
  writeExport: async (path: string, exported: Export) => (await exporting()).writeExport(path, exported),
  resetHistory: checked(async () => (await resets()).resetHistory),
  previewResults: connected(async () => (await results()).previewResults),
  addResults: connected(async () => (await results()).addResults),
  undoResults: connected(async () => (await results()).undoChange),
  undoReset: connected(async () => (await resets()).undoReset),
  async importBackup(bytes: Uint8Array): Promise<ImportReport> {
    const { mergeBackup, readBackup } = await import('../backup/import')
    return connected(async () => mergeBackup)(await readBackup(bytes))
  },
  removePlayer: async (home: string, player: Player) =>
    (await import('../players/remove')).removePlayer(home, player),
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
  claimedBatch: async (claim: Claim, friends?: string[]) => (await chats()).claimedBatch(claim, friends),
}

const jobs = {
  ...historyJobs,
  ...chatJobs,
  readList: async (...input: Parameters<typeof import('../list-reader').readList>) =>
    (await import('../list-reader')).readList(...input),
}

export type FileJobs = typeof jobs

const services = offer<ReadingProgress>(jobs, folder)
