import type { Effort } from './reports'

/** Work is counted in scores looked at. This is about a millisecond's worth. */
export const WORK_A_MS = 200_000

/** Work ends a search too, so a clock that stands still can't make it endless. */
const FASTEST_MACHINE = 4
const PROGRESS_EVERY_MS = 50

class Exhausted extends Error {}

/** Counts a search's work, stops it when its time is up, and reports progress. */
export class Meter {
  private work = 0
  private allowance = Infinity
  private nextLook = WORK_A_MS
  private readonly start: number
  private reportedAt = 0

  constructor(private readonly effort: Effort) {
    this.start = effort.now()
  }

  /** Gives `undefined` if the time runs out first, or the work since the start passes `allowance`. */
  attempt<Value>(task: () => Value, allowance = Infinity): Value | undefined {
    this.allowance = Math.min(allowance, this.effort.budgetMs * WORK_A_MS * FASTEST_MACHINE)
    try {
      return task()
    } catch (error) {
      if (error instanceof Exhausted) return undefined
      throw error
    }
  }

  spend(work: number): void {
    this.work += work
    if (this.work < this.nextLook) return
    const elapsed = this.effort.now() - this.start
    if (elapsed >= this.effort.budgetMs || this.work > this.allowance) throw new Exhausted()
    this.nextLook = this.work + WORK_A_MS
    if (elapsed < this.reportedAt + PROGRESS_EVERY_MS) return
    this.reportedAt = elapsed
    this.effort.onProgress?.(elapsed / this.effort.budgetMs)
  }
}

/** Hands out an effort step by step. Time that one step leaves unused goes to the later ones. */
export function portionsOf(effort: Effort): (share: number) => Effort {
  const start = effort.now()
  let given = 0
  return (share) => {
    const [from, left] = [given, 1 - given]
    given += left * share
    effort.onProgress?.(from)
    const budgetMs = Math.max(0, effort.budgetMs - (effort.now() - start)) * share
    const onProgress = (done: number): void => effort.onProgress?.(from + done * left * share)
    return { now: () => effort.now(), budgetMs, onProgress }
  }
}
