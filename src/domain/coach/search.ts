import { floorOf, LOSS, turnsAfter } from './cost'
import { select } from './ids'
import { memoOf, type Entry, type Memo } from './memo'
import type { Meter } from './meter'
import { Ranker } from './ranking'
import type { Situation } from './situation'
import { symmetryOf, type Symmetry } from './symmetry'
import { Tree, type Node, type Split } from './tree'

/** A strategy's cost, and whether none costs less. */
export interface Valued {
  cost: number
  exact: boolean
}

export interface Choice extends Valued {
  /** An id in the lexicon. */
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
  private readonly memo: Memo
  private readonly symmetry: Symmetry | undefined
  private readonly branches: number
  /** Held here, as a long search may push it out of the memo. */
  private readonly rootEntry: Entry
  private width = 0
  /** Counts the times that the search trusted something unproven. A result is exact if it stood still. */
  private doubts = 0

  constructor(
    situation: Situation,
    private readonly meter: Meter,
  ) {
    const { lexicon, strictness, candidates } = situation
    this.tree = new Tree(situation)
    this.ranker = new Ranker(this.tree.table, lexicon.coding, candidates.length)
    this.memo = memoOf(lexicon, strictness)
    this.symmetry = symmetryOf(lexicon)
    this.branches = lexicon.coding.branches
    this.rootEntry = this.entryOf(this.tree.root)
  }

  best(width: number): Choice | undefined {
    this.width = width
    this.solve(this.tree.root, this.rootEntry, Infinity)
    return this.bestSoFar()
  }

  /** Also holds what an interrupted search had found. */
  bestSoFar(): Choice | undefined {
    const { guess, found, proven } = this.rootEntry
    return guess < 0 ? undefined : { guess, cost: found, exact: proven >= found }
  }

  valueOf(guess: Int32Array, width: number): Valued {
    this.width = width
    const doubts = this.doubts
    const cost = this.costOf(this.tree.root, this.tree.splitRoot(guess), Infinity)
    return { cost, exact: doubts === this.doubts }
  }

  /** The least cost found if that is under `bound`, and otherwise some number from `bound` up. */
  private solve(node: Node, entry: Entry, bound: number): number {
    const target = Math.min(bound, entry.found)
    if (entry.proven >= target) return entry.proven
    if (entry.width >= this.width && entry.likely >= target) return this.trust(entry)
    const doubts = this.doubts
    const least = this.improve(node, entry, target)
    if (doubts === this.doubts || least <= entry.proven) {
      this.doubts = doubts
      return (entry.proven = least)
    }
    entry.width = this.width
    return (entry.likely = least)
  }

  private improve(node: Node, entry: Entry, target: number): number {
    const { sure, bound, dropped } = this.rank(node, target)
    let least = sure < 0 ? bound : this.record(entry, sure, bound)
    for (const { guess, floor } of this.ranker.sorted()) {
      if (floor >= least) continue
      this.meter.spend(node.candidates.length * WORK.splitCandidate)
      const cost = this.costOf(node, this.tree.split(node, guess), least)
      if (cost < least) least = this.record(entry, guess, cost)
    }
    if (dropped < least) this.doubts++
    return least
  }

  private record(entry: Entry, column: number, cost: number): number {
    entry.guess = this.tree.ids[column]
    return (entry.found = cost)
  }

  private rank(node: Node, target: number): Ranker {
    const { ranker, tree } = this
    const advisable = node.candidates.filter((column) => tree.isAdvisable(column))
    const distinct = this.withoutImages(node)
    ranker.begin(node.candidates, node.turns, this.width, target)
    ranker.scan(distinct(Int32Array.from(advisable.length > 0 ? advisable : node.candidates)), 1)
    const probes = ranker.ideal(0) < ranker.bound ? tree.legalAt(node) : undefined
    if (probes) ranker.scan(distinct(probes), 0)
    if (tree.thinned) ranker.dropped = Math.min(ranker.dropped, ranker.ideal(0))
    this.meter.spend(ranker.work + this.overheadOf(node, probes))
    return ranker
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
  private costOf({ candidates, turns }: Node, { wins, singles, pairs, parts }: Split, bound: number): number {
    const floors = parts.map((part) => this.knownFloorOf(part))
    let cost = candidates.length + (turns === 1 ? (candidates.length - wins) * LOSS : 0)
    cost += singles + pairs * floorOf(2, turnsAfter(turns), 1)
    for (let at = 0; at < parts.length; at++) cost += floors[at]
    for (let at = 0; at < parts.length && cost < bound; at++) {
      cost -= floors[at]
      cost += this.solve(parts[at], this.entryOf(parts[at]), bound - cost)
    }
    return cost
  }

  private entryOf(node: Node): Entry {
    return this.memo.open(node, this.floorOf(node))
  }

  private knownFloorOf(node: Node): number {
    const entry = this.memo.find(node)
    if (!entry) return this.floorOf(node)
    const knowsMore = entry.width >= this.width && Math.min(entry.likely, entry.found) > entry.proven
    return knowsMore ? this.trust(entry) : entry.proven
  }

  private trust(entry: Entry): number {
    this.doubts++
    return Math.min(entry.likely, entry.found)
  }

  private floorOf({ candidates, turns }: Node): number {
    return floorOf(candidates.length, turns, this.branches)
  }
}
