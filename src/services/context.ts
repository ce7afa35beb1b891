import type { Worker, WorkerOptions } from 'node:worker_threads'
import type { FileKind } from '../bridge/calls/call'
import type { Settings } from '../bridge/schemas'
import { Plays } from './plays'
import type { PlayerSwitch } from './players/player-switch'
import { Clock } from './clock'
import { WordLists } from './word-lists'
import { StoreConnection } from './store/connection'
import { findList } from './store/lists'
import { ProblemError } from './problem-error'
import type { HistoryJobs } from './workers/history-worker'
import spawnHistoryWorker from './workers/history-worker?nodeWorker'
import type { CoachJobs } from './workers/coach-worker'
import spawnCoachWorker from './workers/coach-worker?nodeWorker'
import { withRetries } from './retry'
import { WorkerClient, type Jobs, type Places } from './workers/worker-client'

/** A dialog gives `undefined` when it is dismissed. */
export interface FileDialogs {
  pickFile(kind: FileKind): Promise<string | undefined>
  pickSavePath(suggestedName: string, format: 'json' | 'csv'): Promise<string | undefined>
}

/** What only the desktop app can do. */
export interface Desktop extends FileDialogs {
  reveal(path: string): void
  quit(): void
  applySettings(settings: Settings): void
}

export interface Surroundings extends Places {
  version: string
  desktop?: Desktop
  nowMs?: () => number
  players: PlayerSwitch
}

const HISTORY_IDLE_MS = 30_000
const COACH_IDLE_MS = 300_000

/** The parts that the handlers share. */
export class Context {
  readonly clock: Clock
  readonly connection: StoreConnection
  readonly wordLists: WordLists
  readonly plays: Plays
  readonly historyWorker: WorkerClient<HistoryJobs>
  /** A second history worker, so that a snapshot never keeps a search of the history waiting. */
  readonly snapshotWorker: WorkerClient<HistoryJobs>
  readonly coach: WorkerClient<CoachJobs>
  /** Aborted when the service closes, for work that goes on in the background. */
  readonly closing = new AbortController()
  /** By `performance.now()`. Unset while the player is known to be away from the boards. */
  playedAtMs?: number
  private readonly workerStops: (() => Promise<void>)[] = []

  constructor(readonly surroundings: Surroundings) {
    this.clock = new Clock(surroundings.nowMs)
    this.connection = new StoreConnection(surroundings.folder)
    this.wordLists = new WordLists(surroundings.resources, (id) => findList(this.connection.store, id))
    this.plays = new Plays(this.connection, this.wordLists, this.clock)
    this.historyWorker = this.worker(spawnHistoryWorker, { idleMs: HISTORY_IDLE_MS, opensStore: true })
    this.snapshotWorker = this.worker(spawnHistoryWorker, { idleMs: 0, opensStore: true })
    this.coach = this.worker(spawnCoachWorker, { idleMs: COACH_IDLE_MS, opensStore: false })
  }

  get desktop(): Desktop {
    if (!this.surroundings.desktop) throw new ProblemError({ code: 'needsDesktop' })
    return this.surroundings.desktop
  }

  /** A thread that opens the store is never ended in the middle of a job, since it may be inside SQLite. */
  worker<Offered extends Jobs>(
    spawn: (options: WorkerOptions) => Worker,
    { idleMs, opensStore }: { idleMs: number; opensStore: boolean },
  ): WorkerClient<Offered> {
    const { folder, resources } = this.surroundings
    const client = new WorkerClient<Offered>(() => spawn({ workerData: { folder, resources } }), idleMs)
    if (opensStore) this.workerStops.push(() => client.drain())
    else this.closing.signal.addEventListener('abort', () => client.stop())
    return client
  }

  /** Runs a step that uses the store, again if that was busy or had to be mended. */
  retry<Value>(step: () => Value | Promise<Value>): Promise<Value> {
    // Opening makes or restores the database, which must happen before a worker joins it.
    const opened = (): Value | Promise<Value> => (void this.connection.store, step())
    return withRetries(this.surroundings.folder, opened, async () => {
      await this.leaveStore()
      this.connection.suspectDamage()
    })
  }

  /** Like `retry`, and all of the step is on the disk when this resolves. */
  commit<Value>(step: () => Value): Promise<Value> {
    return this.retry(() => this.connection.store.write(step))
  }

  private async leaveStore(): Promise<void> {
    await Promise.all(this.workerStops.map((stop) => stop()))
  }

  async close(): Promise<void> {
    this.closing.abort()
    await this.leaveStore()
    this.connection.close()
  }
}
