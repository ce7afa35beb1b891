import code from './kernels.json'

/** What kernels.wat exports. A row is given by the cell at which it starts. */
export interface Kernels {
  sumRows(
    to: number,
    a: number,
    b: number,
    c: number,
    d: number,
    e: number,
    cells: number,
    cellBytes: number,
  ): void
  skipGuesses(
    at: number,
    end: number,
    rows: number,
    blockRows: number,
    slack: number,
    lead: number,
    rise: number,
  ): number
}

/** The memory of the score table. Without WebAssembly's vectors there are no kernels, and plain loops do their work. */
export interface Workspace {
  buffer: ArrayBuffer
  kernels?: Kernels
}

declare const WebAssembly: {
  Memory: new (size: { initial: number; maximum: number }) => { buffer: ArrayBuffer }
  Module: new (code: Uint8Array) => object
  Instance: new (module: object, imports: object) => { exports: unknown }
}

/** Where `skipGuesses` finds its input and leaves its output. The rest, from `free` on, is the table's. */
export const LAYOUT = {
  byteFloorSteps: 0,
  lowSteps: 16,
  highSteps: 32,
  read: 48,
  blockFloors: 64,
  singleFloor: 80,
  rows: 8192,
  floorSteps: 40_960,
  likelySteps: 106_496,
  free: 200_000,
}

const PAGE_BYTES = 65_536

/** Only the part that is used takes up memory. */
export function newWorkspace(bytes: number): Workspace {
  const pages = Math.ceil((LAYOUT.free + bytes) / PAGE_BYTES)
  try {
    const memory = new WebAssembly.Memory({ initial: pages, maximum: pages })
    const module = new WebAssembly.Module(new Uint8Array(code))
    const { exports } = new WebAssembly.Instance(module, { coach: { memory } })
    return { buffer: memory.buffer, kernels: exports as Kernels }
  } catch {
    return { buffer: new ArrayBuffer(pages * PAGE_BYTES) }
  }
}

/** The guesses that the kernel takes at once. It is also the most sizes of a part that it then knows. */
const BLOCK = 16

/** With more candidates, guesses are left too late for comparing every pair of rows to pay. */
const MOST_IN_BLOCKS = 120

/** In a block, floors add up in bytes, and likely costs in steps of sixteen bits. */
const MOST = { floorStep: 2, floor: 255, likelyStep: 4 }
const LIKELY_UNIT = 2 ** 16 / MOST.likelyStep

/** Spares the ranking those guesses that it would leave anyway, and tells what it would have noted about them. */
export class GuessFilter {
  private readonly bytes: Uint8Array
  private readonly integers: Int32Array
  private readonly reals: Float64Array
  private rows = 0
  private blockRows = 0

  /** `undefined` where the kernel can't serve. */
  static of(kernels: Kernels | undefined, cells: Uint8Array | Uint16Array): GuessFilter | undefined {
    return kernels && cells.BYTES_PER_ELEMENT === 1 ? new GuessFilter(kernels, cells.buffer) : undefined
  }

  private constructor(
    private readonly kernels: Kernels,
    buffer: ArrayBufferLike,
  ) {
    this.bytes = new Uint8Array(buffer, 0, LAYOUT.free)
    this.integers = new Int32Array(buffer, 0, LAYOUT.free / 4)
    this.reals = new Float64Array(buffer, 0, LAYOUT.free / 8)
  }

  /** `starts` are those of the candidates' rows in the table. */
  begin(starts: Int32Array, floorSteps: Float64Array, likelySteps: Float64Array): void {
    const rows = (this.rows = starts.length)
    const largest = Math.min(BLOCK, rows) - 1
    const smallSteps = floorSteps[largest] <= MOST.floorStep && likelySteps[largest] < MOST.likelyStep
    this.blockRows = smallSteps && rows <= MOST_IN_BLOCKS ? rows : 0
    this.integers.set(starts, LAYOUT.rows / 4)
    this.reals.set(floorSteps.subarray(0, rows), LAYOUT.floorSteps / 8)
    this.reals.set(likelySteps.subarray(0, rows), LAYOUT.likelySteps / 8)
    for (let size = 0; size < BLOCK; size++) {
      this.bytes[LAYOUT.byteFloorSteps + size] = floorSteps[size]
      this.bytes[LAYOUT.lowSteps + size] = likelySteps[size] * LIKELY_UNIT
      this.bytes[LAYOUT.highSteps + size] = (likelySteps[size] * LIKELY_UNIT) >> 8
    }
  }

  /** Gives the column of the next guess of interest, or `end`. `slack` and `lead` are above 0. */
  skip(from: number, end: number, slack: number, lead: number, rise: number): number {
    return this.kernels.skipGuesses(from, end, this.rows, this.blockRows, slack, lead, rise)
  }

  /** Over the guesses of the latest skip. */
  rowsRead(): number {
    const { integers } = this
    const at = LAYOUT.read / 4
    return integers[at] + integers[at + 1] + integers[at + 2] + integers[at + 3]
  }

  /** Among the guesses of the latest skip. */
  leastFloor(): number {
    let least = MOST.floor
    for (let lane = 0; lane < BLOCK; lane++) least = Math.min(least, this.bytes[LAYOUT.blockFloors + lane])
    return Math.min(least < MOST.floor ? least : Infinity, this.reals[LAYOUT.singleFloor / 8])
  }
}
