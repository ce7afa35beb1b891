import { select } from '../position/pool'
import { turnsAfter, type Situation } from '../position/situation'
import { Ranker } from './ranking'
import { symmetryOf, type Symmetry } from './symmetry'
import { LOSS, Tree, type Key, type Node, type Split } from './tree'
import type { WorkCounter } from './work'

/** What is known about one set of candidates. */
interface Bounds {
  check: number
  /** No strategy costs less. */
  proven: number
  /** A search of `width` found none that costs less. */
  likely: number
  width: number
  /** The cost of the best strategy found, which begins with the word `guess`. */
  found: number
  guess: number
}

const GENERATION = 60_000

/** Keeps two generations, so that making room forgets only what has long been unused. */
class Memo {
  private young = new Map<number, Bounds>()
  private old = new Map<number, Bounds>()

  find({ hash, check }: Key): Bounds | undefined {
    const bounds = this.young.get(hash >> 2) ?? this.old.get(hash >> 2)
    return bounds?.check === check ? bounds : undefined
  }

  open(key: Key, floor: number): Bounds {
    const known = this.find(key)
    const bounds = known ?? {
      check: key.check,
      proven: floor,
      likely: 0,
      width: 0,
      found: Infinity,
      guess: -1,
    }
    if (this.young.size >= GENERATION) [this.old, this.young] = [this.young, new Map()]
    this.young.set(key.hash >> 2, bounds)
    return bounds
  }
}

/** A strategy's cost, and whether none costs less. */
export interface Valued {
  cost: number
  exact: boolean
}

export interface Choice extends Valued {
  /** An id in the pool. */
  guess: number
}

/** With fewer candidates, symmetries take longer to find than they save. */
const SYMMETRY_FROM = 12

/** What else takes time, in scores looked at. */
const WORK = { ranking: 1500, option: 30, splitCandidate: 24, relabelGuess: 4, checkGuess: 4 }

/** Depth-first branch and bound over sets of candidates, trying the `width` best-ranked guesses at each. */
export class Search {
  private readonly tree: Tree
  private readonly ranker: Ranker
  /** Every search starts afresh, so that what it finds never depends on an earlier one. */
  private readonly memo = new Memo()
  private readonly symmetry: Symmetry | undefined
  /** Held here, as a long search may push it out of the memo. */
  private readonly rootBounds: Bounds
  private width = 0
  /** Counts the times that the search trusted something unproven. A result is exact if it stood still. */
  private doubts = 0

  constructor(
    private readonly situation: Situation,
    private readonly work: WorkCounter,
  ) {
    const { pool, settings } = situation
    this.tree = new Tree(situation)
    this.ranker = new Ranker(this.tree.table, this.tree.weights, pool.coding, settings.crowding)
    this.symmetry = settings.symmetric ? symmetryOf(pool) : undefined
    this.rootBounds = this.boundsOf(this.tree.root)
  }

  best(width: number): Choice | undefined {
    this.width = width
    this.solve(this.tree.root, this.rootBounds, Infinity)
    return this.bestSoFar()
  }

  /** Also holds what an interrupted search had found. */
  bestSoFar(): Choice | undefined {
    const { guess, found, proven } = this.rootBounds
    return guess < 0 ? undefined : { guess, cost: found, exact: proven >= found }
  }

  valueOf(guess: Int32Array, width: number): Valued {
    this.width = width
    const doubts = this.doubts
    const cost = this.costOf(this.tree.root, this.tree.splitRoot(guess), Infinity)
    return { cost, exact: doubts === this.doubts }
  }

  /** Whether a strategy that begins with `guess` costs no more than `cost`, by the latest width. */
  reaches(guess: Int32Array, cost: number): boolean {
    return this.costOf(this.tree.root, this.tree.splitRoot(guess), cost + 1) <= cost
  }

