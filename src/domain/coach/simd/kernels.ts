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
  weightSteps: 106_496,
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
