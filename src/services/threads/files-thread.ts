import { workerData } from 'node:worker_threads'
import type { ImportReport } from '../../bridge/calls/backup'
import type { ReadingView } from '../../bridge/calls/results'
import type { Shared } from '../../domain/other-results/findings'
import type { Sharer } from '../../domain/other-results/sharers'
import type { Reading } from '../other-results/read'
import { ProblemError } from '../problem-error'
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
const LISTED_PEOPLE = 1000

const backups = (): Promise<typeof import('../backup')> => import('../backup')
const chats = (): Promise<typeof import('../other-results/read')> => import('../other-results/read')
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

/** Those of the latest reading, until the player has said who they are. They end with the thread. */
let sharers: Sharer[] = []

function keep(reading: Reading): ReadingView {
  if (reading.kind === 'totals') return reading
  sharers = reading.sharers
  const people = sharers.slice(0, LISTED_PEOPLE).map(({ name, count }) => ({ name, count }))
  return { kind: 'results', people, unlisted: sharers.length - people.length }
}

const plain = ({ results, skipped }: Sharer): Shared => ({ results, skipped })

const chatJobs = {
  opensResults: async (opening: Uint8Array) => (await chats()).opensResults(opening),
  async readChat({ buffer, byteOffset, length }: Uint8Array): Promise<ReadingView> {
    const bytes = Buffer.from(buffer, byteOffset, length)
    return keep(await (await chats()).readBytes(bytes, (done) => void services.progress.asEvent(done)))
  },
  readPaste: async (text: string): Promise<ReadingView> => keep((await chats()).readText(text)),
  sharedBy(name: string): Shared {
    const sharer = sharers.find((candidate) => candidate.name === name)
    if (!sharer) throw new ProblemError({ code: 'readingGone' })
    return plain(sharer)
  },
  /** The results in a text, unless there is something to ask first: whose they are, or the day of totals. */
  async unquestioned(text: string): Promise<Shared | null> {
    const reading = (await chats()).readText(text)
    return reading.kind === 'results' && reading.sharers.length === 1 ? plain(reading.sharers[0]) : null
  },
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
