/** Work is counted in scores looked at. This is about a millisecond's worth. */
export const WORK_A_MS = 200_000

class Exhausted extends Error {}

/** Stops a search after so much work. No clock is read, so a busy machine gets the same answer. */
export class WorkCounter {
  spent = 0
  private limit = Infinity
  private nextCheck = WORK_A_MS

  /** Gives `undefined` if the work since the counter was made passes `limit` first. */
  attempt<Value>(task: () => Value, limit: number): Value | undefined {
    this.limit = limit
    try {
      return task()
    } catch (error) {
      if (error instanceof Exhausted) return undefined
      throw error
    }
  }

  spend(work: number): void {
    this.spent += work
    if (this.spent < this.nextCheck) return
    if (this.spent > this.limit) throw new Exhausted()
    this.nextCheck = this.spent + WORK_A_MS
  }
}
