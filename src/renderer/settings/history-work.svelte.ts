import type { Problem } from '../../bridge/problems'
import type { Result } from '../../domain/result'

/** The card of Settings that a piece of work was begun from. */
export type Place = 'history' | 'sharing'

/** Work on the whole history, such as an import. It goes on when the player leaves Settings, and its outcome follows them. */
class HistoryWork {
  place = $state<Place>()
  busy = $state(false)
  /** A function, so that it follows a change of language. */
  report = $state.raw<() => string>()
  problem = $state.raw<Problem>()

  /** One at a time. Gives its reply if it was done. */
  async run<Value>(
    place: Place,
    work: () => Promise<Result<Value, Problem>>,
    describe?: (value: Value) => string,
  ): Promise<{ value: Value } | undefined> {
    if (this.busy) return undefined
    this.dismiss()
    Object.assign(this, { place, busy: true })
    const reply = await work()
    this.busy = false
    if (reply.ok) this.report = describe && (() => describe(reply.value))
    else if (reply.refusal.code !== 'cancelled') this.problem = reply.refusal
    return reply.ok ? reply : undefined
  }

  dismiss(): void {
    this.report = this.problem = undefined
  }
}

export const historyWork = new HistoryWork()
