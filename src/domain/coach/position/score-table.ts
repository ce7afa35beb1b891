import { LAYOUT, newWorkspace, type Kernels, type Workspace } from '../simd/kernels'
import { areEqual } from './ids'
import type { Coding, Tiled } from './scores'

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

/** A row is made of the blocks that a kernel takes at once. */
const BLOCK_BYTES = 16

/** The padding of the most rows that a table can have. */
const PADDING_BYTES = 2 * BLOCK_BYTES * Math.sqrt(TABLE_BYTES)

/** Room for the letters' rows of any usual alphabet. */
const LETTER_BYTES = 6_000_000

/** A bit for each place that holds the tile at `place`; none if an earlier place holds it too. */
function placesOf({ tiles, length }: Tiled, id: number, place: number): number {
  let places = 0
  for (let other = 0; other < length; other++)
    places |= Number(tiles[id * length + other] === tiles[id * length + place]) << other
  return places & ((1 << place) - 1) ? 0 : places
}

/**
 * The score of guess `g` against secret `s` is `cells[starts[s] + g]`, once the secret's row is loaded. A search
 * of one guess needs only one part's rows at a time, and those stay in the processor's cache.
 *
 * A score is a sum over the secret's letters, so a row is the sum of a few letters' rows, which secrets share.
 */
export class ScoreTable {
  /** The secrets' rows, and after them the letters'. */
  readonly cells: Uint8Array | Uint16Array
  readonly starts: Int32Array
  /** Those that work on the memory of `cells`. */
  readonly kernels: Kernels | undefined
  private readonly stride: number
  private readonly guessesByTile: Map<number, number[]>
  /** Where the row starts for a tile and a secret's places of it. */
  private readonly letterStarts = new Map<number, number>()
  private readonly shares: Uint16Array[] = []

  constructor(
    readonly words: Tiled,
    readonly secrets: Int32Array,
    readonly guesses: Int32Array,
    { buffer, kernels }: Workspace,
  ) {
    const bytes = bytesPerScore(words.coding)
    // Rows of an odd number of blocks don't compete for the same lines of the processor's cache.
    this.stride = ((Math.ceil((guesses.length * bytes) / BLOCK_BYTES) | 1) * BLOCK_BYTES) / bytes
    const size = Math.min(
      secrets.length * this.stride + LETTER_BYTES / bytes,
      (buffer.byteLength - LAYOUT.free) / bytes,
    )
    this.cells = new (bytes === 1 ? Uint8Array : Uint16Array)(buffer, LAYOUT.free, size)
    this.starts = new Int32Array(secrets.length).fill(-1)
    this.kernels = kernels
    this.guessesByTile = holdersByTile(words, guesses)
  }

  /** Unless the rows of these secrets are all there, they take the place of those that are. */
  load(secrets: readonly number[]): void {
    if (secrets.every((secret) => this.starts[secret] >= 0)) return
    this.starts.fill(-1)
    secrets.forEach((secret, row) =>
      this.fillRow(this.secrets[secret], (this.starts[secret] = row * this.stride)),
    )
  }

  private fillRow(id: number, start: number): void {
    const { tiles, length } = this.words
    this.cells.fill(0, start, start + this.stride)
    for (let place = 0; place < length; place++) {
      const places = placesOf(this.words, id, place)
      if (places) this.addRow(start, this.letterStart(tiles[id * length + place], places))
    }
  }

  private addRow(to: number, from: number): void {
    const { cells, stride, kernels } = this
    const bytes = cells.BYTES_PER_ELEMENT
    if (kernels) return kernels.addRow(LAYOUT.free + to * bytes, LAYOUT.free + from * bytes, stride * bytes)
    for (let at = 0; at < stride; at++) cells[to + at] += cells[from + at]
  }

  private letterStart(tile: number, places: number): number {
    const { letterStarts, secrets, stride, cells } = this
    const known = letterStarts.get((tile << PLACE_BITS) | places)
    if (known !== undefined) return known
    if ((secrets.length + letterStarts.size + 1) * stride > cells.length) letterStarts.clear()
    const start = (secrets.length + letterStarts.size) * stride
    letterStarts.set((tile << PLACE_BITS) | places, start)
    this.fillLetterRow(start, this.guessesByTile.get(tile) ?? [], this.sharesOf(places))
    return start
  }

  private fillLetterRow(start: number, holders: number[], shares: Uint16Array): void {
    const cells = this.cells.fill(0, start, start + this.stride)
    for (let at = 0; at < holders.length; at++)
      cells[start + (holders[at] >> PLACE_BITS)] = shares[holders[at] & PLACES]
  }

  /** For each set of places that a guess may have the letter in. */
  private sharesOf(places: number): Uint16Array {
    const { coding, length } = this.words
    return (this.shares[places] ??= new Uint16Array(1 << length).map((_, other) =>
      shareOf(coding, places, other),
    ))
  }
}

/** Tables share their memory, as discarded ones would pile up. */
let workspace: Workspace | undefined
let latest: ScoreTable | undefined

/** The table lasts until a different one is asked for. */
export function scoreTable(words: Tiled, secrets: Int32Array, guesses: Int32Array): ScoreTable {
  workspace ??= newWorkspace(TABLE_BYTES + PADDING_BYTES + LETTER_BYTES)
  if (latest?.words === words && areEqual(latest.secrets, secrets) && areEqual(latest.guesses, guesses))
    return latest
  return (latest = new ScoreTable(words, secrets, guesses, workspace))
}