  /** The least cost found if that is under `bound`, and otherwise some number from `bound` up. */
  private solve(node: Node, known: Bounds, bound: number): number {
    const target = Math.min(bound, known.found)
    if (known.proven >= target) return known.proven
    if (known.width >= this.width && known.likely >= target) return this.trust(known)
    const doubts = this.doubts
    const least = this.improve(node, known, target)
    if (doubts === this.doubts || least <= known.proven) {
      this.doubts = doubts
      return (known.proven = least)
    }
    known.width = this.width
    return (known.likely = least)
  }

  private improve(node: Node, known: Bounds, target: number): number {
    const { sure, bound, dropped } = this.rank(node, target)
    let least = sure < 0 ? bound : this.record(known, sure, bound)
    for (const { guess, floor } of this.ranker.sorted()) {
      if (floor >= least) continue
      this.work.spend(node.candidates.length * WORK.splitCandidate)
      const cost = this.costOf(node, this.tree.split(node, guess), least)
      if (cost < least) least = this.record(known, guess, cost)
    }
    if (dropped < least) this.doubts++
    return least
  }

  private record(known: Bounds, column: number, cost: number): number {
    known.guess = this.tree.ids[column]
    return (known.found = cost)
  }

  private rank(node: Node, target: number): Ranker {
    const { ranker, tree } = this
    const distinct = this.withoutImages(node)
    const tried = (columns: Int32Array): Int32Array =>
      distinct(node === tree.root ? this.playable(columns) : columns)
    ranker.begin(node.candidates, node.turns, this.width, target)
    ranker.scanCandidates(tried(new Int32Array(node.candidates)))
    const probes = ranker.ideal(0) < ranker.bound ? tree.legalAt(node) : undefined
    if (probes) ranker.scan(tried(probes), 0)
    if (tree.thinned) ranker.dropped = Math.min(ranker.dropped, ranker.ideal(0))
    this.work.spend(ranker.work + this.overheadOf(node, probes))
    return ranker
  }

  private playable(columns: Int32Array): Int32Array {
    const { pool, mayPlay } = this.situation
    return select(columns, (column) => mayPlay(pool, this.tree.ids[column]))
  }

  private overheadOf({ origin }: Node, probes: Int32Array | undefined): number {
    const relabelled = probes && this.symmetry ? probes.length : 0
    const checked = probes && origin ? this.tree.legalAt(origin.parent).length : 0
    return (
      WORK.ranking +
      this.ranker.options.length * WORK.option +
      relabelled * WORK.relabelGuess +
      checked * WORK.checkGuess
    )
  }

  private withoutImages({ candidates }: Node): (columns: Int32Array) => Int32Array {
    if (!this.symmetry || candidates.length < SYMMETRY_FROM) return (columns) => columns
    const { ids } = this.tree
    const stands = this.symmetry.representatives(candidates.map((column) => ids[column]))
    return (columns) => (stands ? select(columns, (column) => stands(ids[column])) : columns)
  }

  /** Like `solve`, for one guess. It gives up once the parts' floors add up to `bound`. */
  private costOf({ mass, turns }: Node, { wins, next, afterNext, parts }: Split, bound: number): number {
    const floors = parts.map((part) => this.knownFloorOf(part))
    let cost = mass + (turns === 1 ? (mass - wins) * LOSS : 0)
    cost += next + afterNext * (turnsAfter(turns) === 1 ? 2 + LOSS : 2)
    for (let at = 0; at < parts.length; at++) cost += floors[at]
    for (let at = 0; at < parts.length && cost < bound; at++) {
      cost -= floors[at]
      cost += this.solve(parts[at], this.boundsOf(parts[at]), bound - cost)
    }
    return cost
  }

  private boundsOf(node: Node): Bounds {
    return this.memo.open(node, this.tree.floorOf(node))
  }

  private knownFloorOf(node: Node): number {
    const known = this.memo.find(node)
    if (!known) return this.tree.floorOf(node)
    const knowsMore = known.width >= this.width && Math.min(known.likely, known.found) > known.proven
    return knowsMore ? this.trust(known) : known.proven
  }

  private trust(known: Bounds): number {
    this.doubts++
    return Math.min(known.likely, known.found)
  }
}
