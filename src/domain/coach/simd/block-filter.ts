import type { ScoreTable } from '../position/score-table'
import { LAYOUT, type Kernels } from './kernels'

/** The guesses that the kernel takes at once. It is also the most sizes of a part that it knows. */
export const BLOCK = 16

/** With more candidates, guesses are left too late for comparing every pair of rows to pay. */
const MOST_CANDIDATES = 120

/** The kernel adds up floors in bytes, and weights in steps of sixteen bits. */
const MOST = { rows: 127, floorStep: 2, slack: 255, weightStep: 4, lead: 1000 }
const WEIGHT_UNIT = 2 ** 16 / MOST.weightStep

/** Spares the ranking those guesses that it would leave anyway, and tells what it would have noted about them. */
export class BlockFilter {
  private readonly bytes: Uint8Array
  private readonly numbers: Int32Array
  private readonly rows: number

  /** `undefined` where the kernel can't serve. `starts` are those of the candidates' rows in the table. */
  static of(
    table: ScoreTable,
    starts: Int32Array,
    floorSteps: Float64Array,
    weightSteps: Float64Array,
  ): BlockFilter | undefined {
    const largest = Math.min(BLOCK, starts.length) - 1
    const smallSteps = floorSteps[largest] <= MOST.floorStep && weightSteps[largest] < MOST.weightStep
    const serves = smallSteps && table.cells.BYTES_PER_ELEMENT === 1 && starts.length <= MOST_CANDIDATES
    if (!serves || !table.kernels) return undefined
    return new BlockFilter(table.kernels, table.cells, starts).withSteps(floorSteps, weightSteps)
  }

  private constructor(
    private readonly kernels: Kernels,
    { buffer, byteOffset }: ScoreTable['cells'],
    starts: Int32Array,
  ) {
    this.bytes = new Uint8Array(buffer, 0, LAYOUT.free)
    this.numbers = new Int32Array(buffer, 0, LAYOUT.free / 4)
    this.rows = Math.min(starts.length, MOST.rows)
    for (let row = 0; row < this.rows; row++) this.numbers[LAYOUT.rows / 4 + row] = byteOffset + starts[row]
  }

  /** Gives the first column of the first block that may hold a guess of interest. */
  skip(from: number, end: number, slack: number, lead: number, rise: number): number {
    if (lead <= 0) return from
    const limit = Math.min(lead, MOST.lead) * WEIGHT_UNIT
    return this.kernels.skipBlocks(
      from,
      end,
      this.rows,
      Math.min(slack, MOST.slack),
      limit,
      Math.min(rise, MOST.weightStep) * WEIGHT_UNIT,
    )
  }

  /** Over the guesses of the latest skip. */
  rowsRead(): number {
    const [{ numbers }, at] = [this, LAYOUT.read / 4]
    return numbers[at] + numbers[at + 1] + numbers[at + 2] + numbers[at + 3]
  }

  /** Among the guesses of the latest skip. */
  leastFloor(): number {
    let least = MOST.slack
    for (let lane = 0; lane < BLOCK; lane++) least = Math.min(least, this.bytes[LAYOUT.floors + lane])
    return least
  }

  private withSteps(floorSteps: Float64Array, weightSteps: Float64Array): this {
    for (let size = 0; size < BLOCK; size++) {
      this.bytes[LAYOUT.floorSteps + size] = floorSteps[size]
      this.bytes[LAYOUT.lowSteps + size] = weightSteps[size] * WEIGHT_UNIT
      this.bytes[LAYOUT.highSteps + size] = (weightSteps[size] * WEIGHT_UNIT) >> 8
    }
    return this
  }
}
