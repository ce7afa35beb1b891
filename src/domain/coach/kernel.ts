import { Mark, type Feedback } from '../clues/marks'
import type { GameName } from '../games'

/** Feedback as one small number, a score: the sum of what each place's mark is worth. */
export interface Coding {
  game: GameName
  green: number[]
  yellow: number[]
  /** The highest score. */
  win: number
  /** No guess can get more kinds of feedback than this, the win aside. */
  branches: number
}

/** Words as tile ids, end to end. */
interface Tiled {
  tiles: Int32Array
  length: number
  coding: Coding
}

/** The score of guess `g` against secret `s` is `cells[s * stride + g]`. */
export interface Table {
  cells: Uint8Array | Uint16Array
  stride: number
}

export function codingOf(game: GameName, length: number): Coding {
  const yellow = Array.from({ length }, (_, place) => (game === 'word' ? 3 ** place : 1))
  const green = yellow.map((worth) => worth * (game === 'word' ? 2 : length + 1))
  const win = green.reduce((sum, worth) => sum + worth, 0)
  const branches = game === 'word' ? win : ((length + 1) * (length + 2)) / 2 - 2
  return { game, green, yellow, win, branches }
}

/** −1, which no secret gives, for feedback of another shape. */
export function scoreOfFeedback({ game, green, yellow }: Coding, feedback: Feedback): number {
  if (feedback.kind === 'count') {
    const possible = game === 'baseball' && feedback.strikes + feedback.balls <= green.length
    return possible ? feedback.strikes * green[0] + feedback.balls : -1
  }
  if (game !== 'word' || feedback.marks.length !== green.length) return -1
  const worth = { [Mark.MATCHED]: green, [Mark.EXIST]: yellow, [Mark.MISMATCHED]: green.map(() => 0) }
  return feedback.marks.reduce((sum, mark, place) => sum + worth[mark][place], 0)
}

export function scoreOf({ tiles, length, coding }: Tiled, secret: number, guess: Int32Array): number {
  const start = secret * length
  let greens = 0
  for (let place = 0; place < length; place++)
    greens |= Number(tiles[start + place] === guess[place]) << place
  let taken = greens
  let score = 0
  for (let place = 0; place < length; place++) {
    if (greens & (1 << place)) {
      score += coding.green[place]
      continue
    }
    const tile = guess[place]
    let copies = 0
    for (let other = 0; other < length; other++) copies |= Number(tiles[start + other] === tile) << other
    copies &= ~taken
    taken |= copies & -copies
    score += Number(copies !== 0) * coding.yellow[place]
  }
  return score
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

function viewOf(coding: Coding, { buffer }: Int32Array): Table['cells'] {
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

function spread(cells: Table['cells'], holders: number[], shares: number[]): void {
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

/**
 * Scores every guess against every secret; the table lasts until the next one is made. A score is a sum
 * over the secret's letters, so all the secrets with a letter in the same places get the same row added.
 */
export function scoreTable(words: Tiled, secrets: Int32Array, guesses: Int32Array): Table {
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
