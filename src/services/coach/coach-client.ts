import type { Clue } from '../../domain/clues/marks'
import type { Rules } from '../../domain/games'
import type { Stock } from '../../domain/games/contract'
import type { Context } from '../context'
import { ProblemError } from '../problem-error'
import type { CoachJobs } from '../workers/coach-worker'
import type { WorkerClient } from '../workers/worker-client'
import type { Questions } from './questions'

type Details<Name extends keyof Questions> =
  Parameters<Questions[Name]> extends [unknown, ...infer Rest] ? Rest : never

/** A stock is made anew when its list changes. */
const editions = new WeakMap<Stock, number>()
let latestEdition = 0

function editionOf(stock: Stock): number {
  const edition = editions.get(stock) ?? ++latestEdition
  editions.set(stock, edition)
  return edition
}

/** Asks a coach's thread about a position, and hands it the words whenever it lacks them. */
export class CoachClient {
  constructor(
    private readonly context: Context,
    private readonly worker: WorkerClient<CoachJobs>,
  ) {}

  /** A step in the store. After the service has closed, it would open the store again. */
  step<Value>(work: () => Value, how: 'retry' | 'commit' = 'retry'): Promise<Value> {
    if (this.context.closing.signal.aborted) throw new ProblemError({ code: 'cancelled' })
    return this.context[how](work) as Promise<Value>
  }

  async ask<Name extends keyof Questions>(
    name: Name,
    { rules, clues }: { rules: Rules; clues: readonly Clue[] },
    ...details: Details<Name>
  ): Promise<ReturnType<Questions[Name]>> {
    const stock = await this.step(() => this.context.plays.stock(rules))
    const run = (words?: Pick<Stock, 'familiar' | 'accepted'>): Promise<unknown> => {
      if (this.context.closing.signal.aborted) throw new ProblemError({ code: 'cancelled' })
      return this.worker.run('answer', name, { rules, clues, edition: editionOf(stock), words }, details)
    }
    const answer = await run().catch((error: unknown) => {
      if (!(error instanceof ProblemError) || error.problem.code !== 'listGone') throw error
      return run({ familiar: stock.familiar, accepted: stock.accepted })
    })
    return answer as ReturnType<Questions[Name]>
  }
}
