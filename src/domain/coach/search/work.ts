import type { EncodedPool } from '../position/pool'
import { isSparse, type Situation } from '../position/situation'
import { lossesIn } from './tree'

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

/** In milliseconds' worth of work. */
export interface WorkLimits {
  /** For the passes after the first, in a game that is quick to search. */
  quick: number
  /** The same in any other game with counts, such as four digits. */
  counted: number
  /** The same in any other game with marks, which is a long own list. */
  slow: number
  /** For the passes after one whose strategy can lose. */
  losing: number
  /** For the first pass, and for all the passes of a small game. */
  most: number
}

export const WORK_LIMITS = {
  hint: { quick: 30, counted: 200, slow: 750, losing: 120, most: 3000 },
  /** A judgement values two guesses, each within these. */
  valuation: { quick: 10, counted: 60, slow: 200, losing: 30, most: 1500 },
  /** For each of the words that make par, which needs no fine figure. */
  par: { quick: 2, counted: 10, slow: 10, losing: 8, most: 500 },
  /** The `coach` command takes the time for a proof where one is in reach. */
  command: { quick: 1200, counted: 1200, slow: 1200, losing: 12_000, most: 12_000 },
} satisfies Record<string, WorkLimits>

/** Games of this many words are searched to the end, as three digits are. */
const SMALL_GAME = 720

/** Five digits of 1 to 6 are as few, but nearly every guess has four hits or five, and a proof takes seconds. */
function isSmall({ words, coding, length }: EncodedPool): boolean {
  return words.length <= SMALL_GAME && (coding.kind === 'marks' || length < 5)
}

/** Marks tell so much that a game of this many words is quick to search, as the familiar lists are. */
const QUICK_GAME = { marks: 8000, count: 2500 }

/** With more candidates than this, wider passes gain next to nothing unless the rules bind the player. */
const MANY = { candidates: 1500, widest: 10 }

/**
 * Sparse words get this share of each limit. However few they are, a proof would have to try nearly every order of
 * them, and to no gain. Their work also takes several times as long, as the ranking can pass over no guess.
 */
const SPARSE_SHARE = 1 / 50

function msFor(width: number, cost: number, situation: Situation, limits: WorkLimits): number {
  const { pool, candidates, strictness } = situation
  if (isSmall(pool)) return limits.most
  const longer = pool.coding.kind === 'count' ? limits.counted : limits.slow
  const usual = pool.advisableCount <= QUICK_GAME[pool.coding.kind] ? limits.quick : longer
  if (lossesIn(cost) > 0) return Math.min(limits.most, (limits.losing * usual) / limits.quick)
  return strictness === 'normal' && candidates.length > MANY.candidates && width > MANY.widest ? 0 : usual
}

/** The work after which a pass of `width` is given up, when the pass before it came to `cost`. */
export function workFor(
  width: number,
  cost: number | undefined,
  situation: Situation,
  limits: WorkLimits,
): number {
  const ms = cost === undefined ? limits.most : msFor(width, cost, situation, limits)
  return WORK_A_MS * ms * (isSparse(situation) ? SPARSE_SHARE : 1)
}
