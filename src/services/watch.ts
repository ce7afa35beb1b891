import type { Day } from '../domain/days'
import type { Context } from './context'
import { outsideRevision } from './store/changes'
import { latestChange } from './store/journal'
import type { Store } from './store/store'

/** A timer set for midnight would be late after a sleep or a changed clock, and another process sends no word. */
const LOOK_MS = 1000

/** Tells the pages of what no call brings about: a new day, another process's write, and a new notice. */
export class Watch {
  private timer?: NodeJS.Timeout
  private day?: Day
  private seen?: { store: Store; revision: number; change: number; notices: string }
  private isLooking = false

  constructor(private readonly context: Context) {
    context.closing.signal.addEventListener('abort', () => clearInterval(this.timer))
  }

  /** For when a page has asked how things stand. */
  start(): void {
    const { closing, surroundings } = this.context
    if (closing.signal.aborted || !surroundings.pages.isAnyListening) return
    clearInterval(this.timer)
    this.timer = setInterval(() => this.look(), LOOK_MS).unref()
    this.lookAtClock()
    this.lookAtStore()
  }

  /** For when the pages are about to be told of a change anyway. */
  async catchUp(): Promise<void> {
    if (this.seen) await this.context.step(() => this.lookAtStore({ quietly: true })).catch(() => undefined)
  }

  /** A fault of the store is the player's calls' to report. */
  private async look(): Promise<void> {
    if (!this.context.surroundings.pages.isAnyListening) return
    this.lookAtClock()
    if (this.isLooking) return
    this.isLooking = true
    await this.context.step(() => this.lookAtStore()).catch(() => undefined)
    this.isLooking = false
  }

  private lookAtClock(): void {
    const [before, day] = [this.day, this.context.clock.today()]
    this.day = day
    if (before && before !== day) this.context.emit('newDay')
  }

  private lookAtStore({ quietly = false } = {}): void {
    const { context, seen } = this
    const [{ store }, notices] = [context.connection, context.safekeeping.notices()]
    const [revision, change] = [outsideRevision(store), latestChange(store)]
    const now = (this.seen = { store, revision, change, notices: JSON.stringify(notices) })
    if (!seen) return
    if (seen.notices !== now.notices) context.emit('notices', notices)
    // A connection is made anew when the database was mended or replaced. Upkeep writes too, but no record.
    const isChanged = seen.store !== store || (seen.revision !== revision && seen.change !== change)
    if (isChanged && !quietly) context.changed()
  }
}
