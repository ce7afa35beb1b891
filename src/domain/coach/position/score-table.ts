import { areEqual } from './ids'
import type { Coding, Tiled } from './scores'

/** The score of guess `g` against secret `s` is `cells[s * stride + g]`. */
export interface ScoreTable {
  cells: Uint8Array | Uint16Array
  stride: number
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

function viewOf(coding: Coding, { buffer }: Int32Array): ScoreTable['cells'] {
  return bytesPerScore(coding) === 1 ? new Uint8Array(buffer) : new Uint16Array(buffer)
}

/** No table has more scores than fill this. */
export const TABLE_BYTES = 36_000_000

/** A row is made of blocks of four 32-bit numbers. */
const BLOCK_BYTES = 16

/** The padding of the most rows that a table can have. */
const PADDING_BYTES = 2 * BLOCK_BYTES * Math.sqrt(TABLE_BYTES)

let storage: Int32Array | undefined

/** Tables share their storage, as discarded ones would pile up. Memory is spent only on the part used. */
function clearedStorage(size: number): Int32Array {
  storage ??= new Int32Array((TABLE_BYTES + PADDING_BYTES) / 4)
  return storage.fill(0, 0, size)
}

function spread(cells: ScoreTable['cells'], holders: number[], shares: number[]): void {
  for (let at = 0; at < holders.length; at++) cells[holders[at] >> PLACE_BITS] = shares[holders[at] & PLACES]
}

/** Each number holds four scores, or two, and none overflows into its neighbour. `| 0` spares overflow checks. */
function addRow(rows: Int32Array, start: number, row: Int32Array): void {
  for (let at = 0, to = start | 0; at < row.length; at = (at + 4) | 0, to = (to + 4) | 0) {
    rows[to] += row[at]
    rows[(to + 1) | 0] += row[(at + 1) | 0]
    rows[(to + 2) | 0] += row[(at + 2) | 0]
    rows[(to + 3) | 0] += row[(at + 3) | 0]
  }
}

/** A score is a sum over the secret's letters, so all the secrets with a letter in the same places get the same row added. */
function filled(words: Tiled, secrets: Int32Array, guesses: Int32Array): ScoreTable {
  const { coding, length } = words
  // Rows of an odd number of blocks don't compete for the same lines of the processor's cache.
  const row = new Int32Array(4 * (Math.ceil((guesses.length * bytesPerScore(coding)) / BLOCK_BYTES) | 1))
  const [rows, rowCells] = [clearedStorage(secrets.length * row.length), viewOf(coding, row)]
  const guessesByTile = holdersByTile(words, guesses)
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
      addRow(rows, (holder >> PLACE_BITS) * row.length, row)
    }
  }
  return { cells: viewOf(coding, rows), stride: rowCells.length }
}

let latest: { words: Tiled; secrets: Int32Array; guesses: Int32Array; table: ScoreTable } | undefined

/** Scores every guess against every secret. The table lasts until a different one is asked for. */
export function scoreTable(words: Tiled, secrets: Int32Array, guesses: Int32Array): ScoreTable {
  if (latest?.words !== words || !areEqual(latest.secrets, secrets) || !areEqual(latest.guesses, guesses))
    latest = { words, secrets, guesses, table: filled(words, secrets, guesses) }
  return latest.table
}
