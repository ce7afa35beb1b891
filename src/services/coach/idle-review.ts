import { createHash } from 'node:crypto'
import { readFile } from 'node:fs/promises'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import * as v from 'valibot'
import { JUDGE_VERSION } from '../../domain/coach/types'
import { BUNDLED_LISTS } from '../../domain/lists/bundled'
import type { Play } from '../../domain/play/play'
import type { Context } from '../context'
import { log } from '../log'
import { problemOf } from '../problem-error'
import { listsRevision, revisionOf } from '../store/changes'
import { reviewQueue, type QueuedPlay } from '../store/reviews'
import { readState, writeState } from '../store/state'
import type { Store } from '../store/store'
import { CoachClient } from './coach-client'
import {
  findReviewable,
  hasCoach,
  keepReview,
  keptAndDue,
  NO_REVIEW,
  restamp,
  stampsIn,
} from './review-cache'
import type { Reviewable, Reviewed } from './review-cache'

/** How often it looks whether the history has changed. The first look comes this long after the start. */
const LOOK_MS = 8000
/** Reviews are saved together, since every commit waits for the disk. */
const SAVE_MS = 700
const GIVE_WAY_MS = 250
/** A game counts as going on for this long after a move. Even a thread of low priority slows the next one. */
const THINKING_MS = 30_000
const THREAD_IDLE_MS = 5000
/** The history is read in pages, so that no step keeps a guess waiting. */
const PAGE_SIZE = 500

/** The word lists as they were when the stamps were last checked. */
const CHECKED_LISTS = { name: 'reviewedLists', schema: v.string() }

async function hashOfBundled(resources: string): Promise<string> {
  const hash = createHash('sha256')
  for (const list of BUNDLED_LISTS)
    for (const file of ['familiar.txt', 'guesses.txt', 'weights.tsv'])
      hash.update(await readFile(join(resources, 'words', list, file)))
  return hash.digest('base64')
}

/** Reviews the whole history, newest first, in a thread of its own that starts only when there is work. */
export class IdleReview {
  private readonly coach: CoachClient
  private bundled?: string
  private sweptRevision?: string
  private sweeping = false

  constructor(private readonly context: Context) {
    this.coach = new CoachClient(context, { idleMs: THREAD_IDLE_MS, inBackground: true })
    const timer = setInterval(() => this.isPlayerBusy || this.wake(), LOOK_MS).unref()
    context.closing.signal.addEventListener('abort', () => clearInterval(timer))
  }

  private get isPlayerBusy(): boolean {
    const { coach, playedAtMs = -Infinity, closing } = this.context
    return !closing.signal.aborted && (coach.busy || performance.now() < playedAtMs + THINKING_MS)
  }

  private async giveWay(): Promise<void> {
    while (this.isPlayerBusy) await sleep(GIVE_WAY_MS)
  }

  private async read<Value>(work: (store: Store) => Value): Promise<Value> {
    await this.giveWay()
    return this.context.step(() => work(this.context.connection.store))
  }

  private async write(work: (store: Store) => void): Promise<void> {
    await this.giveWay()
    return this.context.step(() => work(this.context.connection.store), 'commit')
  }

  /** For a player who has left the board and is waiting for the reviews. */
  hurry(): void {
    this.context.playedAtMs = undefined
    void this.wake()
  }

  /** A fault of the store is the player's calls' to report. The next change brings another try. */
  private async wake(): Promise<void> {
    if (this.sweeping) return
    this.sweeping = true
    try {
      const revision = await this.read(revisionOf)
      if (revision === this.sweptRevision) return
      this.sweptRevision = revision
      await this.checkStamps()
      await this.sweep()
    } catch (error) {
      await this.report(error).catch(() => undefined)
    } finally {
      this.sweeping = false
    }
  }

  /** Logs a fault of the app's own, and passes any other on. */
  private async report(error: unknown): Promise<undefined> {
    const { folder } = this.context.surroundings
    if (problemOf(error, folder).code !== 'unexpected') throw error
    await log(folder, 'error', error)
  }

  /** A stamp takes a thread, so it is asked for only after some list has changed. */
  private async checkStamps(): Promise<void> {
    const stamps = Object.values(await this.read(stampsIn))
    this.bundled ??= await hashOfBundled(this.context.surroundings.resources)
    const own = await this.read(listsRevision)
    const lists = [this.bundled, own].join()
    if (lists === (await this.read((store) => readState(store, CHECKED_LISTS)))) return
    for (const { rules } of stamps) {
      const stamp = await this.stampOf(rules)
      await this.write((store) => restamp(store, rules, stamp))
    }
    await this.write((store) => writeState(store, CHECKED_LISTS, lists))
  }

  private async stampOf(rules: Play['rules']): Promise<string> {
    const stock = await this.read(() => this.context.wordLists.stock(rules))
    return stock ? this.coach.ask('stamp', { rules }) : sleep(0, '')
  }

  private async sweep(): Promise<void> {
    const kept = await this.read(keptAndDue)
    while (kept.length > 0) await this.reviewSome(kept)
    let page: QueuedPlay[] = []
    do {
      const last = page.at(-1)
      page = await this.read((store) => reviewQueue(store, JUDGE_VERSION, last, PAGE_SIZE))
      const due = page.filter((entry) => entry.due).map(({ id }) => id)
      while (due.length > 0) await this.reviewSome(due)
      await sleep(0)
    } while (page.length === PAGE_SIZE)
  }

  /** Takes plays off the front of `ids` until it is time to save. */
  private async reviewSome(ids: string[]): Promise<void> {
    const [done, until]: [Reviewed[], number] = [[], performance.now() + SAVE_MS]
    while (ids.length > 0 && performance.now() < until) {
      const [id] = ids.splice(0, 1)
      const game = await this.read((store) => findReviewable(store, id))
      if (game) done.push(await this.review(game))
    }
    await this.write((store) => done.forEach((reviewed) => keepReview(store, reviewed)))
    this.context.emit('reviewed')
  }

  /** A play that can't be judged is set aside, so that it doesn't hold up the older ones. */
  private async review(game: Reviewable): Promise<Reviewed> {
    const hasStock = await this.read(() => hasCoach(this.context.wordLists, game))
    const asked = hasStock ? this.coach.ask('review', game, game.secret) : undefined
    const made = await asked?.catch((error: unknown) => this.report(error))
    return { game, ...(made ?? { review: NO_REVIEW, stamp: await this.stampOf(game.rules) }) }
  }
}
