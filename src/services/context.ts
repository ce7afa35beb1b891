import type { Settings } from '../bridge/schemas'
import { Plays } from './plays'
import { Clock } from './clock'
import { WordLists } from './word-lists'
import { StoreConnection } from './store/connection'
import { findList } from './store/lists'
import { ProblemError } from './problem-error'
import type { HistoryJobs } from './workers/history-worker'
import spawnHistoryWorker from './workers/history-worker?nodeWorker'
import type { CoachJobs } from './workers/coach-worker'
import spawnCoachWorker from './workers/coach-worker?nodeWorker'
import { WorkerClient, type Places } from './workers/worker-client'

/** What only the desktop app can do. A dialog gives `undefined` when it is dismissed. */
export interface Desktop {
  pickFile(kind: 'backup' | 'list'): Promise<string | undefined>
  pickSavePath(suggestedName: string, format: 'json' | 'csv'): Promise<string | undefined>
  reveal(path: string): void
  quit(): void
  applySettings(settings: Settings): void
}

export interface Surroundings extends Places {
  version: string
  desktop?: Desktop
}

const HISTORY_IDLE_MS = 30_000
const COACH_IDLE_MS = 300_000

/** The parts that the handlers share. */
export class Context {
  readonly clock = new Clock()
  readonly connection: StoreConnection
  readonly wordLists: WordLists
  readonly plays: Plays
  readonly historyWorker: WorkerClient<HistoryJobs>
  /** A second historyWorker, so that a snapshot never keeps the statistics waiting. */
  readonly snapshotWorker: WorkerClient<HistoryJobs>
  readonly coach: WorkerClient<CoachJobs>

  constructor(readonly surroundings: Surroundings) {
    const { folder, resources } = surroundings
    const options = { workerData: { folder, resources } }
    this.connection = new StoreConnection(folder)
    this.wordLists = new WordLists(resources, (id) => findList(this.connection.store, id))
    this.plays = new Plays(this.connection, this.wordLists, this.clock)
    this.historyWorker = new WorkerClient(() => spawnHistoryWorker(options), HISTORY_IDLE_MS)
    this.snapshotWorker = new WorkerClient(() => spawnHistoryWorker(options), 0)
    this.coach = new WorkerClient(() => spawnCoachWorker(options), COACH_IDLE_MS)
  }

  get desktop(): Desktop {
    if (!this.surroundings.desktop) throw new ProblemError({ code: 'needsDesktop' })
    return this.surroundings.desktop
  }

  async stopWorkers(): Promise<void> {
    await Promise.all([this.historyWorker.drain(), this.snapshotWorker.drain(), this.coach.stop()])
  }
}
