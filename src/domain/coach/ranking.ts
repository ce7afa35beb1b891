import type { GameName } from '../rules'
import { LOSS } from './cost'
import type { Coding, Table } from './kernel'

export interface Option {
  /** A column of the table. */
  guess: number
  /** No strategy that begins with this guess costs less. */
  floor: number
  /** What one is likely to cost. */
  weight: number
  /** Equal for guesses that split the candidates alike. */
  shape: number
}

/** `m` candidates take about 2m − 1 + crowding × m × ln(m / 2) guesses in all. */
const CROWDING: Record<GameName, number> = { baseball: 0.42, word: 0.12 }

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
  private width = 0
  private lastTurn = false
  /** Where each candidate's row starts. */
  private readonly rows: Int32Array
  /** Part sizes, counted up from a zero that rises with each guess to save clearing them. */
  private readonly sizes: Int32Array
  /** What a candidate adds, beyond two guesses, when it joins a part of each size. */
  private readonly floorSteps: Float64Array
  private readonly weightSteps: Float64Array
  private readonly crowdingSteps: Float64Array

  constructor(
    private readonly table: Table,
    private readonly coding: Coding,
    most: number,
  ) {
    const crowd = (size: number): number => CROWDING[coding.game] * size * Math.log(Math.max(1, size / 2))
    this.rows = new Int32Array(most)
    this.sizes = new Int32Array(coding.win + 1)
    this.floorSteps = new Float64Array(most)
    this.weightSteps = new Float64Array(most)
    this.crowdingSteps = new Float64Array(most).map(
      (_, size) => crowd(size + 1) - crowd(size) + Math.min(size, 1),
    )
  }

  begin(candidates: ArrayLike<number>, turns: number, width: number, bound: number): void {
    this.options = []
    this.bound = bound
    this.sure = -1
    this.dropped = Infinity
    this.work = 0
    this.count = candidates.length
    this.width = width
    this.lastTurn = turns === 1
    for (let size = 0, wait = 0, room = 1, full = 1; size < this.count; size++) {
      if (size === full)
        [wait, room, full] = [wait + 1, room * this.coding.branches, full + room * this.coding.branches]
      const loss = turns > 1 && wait + 2 > turns ? LOSS : 0
      this.rows[size] = candidates[size] * this.table.stride
      this.floorSteps[size] = wait + loss
      this.weightSteps[size] = this.crowdingSteps[size] + loss
    }
  }

  /** The cost of a guess that tells all the candidates apart. `wins` is 1 if it is one of them. */
  ideal(wins: number): number {
    return 2 * this.count - wins + (this.lastTurn ? (this.count - wins) * LOSS : 0)
  }

  /** The solver's inner loop. It leaves a guess as soon as that can't make the list. */
  scan(guesses: Int32Array, wins: number): void {
    const { rows, sizes, floorSteps, weightSteps, count } = this
    const { cells } = this.table
    const ideal = this.ideal(wins)
    let slack = this.bound - ideal
    let heaviest = this.heaviest() - ideal
    let work = 0
    sizes.fill(0)
    let zero = 0
    for (let at = 0; at < guesses.length && slack > 0; at++, zero += count) {
      const guess = guesses[at]
      let floor = 0
      let weight = 0
      let largest = 0
      let row = 0
      for (; row < count && floor < slack && weight < heaviest; row++) {
        const score = cells[rows[row] + guess]
        let size = sizes[score] - zero
        size &= ~(size >> 31)
        sizes[score] = zero + size + 1
        floor += floorSteps[size]
        weight += weightSteps[size]
        largest |= size
      }
      work += row + 4
      if (floor >= slack) continue
      if (weight >= heaviest) {
        if (ideal + floor < this.dropped) this.dropped = ideal + floor
        continue
      }
      // A candidate among the probes has been scanned already.
      if (wins === 0 && sizes[this.coding.win] > zero) continue
      if (largest <= 1) this.settle(guess, ideal + floor)
      else if (wins || sizes[cells[rows[0] + guess]] - zero < count)
        this.admit(guess, ideal + floor, ideal + weight)
      slack = this.bound - ideal
      heaviest = this.heaviest() - ideal
    }
    this.work += work
  }

  sorted(): Option[] {
    const options = this.options.filter(({ floor }) => floor < this.bound)
    return this.width === Infinity ? options.sort((a, b) => a.weight - b.weight) : options
  }

  private heaviest(): number {
    return this.options.length < this.width ? Infinity : this.options[this.width - 1].weight
  }

  private settle(guess: number, cost: number): void {
    this.sure = guess
    this.bound = cost
  }

  private admit(guess: number, floor: number, weight: number): void {
    if (this.width === Infinity) return void this.options.push({ guess, floor, weight, shape: 0 })
    const option = { guess, floor, weight, shape: this.shapeOf(guess) }
    if (this.options.some(({ shape }) => shape === option.shape)) return this.drop(option)
    const place = this.options.findIndex((other) => other.weight > weight)
    this.options.splice(place < 0 ? this.options.length : place, 0, option)
    if (this.options.length > this.width) this.drop(this.options.splice(this.width)[0])
  }

  private drop({ floor }: Option): void {
    this.dropped = Math.min(this.dropped, floor)
  }

  /** Hashes the size of each candidate's part, just after `scan` has counted them. */
  private shapeOf(guess: number): number {
    const { rows, sizes, count } = this
    const { cells } = this.table
    const first = sizes[cells[rows[0] + guess]]
    let shape = 0
    for (let row = 0; row < count; row++)
      shape = (Math.imul(shape, 31) + sizes[cells[rows[row] + guess]] - first) | 0
    return shape >> 1
  }
}
