import { massOf, tilesOf } from '../position/pool'
import type { Situation } from '../position/situation'
import type { Worth } from '../types'
import { hasRoomInTable, guessesIn, lossesIn } from './tree'
import { Search, type Choice, type Valued } from './search'
import { WorkCounter, workFor, type WorkLimits } from './work'

/** How many of the likeliest candidates are tried for a tie with the best guess. */
const LIKELY = 12

/** Ever wider passes of one search. Each starts from what the narrower ones found, and the last is a proof. */
class Passes {
  private readonly work = new WorkCounter()
  readonly search: Search

  constructor(
    private readonly situation: Situation,
    private readonly limits: WorkLimits,
  ) {
    this.search = new Search(situation, this.work)
  }

  /** Gives the result of each pass that finished. */
  run(pass: (width: number) => Valued | undefined): Valued[] {
    const results: Valued[] = []
    for (const width of this.situation.settings.widths) {
      const limit = workFor(width, results.at(-1)?.cost, this.situation, this.limits)
      const result = limit > this.work.spent ? this.work.attempt(() => pass(width), limit) : undefined
      if (result) results.push(result)
      if (!result || result.exact) break
    }
    return results
  }

  best(): Choice | undefined {
    this.run((width) => this.search.best(width))
    return this.search.bestSoFar()
  }

  likeliestAsGoodAs({ guess, cost }: Choice): number {
    const { pool, candidates, mayPlay } = this.situation
    const ties = (id: number): boolean =>
      id === guess || (mayPlay(pool, id) && this.search.reaches(tilesOf(pool, id), cost))
    const limit = workFor(Infinity, undefined, this.situation, this.limits)
    return this.work.attempt(() => candidates.subarray(0, LIKELY).find(ties), limit) ?? guess
  }
}

/** Gives nothing if the position is too large to search, or no guess that may be named tells anything. */
export function searchBest(situation: Situation, limits: WorkLimits): Choice | undefined {
  return hasRoomInTable(situation) ? new Passes(situation, limits).best() : undefined
}

/** Like `searchBest`, but of guesses that are proven equally good, it takes the likeliest candidate. */
export function searchLikeliestBest(situation: Situation, limits: WorkLimits): Choice | undefined {
  const passes = hasRoomInTable(situation) ? new Passes(situation, limits) : undefined
  const choice = passes?.best()
  return passes && choice?.exact ? { ...choice, guess: passes.likeliestAsGoodAs(choice) } : choice
}

/** What `guess` costs by each pass that finished, the narrowest first. None if the position is too large. */
export function searchAfter(situation: Situation, guess: Int32Array, limits: WorkLimits): Valued[] {
  if (!hasRoomInTable(situation)) return []
  const passes = new Passes(situation, limits)
  return passes.run((width) => passes.search.valueOf(guess, width))
}

export function meanWorth({ cost, exact }: Valued, { pool, candidates }: Situation): Worth {
  const mass = massOf(pool, candidates)
  return { expected: guessesIn(cost) / mass, risk: lossesIn(cost) / mass, exact }
}
