import { LOSS } from './tree'
import type { ScoreTable } from './score-table'
import type { Coding } from '../position/scores'
import { GuessFilter } from './kernels'

export interface Option {
  /** A column of the table. */
  guess: number
  /** No strategy that begins with this guess costs less. */
  floor: number
  /** What one is likely to cost. */
  likely: number
  /** Equal for guesses that split the candidates alike. */
  shape: number
}

/** `size` candidates take about 2 × size − 1 guesses in all, and this many more. */
export function crowdedBy(crowding: number, size: number): number {
  return crowding * size * Math.log(Math.max(1, size / 2))
}

/** How far ahead of an even rise a guess's likely cost may run: a share of the costliest's, and some guesses more. */
const LEAD = { share: 0.05, guesses: 2 }

/** What a guess costs in work beside its rows. */
const GUESS_WORK = 4

/** More than a table has rows, and than there are scores. */
const ROOM = 8192

// The inner loop's arrays are constants of the module, which makes it a third faster than fields do.
/** Where each candidate's row starts. */
const rows = new Int32Array(ROOM)
/** Each candidate's weight, as a share of the heaviest's. The loops count in that unit. */
const shares = new Float64Array(ROOM)
/** Part sizes, counted up from a zero that rises with each guess to save clearing them. */
const sizes = new Int32Array(ROOM)
/** What a candidate adds, beyond two guesses, when it joins a part of each size. */
const floorSteps = new Float64Array(ROOM)
const likelySteps = new Float64Array(ROOM)

/** Picks the guesses worth a search, from the sizes of the parts into which they split the candidates. */
export class Ranker {
  /** The most promising first, once sorted. */
  options: Option[] = []
  /** Only a guess that may cost less than this is of interest. */
  bound = 0
  /** A guess that is sure to cost `bound`, as it leaves two candidates at most; or −1. */
  sure = -1
  /** The least floor among the guesses that were left out only for lack of width. */
  dropped = 0
  /** The scores looked at. */
  work = 0

  private count = 0
  private mass = 0
  /** The heaviest candidate's weight, and how many have it. The kernel knows no weights, so it sees only those. */
  private unit = 1
  private heavy = 0
  private width = 0
  private lastTurn = false
  private readonly crowdingSteps: number[] = []
  private readonly filter: GuessFilter | undefined

  constructor(
    private readonly table: ScoreTable,
    private readonly weights: Int32Array,
    private readonly coding: Coding,
    private readonly crowding: number,
  ) {
    this.filter = GuessFilter.of(table.kernels, table.cells)
  }

  /** `candidates` are rows, the heaviest first. */
  begin(candidates: readonly number[], turns: number, width: number, bound: number): void {
    this.options = []
    this.bound = bound
    this.sure = -1
    this.dropped = Infinity
    this.work = 0
    this.count = candidates.length
    this.width = width
    this.lastTurn = turns === 1
    this.table.load(candidates)
    this.unit = this.weights[candidates[0]]
    this.mass = this.heavy = 0
    for (let row = 0; row < candidates.length; row++) {
      rows[row] = this.table.starts[candidates[row]]
      shares[row] = this.weights[candidates[row]] / this.unit
      this.mass += this.weights[candidates[row]]
      this.heavy += Number(shares[row] === 1)
    }
    this.setSteps(turns)
  }

  /** The cost of a guess that tells all the candidates apart. `wins` is its weight if it is one of them, or else 0. */
  ideal(wins: number): number {
    return 2 * this.mass - wins + (this.lastTurn ? (this.mass - wins) * LOSS : 0)
  }

  /** Each is both a row and a column, and the heaviest come first. */
  scanCandidates(guesses: Int32Array): void {
    for (let from = 0, to = 1; from < guesses.length; from = to++) {
      const weight = this.weights[guesses[from]]
      while (to < guesses.length && this.weights[guesses[to]] === weight) to++
      this.scan(guesses.subarray(from, to), weight)
    }
  }

  /** `guesses` ascend, unless they are candidates of the weight `wins`. Candidates among other guesses are passed over. */
  scan(guesses: Int32Array, wins: number): void {
    const { length } = guesses
    const ideal = this.ideal(wins)
    const filter = wins === 0 && guesses[length - 1] === length - 1 ? this.filter : undefined
    filter?.begin(rows.subarray(0, this.heavy), floorSteps, likelySteps)
    sizes.fill(0, 0, this.coding.win + 1)
    for (let at = 0; at < length && ideal < this.bound; at++) {
      if (filter) at = this.skip(filter, at, length, ideal)
      at = this.nextOfInterest(guesses, at, length, ideal)
      if (at < length) this.consider(guesses[at], at * this.count, wins)
    }
  }

