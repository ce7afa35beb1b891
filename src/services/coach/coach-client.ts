import type { Clue } from '../../domain/clues/marks'
import type { Rules } from '../../domain/games'
import type { Stock } from '../../domain/games/contract'
import type { Context } from '../context'
import type { CoachJobs, Series, WordSupply } from '../threads/coach-thread'
import spawnCoach from '../threads/coach-thread?nodeWorker'
import { Thread } from '../threads/thread'
import type { Questions } from './questions'

type Details<Name extends keyof Questions> =
  Parameters<Questions[Name]> extends [unknown, ...infer Rest] ? Rest : never

/** A stock is made anew when its list changes. */
const editions = new WeakMap<Stock, number>()
let latestEdition = 0

export function editionOf(stock: Stock): number {
  const edition = editions.get(stock) ?? ++latestEdition
  editions.set(stock, edition)
  return edition
}

/** A thread of the coach's, which gets from the services the words that it asks for. */
export class CoachClient extends Thread<CoachJobs> {
  constructor(
    private readonly context: Context,
    { idleMs, inBackground = false }: { idleMs: number; inBackground?: boolean },
  ) {
    const { folder } = context.surroundings
    const offered: WordSupply = {
      async wordsOf(rules) {
        const { familiar, accepted, weights } = await context.step(() => context.plays.stock(rules))
        return { familiar, accepted, weights }
      },
    }
    super({ spawn: () => spawnCoach({ workerData: { folder, inBackground } }), folder, idleMs, offered })
    context.closing.signal.addEventListener('abort', () => this.stop())
  }

  /** After the service has closed, nothing would end a new thread. */
  override run: Thread<CoachJobs>['run'] = (name, ...input) => {
    this.context.closing.signal.throwIfAborted()
    return super.run(name, ...input)
  }

  async ask<Name extends keyof Questions>(
    name: Name,
    { rules, clues = [] }: { rules: Rules; clues?: readonly Clue[] },
    ...details: Details<Name>
  ): Promise<ReturnType<Questions[Name]>> {
    const stock = await this.context.step(() => this.context.plays.stock(rules))
    const series: Series = { rules, edition: editionOf(stock) }
    return (await this.run('answer', name, series, clues, details)) as ReturnType<Questions[Name]>
  }
}
