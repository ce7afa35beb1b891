import { watch, type FSWatcher } from 'node:fs'
import * as v from 'valibot'
import type { Notices } from '../bridge/calls/backup'
import type { Exchanged, News, SharingTrouble, SharingView } from '../bridge/calls/sharing'
import type { Problem } from '../bridge/problems'
import { attempt, problemOf } from './problem-error'
import type { Context } from './context'
import { log } from './log'
import { changeProfile, profileOf } from './players/profile'
import { mayBeOurs } from './sharing/folder'
import { computersHeardFrom } from './sharing/survey'
import { RECOVERY } from './store/damaged'
import { JOURNAL_TROUBLE } from './store/journal'
import { tidyJournal } from './store/mending'
import { IDENTITIES } from './store/record-kinds'
import { recordsOf } from './store/records'
import { readState, writeState, type State } from './store/state'

const DELAYS_MS = {
  check: 15_000,
  tidyAfterMove: 300_000,
  exchangeAfterChange: 2000,
  exchangeAfterArrival: 500,
  /** A network disk sends no word of a change. */
  exchangeAnyway: 120_000,
  afterFailure: 15_000,
}
const THREAD_IDLE_MS = 20_000

const SHARING_TROUBLE: State<SharingTrouble> = {
  name: 'sharingTrouble',
  schema: v.custom<SharingTrouble>((trouble) => 'since' in Object(trouble)),
}

type Chore = 'check' | 'tidy' | 'exchange'

/** Decides when the history is checked, its journal compacted and the shared folder visited, all away from the guesses. */
export class Safekeeping {
  private readonly thread: ReturnType<Context['filesThread']>
  private readonly due = new Map<Chore, { atMs: number; timer: NodeJS.Timeout }>()
  private queue: Promise<unknown> = Promise.resolve()
  private watcher?: FSWatcher
  private hasChanged = false
  private isFinished = false

  constructor(private readonly context: Context) {
    this.thread = context.filesThread(THREAD_IDLE_MS)
    this.within('check', DELAYS_MS.check)
    this.within('exchange', 0)
  }

  get sharedFolder(): string | undefined {
    return profileOf(this.context.surroundings.folder).sharedFolder
  }

  notices(): Notices {
    const [{ store }, folder] = [this.context.connection, this.sharedFolder]
    const journal = readState(store, JOURNAL_TROUBLE)
    if (journal) this.within('tidy', DELAYS_MS.afterFailure)
    const sharing: SharingView | undefined =
      folder === undefined
        ? undefined
        : { folder, computers: computersHeardFrom(store, folder), trouble: readState(store, SHARING_TROUBLE) }
    const wasShared = recordsOf(store, IDENTITIES).length > 0 || undefined
    return { recovery: readState(store, RECOVERY), journal, sharing, wasShared }
  }

  /** After the player has changed something, or very `much`. */
  changed(much: boolean): void {
    this.hasChanged = true
    this.within('tidy', much ? DELAYS_MS.exchangeAfterChange : DELAYS_MS.tidyAfterMove)
    this.within('exchange', DELAYS_MS.exchangeAfterChange)
  }

  /** The folder is kept only if the first exchange works. */
  share(folder: string, joins: boolean): Promise<Exchanged> {
    return this.inTurn(async () => {
      const exchanged = await this.context.retry(() => this.thread.run('exchange', folder, joins))
      changeProfile(this.context.surroundings.folder, { sharedFolder: folder })
      await this.exchanged(folder, exchanged)
      return exchanged
    })
  }

  /** What was still to go goes first. Nothing is deleted, here or there. */
  stopSharing(): Promise<void> {
    return this.inTurn(async () => {
      await this.exchange()
      changeProfile(this.context.surroundings.folder, { sharedFolder: undefined })
      this.watcher?.close()
    })
  }

  /** Does what was still to come, so that a short visit is shared and compacted too. */
  async finish(): Promise<void> {
    this.isFinished = true
    for (const { timer } of this.due.values()) clearTimeout(timer)
    await this.queue
    this.watcher?.close()
    if (!this.hasChanged) return
    this.hasChanged = false
    await this.logged(() => this.context.retry(() => tidyJournal(this.context.connection.store)))
    await this.logged(() => this.exchange())
  }

  /** A chore that is due sooner stays as it is. */
  private within(chore: Chore, delayMs: number): void {
    const [earlier, atMs] = [this.due.get(chore), performance.now() + delayMs]
    if (this.isFinished || (earlier && earlier.atMs <= atMs)) return
    clearTimeout(earlier?.timer)
    const begin = (): Promise<unknown> => {
      this.due.delete(chore)
      if (chore === 'exchange') return this.exchange()
      return this.context.retry(() => this.thread.run(chore === 'check' ? 'checkWhole' : 'tidyJournal'))
    }
    const timer = setTimeout(() => this.inTurn(() => this.logged(begin)), delayMs).unref()
    this.due.set(chore, { atMs, timer })
  }

  private inTurn<Value>(work: () => Promise<Value>): Promise<Value> {
    const done = this.queue.then(work)
    this.queue = done.catch(() => undefined)
    return done
  }

  /** A fault of the database is the player's next call's to report. */
  private async logged(work: () => Promise<unknown>): Promise<void> {
    await work().catch((error) => log(this.context.surroundings.folder, 'error', error))
  }

  private async exchange(): Promise<void> {
    const folder = this.sharedFolder
    if (folder === undefined) return
    this.within('exchange', DELAYS_MS.exchangeAnyway)
    const outcome = await this.context
      .retry(() => this.thread.run('exchange', folder, false))
      .catch((error) => {
        this.within('exchange', DELAYS_MS.afterFailure)
        return { problem: problemOf(error, folder) }
      })
    await this.exchanged(folder, outcome)
  }

  private async exchanged(
    folder: string,
    { came, problem }: { came?: News; problem?: Problem },
  ): Promise<void> {
    const { connection, clock } = this.context
    this.watchAnew(folder)
    await this.context.commit(() => {
      const before = readState(connection.store, SHARING_TROUBLE)
      if (JSON.stringify(before?.problem) === JSON.stringify(problem)) return
      writeState(
        connection.store,
        SHARING_TROUBLE,
        problem && { problem, since: before?.since ?? clock.now() },
      )
    })
    if (!Object.values(came ?? {}).some(Boolean)) return
    await this.context.watch.catchUp()
    this.context.changed()
  }

  /** A folder that was away and is back is another one to the system. */
  private watchAnew(folder: string): void {
    const old = this.watcher
    const heard = (_: string, name: string | null): void => {
      if (!name || mayBeOurs(name) || !name.includes('.'))
        this.within('exchange', DELAYS_MS.exchangeAfterArrival)
    }
    this.watcher = this.isFinished
      ? undefined
      : attempt(() => watch(folder, { persistent: false }, heard).on('error', () => heard('', null)))
    old?.close()
    // A file may have come while the folder wasn't watched yet.
    if (!old) this.within('exchange', DELAYS_MS.exchangeAfterArrival)
  }
}