  private skip(filter: GuessFilter, from: number, end: number, ideal: number): number {
    const slack = (this.bound - ideal) / this.unit
    const lead = this.leadOver(ideal)
    if (lead <= 0) return from
    const at = filter.skip(from, end, Math.ceil(slack), lead, this.riseOver(ideal, lead))
    const floor = filter.leastFloor()
    this.work += filter.rowsRead() + GUESS_WORK * (at - from)
    if (floor < slack) this.dropped = Math.min(this.dropped, ideal + floor * this.unit)
    return at
  }

  private leadOver(ideal: number): number {
    const costliest = (this.costliest() - ideal) / this.unit
    const losesNone = costliest * this.unit < LOSS
    return losesNone ? Math.min(costliest, LEAD.share * costliest + LEAD.guesses) : costliest
  }

  private riseOver(ideal: number, lead: number): number {
    const costliest = (this.costliest() - ideal) / this.unit
    return lead < costliest ? (costliest - lead) / (this.mass / this.unit) : 0
  }

  /**
   * The solver's inner loop. It leaves a guess once its floor reaches the bound, or its likely cost runs ahead
   * of the costliest on the list. That grows slowly at first, so a good guess hardly ever does.
   */
  private nextOfInterest(guesses: Int32Array, from: number, end: number, ideal: number): number {
    const { count, unit } = this
    const { cells } = this.table
    const slack = (this.bound - ideal) / unit
    const lead = this.leadOver(ideal)
    const rise = this.riseOver(ideal, lead)
    let dropped = (this.dropped - ideal) / unit
    let work = 0
    let at = from
    for (; at < end; at++) {
      const guess = guesses[at]
      const zero = Math.imul(at, count)
      let floor = 0
      let ahead = 0
      let row = 0
      for (; row < count && floor < slack && ahead < lead; row++) {
        const score = cells[(rows[row] + guess) | 0]
        let size = (sizes[score] - zero) | 0
        size &= ~(size >> 31)
        sizes[score] = (zero + size + 1) | 0
        floor += floorSteps[size] * shares[row]
        ahead += (likelySteps[size] - rise) * shares[row]
      }
      work += row + GUESS_WORK
      if (floor >= slack) continue
      if (ahead < lead) break
      if (floor < dropped) dropped = floor
    }
    this.dropped = ideal + dropped * unit
    this.work += work
    return at
  }

  /** Goes over a guess that has passed the inner loop, whose sizes stand above `zero`. */
  private consider(guess: number, zero: number, wins: number): void {
    const { count } = this
    const { cells } = this.table
    if (wins === 0 && sizes[this.coding.win] > zero) return
    const option = { guess, floor: this.ideal(wins), likely: this.ideal(wins), shape: wins }
    let largest = 0
    for (let row = count - 1; row >= 0; row--) {
      const size = --sizes[cells[rows[row] + guess]] - zero
      option.floor += floorSteps[size] * shares[row] * this.unit
      option.likely += likelySteps[size] * shares[row] * this.unit
      option.shape = (Math.imul(option.shape, 31) + size) & 0x3fffffff
      largest = Math.max(largest, size + 1)
    }
    this.work += count
    if (!wins && largest === count) return
    if (largest <= 2) this.settle(guess, option.floor)
    else this.admit(option)
  }

  sorted(): Option[] {
    const options = this.options.filter(({ floor }) => floor < this.bound)
    return this.width === Infinity ? options.sort((a, b) => a.likely - b.likely) : options
  }

  /** At best, a part's first candidate is found next turn, `branches` more a turn later, and so on. */
  private setSteps(turns: number): void {
    const { crowding, crowdingSteps } = this
    for (let size = crowdingSteps.length; size < this.count; size++)
      crowdingSteps.push(crowdedBy(crowding, size + 1) - crowdedBy(crowding, size) + Math.min(size, 1))
    for (let size = 0, wait = 0, room = 1; size < this.count; wait++, room *= this.coding.branches) {
      const loss = turns > 1 && wait + 2 > turns ? LOSS : 0
      for (const end = Math.min(size + room, this.count); size < end; size++) {
        floorSteps[size] = wait + loss
        likelySteps[size] = crowdingSteps[size] + loss
      }
    }
  }

  private costliest(): number {
    return this.options.length < this.width ? Infinity : this.options[this.width - 1].likely
  }

  private settle(guess: number, cost: number): void {
    this.sure = guess
    this.bound = cost
  }

  private admit(option: Option): void {
    if (this.width === Infinity) return void this.options.push(option)
    if (this.options.some(({ shape }) => shape === option.shape)) return this.drop(option)
    const place = this.options.findIndex((other) => other.likely > option.likely)
    this.options.splice(place < 0 ? this.options.length : place, 0, option)
    if (this.options.length > this.width) this.drop(this.options.splice(this.width)[0])
  }

  private drop({ floor }: Option): void {
    this.dropped = Math.min(this.dropped, floor)
  }
}
