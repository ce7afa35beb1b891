import { setTimeout as sleep } from 'node:timers/promises'
import type { EventName, Events, SentEvent } from '../bridge/events'
import type { FileKind } from '../bridge/files'
import type { Problem } from '../bridge/problems'
import type { Settings } from '../bridge/schemas'
import { Clock } from './clock'
import { CoachClient } from './coach/coach-client'
import { log } from './log'
import { Plays } from './plays'
import { ProblemError, problemOf } from './problem-error'
import { Safekeeping } from './safekeeping'
import { StoreConnection } from './store/connection'
import { findList } from './store/lists'
import type { FileJobs, ReadingProgress } from './threads/files-thread'
import spawnFiles from './threads/files-thread?nodeWorker'
import { Thread, type Places } from './threads/thread'
import { Watch } from './watch'
import { WordLists } from './word-lists'

/** What only the desktop app can do. A dialog gives `undefined` when it is dismissed. */
export interface Desktop {
  pickFile(kind: FileKind): Promise<string | undefined>
  pickFolder(): Promise<string | undefined>
  pickSavePath(suggestedName: string, format: 'json' | 'csv'): Promise<string | undefined>
  reveal(path: string): void
  quit(): void
  applySettings(settings: Settings): void
}

/** The pages that listen for events. They stay when the player changes. */
export class Pages {
  private readonly listeners = new Set<(event: SentEvent) => void>()

  get isAnyListening(): boolean {
    return this.listeners.size > 0
  }

  /** Gives the way to stop listening. */
  listen(listener: (event: SentEvent) => void): () => void {
    this.listeners.add(listener)
    listener({ name: 'connected' })
    return () => this.listeners.delete(listener)
  }

  send(event: SentEvent): void {
    for (const listener of this.listeners) listener(event)
  }
}

/** `folder` is the player's own. */
export interface Surroundings extends Places {
  /** The data folder, which holds every player's. */
  home: string
  /** The player's id, or the guest's. */
  player: string
  version: string
  desktop?: Desktop
  pages: Pages
}

const FILES_IDLE_MS = 30_000
const COACH_IDLE_MS = 300_000
const BUSY_PAUSE_MS = 4
const BUSY_PATIENCE_MS = 60_000

/** A connection to a read-only file stays read-only after the player has put that right. */
function needsReopening(problem: Problem, folder: string): boolean {
  return problem.code === 'storeDamaged' || (problem.code === 'readOnly' && problem.path === folder)
}

/** Waits out another writer, and after finding damage, has the store reopened and tries once more. */
export async function withRetries<Value>(
  folder: string,
  work: () => Value | Promise<Value>,
  reopen: () => Promise<void>,
): Promise<Value> {
  const deadline = performance.now() + BUSY_PATIENCE_MS
  for (let reopened = false; ;) {
    try {
      return await work()
    } catch (error) {
      const problem = problemOf(error, folder)
      if (problem.code === 'storeBusy' && performance.now() < deadline) await sleep(BUSY_PAUSE_MS)
      else if (reopened || !needsReopening(problem, folder)) throw error
      else {
        reopened = true
        await Promise.all([log(folder, 'error', error), reopen()])
      }
    }
  }
}

/** The parts that the handlers share, for one player. */
export class Context {
  /** Aborted when the service closes, for work that goes on in the background. */
  readonly closing = new AbortController()
  readonly clock = new Clock()
  readonly connection: StoreConnection
  readonly wordLists: WordLists
  readonly plays: Plays
  readonly files: Thread<FileJobs>
  readonly coach: CoachClient
  readonly watch: Watch
  readonly safekeeping: Safekeeping
  /** By `performance.now()`. Unset while the player is known to be away from the boards. */
  playedAtMs?: number
  private readonly storeUsers: Thread<FileJobs>[] = []

  constructor(readonly surroundings: Surroundings) {
    this.connection = new StoreConnection(surroundings.folder)
    this.wordLists = new WordLists(surroundings.resources, (id) => findList(this.connection.store, id))
    this.plays = new Plays(this.connection, this.wordLists, this.clock)
    this.files = this.filesThread(FILES_IDLE_MS)
    this.coach = new CoachClient(this, { idleMs: COACH_IDLE_MS })
    this.watch = new Watch(this)
    this.safekeeping = new Safekeeping(this)
  }

  get desktop(): Desktop {
    if (!this.surroundings.desktop) throw new ProblemError({ code: 'needsDesktop' })
    return this.surroundings.desktop
  }

  emit<Name extends EventName>(name: Name, ...[data]: Events[Name] extends void ? [] : [Events[Name]]): void {
    this.surroundings.pages.send({ name, data })
  }

  /** For when the history has been changed from outside, which can bring other words for a list too. */
  changed(): void {
    this.wordLists.forget()
    this.emit('changed')
  }

  /** A further thread for files, for work that mustn't keep the player's own waiting. */
  filesThread(idleMs: number, { opensStore = true } = {}): Thread<FileJobs> {
    const { folder, resources } = this.surroundings
    const offered: ReadingProgress = { progress: (done) => this.emit('reading', done) }
    const spawn = (): ReturnType<typeof spawnFiles> => spawnFiles({ workerData: { folder, resources } })
    const thread = new Thread<FileJobs>({ spawn, folder, idleMs, offered })
    if (opensStore) this.storeUsers.push(thread)
    else this.closing.signal.addEventListener('abort', () => thread.stop())
    return thread
  }

  /** Runs a step that uses the store, again if that was busy or had to be mended. */
  retry<Value>(step: () => Value | Promise<Value>): Promise<Value> {
    // Opening makes or restores the database, which must happen before another thread joins it.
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

  /** A `retry` or `commit` for work that may outlast the service, and would then open the store again. */
  async step<Value>(work: () => Value, how: 'retry' | 'commit' = 'retry'): Promise<Value> {
    this.closing.signal.throwIfAborted()
    return this[how](work) as Promise<Value>
  }

  private async leaveStore(): Promise<void> {
    await Promise.all(this.storeUsers.map((thread) => thread.drain()))
  }

  async close(): Promise<void> {
    await this.safekeeping.finish()
    this.closing.abort(new ProblemError({ code: 'cancelled' }))
    await this.leaveStore()
    this.connection.close()
  }
}
