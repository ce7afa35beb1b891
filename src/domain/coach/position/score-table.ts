import { LAYOUT, newWorkspace, type Kernels, type Workspace } from '../simd/kernels'
import { areEqual } from './ids'
import type { Coding, Tiled } from './scores'

/** The score of guess `g` against secret `s` is `cells[s * stride + g]`. */
export interface ScoreTable {
  cells: Uint8Array | Uint16Array
  stride: number
  /** Those that work on the memory of `cells`. */
  kernels?: Kernels
}

/** What one letter adds to a score. Both arguments have a bit for each place that holds the letter. */
function shareOf({ green, yellow }: Coding, inSecret: number, inGuess: number): number {
  let spare = inSecret & ~inGuess
  let share = 0
  for (let place = 0; place < green.length; place++) {
    if (!(inGuess & (1 << place))) continue
    const matched = inSecret & (1 << place)
    share += matched ? green[place] : spare ? yellow[place] : 0
    if (!matched) spare &= spare - 1
  }
  return share
}

const PLACE_BITS = 8
const PLACES = (1 << PLACE_BITS) - 1

/** For each letter, the words that have it: a word's index in `ids`, then a bit for each place. */
function holdersByTile({ tiles, length }: Tiled, ids: Int32Array): Map<number, number[]> {
  const holders = new Map<number, number[]>()
  for (let index = 0; index < ids.length; index++) {
    for (let place = 0; place < length; place++) {
      const tile = tiles[ids[index] * length + place]
      const list = holders.get(tile)
      if (!list) holders.set(tile, [(index << PLACE_BITS) | (1 << place)])
      else if (list[list.length - 1] >> PLACE_BITS === index) list[list.length - 1] |= 1 << place
      else list.push((index << PLACE_BITS) | (1 << place))
    }
  }
  return holders
}

export function bytesPerScore({ win }: Coding): number {
  return win < 256 ? 1 : 2
}

/** No table has more scores than fill this. */
export const TABLE_BYTES = 36_000_000

/** A row is made of blocks of four 32-bit numbers. */
const BLOCK_BYTES = 16

/** For padding the most rows that a table can have, and for one more row of the longest. */
const SPARE_BYTES = 2 * BLOCK_BYTES * Math.sqrt(TABLE_BYTES) + 200_000

/** Tables share their memory, as discarded ones would pile up. */
let workspace: Workspace | undefined

function cellsOf(coding: Coding, { buffer, byteOffset, byteLength }: Int32Array): ScoreTable['cells'] {
  if (bytesPerScore(coding) === 1) return new Uint8Array(buffer, byteOffset, byteLength)
  return new Uint16Array(buffer, byteOffset, byteLength / 2)
}

function spread(cells: ScoreTable['cells'], holders: number[], shares: number[]): void {
  for (let at = 0; at < holders.length; at++) cells[holders[at] >> PLACE_BITS] = shares[holders[at] & PLACES]
}

/** Each number holds four scores, or two, and none overflows into its neighbour. */
function addRow(rows: Int32Array, index: number, row: Int32Array, kernels?: Kernels): void {
  if (kernels) return kernels.addRow(rows.byteOffset + index * row.byteLength, row.byteOffset, row.byteLength)
  for (let at = 0, to = index * row.length; at < row.length; at++, to++) rows[to] += row[at]
}

/** A score is a sum over the secret's letters, so all the secrets with a letter in the same places get the same row added. */
export function fillTable(
  words: Tiled,
  secrets: Int32Array,
  guesses: Int32Array,
  { buffer, kernels }: Workspace,
): ScoreTable {
  const { coding, length } = words
  // Rows of an odd number of blocks don't compete for the same lines of the processor's cache.
  const row = new Int32Array(
    buffer,
    LAYOUT.free,
    4 * (Math.ceil((guesses.length * bytesPerScore(coding)) / BLOCK_BYTES) | 1),
  )
  const rows = new Int32Array(buffer, LAYOUT.free + row.byteLength, secrets.length * row.length).fill(0)
  const [rowCells, guessesByTile] = [cellsOf(coding, row), holdersByTile(words, guesses)]
  const shares: number[][] = []
  for (const [tile, holders] of holdersByTile(words, secrets)) {
    let places = 0
    row.fill(0)
    for (const holder of holders.sort((a, b) => (a & PLACES) - (b & PLACES) || a - b)) {
      if ((holder & PLACES) !== places) {
        places = holder & PLACES
        shares[places] ??= Array.from({ length: 1 << length }, (_, other) => shareOf(coding, places, other))
        spread(rowCells, guessesByTile.get(tile) ?? [], shares[places])
      }
      addRow(rows, holder >> PLACE_BITS, row, kernels)
    }
  }
  return { cells: cellsOf(coding, rows), stride: rowCells.length, kernels }
}

let latest: { words: Tiled; secrets: Int32Array; guesses: Int32Array; table: ScoreTable } | undefined

/** Scores every guess against every secret. The table lasts until a different one is asked for. */
export function scoreTable(words: Tiled, secrets: Int32Array, guesses: Int32Array): ScoreTable {
  workspace ??= newWorkspace(TABLE_BYTES + SPARE_BYTES)
  if (latest?.words !== words || !areEqual(latest.secrets, secrets) || !areEqual(latest.guesses, guesses))
    latest = { words, secrets, guesses, table: fillTable(words, secrets, guesses, workspace) }
  return latest.table
}
