import { LAYOUT, newWorkspace, type Kernels, type Workspace } from './kernels'
import { areEqual } from '../position/pool'
import type { Coding, Tiled } from '../position/scores'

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
function holdersByTile({ tiles, length }: Tiled, ids: Int32Array): number[][] {
  const holders: number[][] = []
  for (let index = 0; index < ids.length; index++) {
    for (let place = 0; place < length; place++) {
      const tile = tiles[ids[index] * length + place]
      const list = holders[tile]
      if (!list) holders[tile] = [(index << PLACE_BITS) | (1 << place)]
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

/** The rows that the kernel adds up at once. Two sums cover the longest word. */
const TERMS = 5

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
  /** A row of zeros, the letters' rows, and then the secrets'. */
  readonly cells: Uint8Array | Uint16Array
  readonly starts: Int32Array
  /** Those that work on the memory of `cells`. */
  readonly kernels: Kernels | undefined
  private readonly stride: number
  /** Where the secrets' rows start. */
  private readonly lettersEnd: number
  private readonly guessesByTile: number[][]
  /** Where the row starts for a tile and a secret's places of it. */
  private readonly letterStarts = new Map<number, number>()
  private readonly shares: Uint16Array[] = []
  /** Where the rows start that add up to the one being made. */
  private readonly terms = new Int32Array(2 * TERMS)

  constructor(
    readonly words: Tiled,
    readonly secrets: Int32Array,
    readonly guesses: Int32Array,
    { buffer, kernels }: Workspace,
  ) {
    const bytes = bytesPerScore(words.coding)
    // Rows of an odd number of blocks don't compete for the same lines of the processor's cache.
    this.stride = Math.imul(Math.ceil((guesses.length * bytes) / BLOCK_BYTES) | 1, BLOCK_BYTES / bytes)
    const spare = (buffer.byteLength - LAYOUT.free) / bytes - secrets.length * this.stride
    this.lettersEnd = Math.imul(Math.min(spare, LETTER_BYTES / bytes) / this.stride, this.stride)
    this.cells = new (bytes === 1 ? Uint8Array : Uint16Array)(buffer, LAYOUT.free).fill(0, 0, this.stride)
    this.kernels = kernels
    this.starts = new Int32Array(secrets.length).fill(-1)
    this.guessesByTile = holdersByTile(words, guesses)
  }

  /** Unless the rows of these secrets are all there, they take the place of those that are. */
  load(secrets: readonly number[]): void {
    if (secrets.every((secret) => this.starts[secret] >= 0)) return
    const { lettersEnd, stride, starts } = this
    starts.fill(-1)
    for (let row = 0; row < secrets.length; row++)
      this.fillRow(this.secrets[secrets[row]], (starts[secrets[row]] = lettersEnd + row * stride))
  }

  private fillRow(id: number, start: number): void {
    const { letterStarts, terms } = this
    const { tiles, length } = this.words
    if ((1 + letterStarts.size + length) * this.stride > this.lettersEnd) letterStarts.clear()
    for (let place = 0; place < length; place++) {
      const places = placesOf(this.words, id, place)
      terms[place] = places && this.letterStart(tiles[id * length + place], places)
    }
    this.sumRows(start, terms[0], 1)
    if (length > TERMS) this.sumRows(start, start, TERMS)
  }

  /** Adds up the row at `a` and four terms, from the `next` on. */
  private sumRows(to: number, a: number, next: number): void {
    const { cells, stride, kernels, terms } = this
    const { [next]: b, [next + 1]: c, [next + 2]: d, [next + 3]: e } = terms
    if (kernels) return kernels.sumRows(to, a, b, c, d, e, stride, cells.BYTES_PER_ELEMENT)
    for (let at = 0; at < stride; at++)
      cells[to + at] = cells[a + at] + cells[b + at] + cells[c + at] + cells[d + at] + cells[e + at]
  }

  private letterStart(tile: number, places: number): number {
    const { letterStarts } = this
    const known = letterStarts.get((tile << PLACE_BITS) | places)
    if (known !== undefined) return known
    const start = (1 + letterStarts.size) * this.stride
    letterStarts.set((tile << PLACE_BITS) | places, start)
    this.fillLetterRow(start, this.guessesByTile[tile] ?? [], this.sharesOf(places))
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
