import type { Strictness } from '../../clues/strictness'
import { scramble } from '../../scramble'
import { scoreOf } from './scores'
import type { EncodedPool } from './pool'

/** A clue as tile ids and a score. */
export interface Scored {
  guess: Int32Array
  score: number
}

/** Hard mode asks for `tile` at `place`, or with a place of −1, for `copies` of it anywhere. */
interface Demand {
  tile: number
  place: number
  copies: number
}

const [GREY, GREEN] = [0, 2]

/** The greens come first, as they are the quickest to check. */
function demandsOf({ guess, score }: Scored): Demand[] {
  const [greens, revealed]: Demand[][] = [[], []]
  for (let place = 0, marks = score; marks > 0; place++, marks = Math.floor(marks / 3)) {
    const tile = guess[place]
    if (marks % 3 === GREY) continue
    if (marks % 3 === GREEN) greens.push({ tile, place, copies: 0 })
    revealed.push({ tile, place: -1, copies: revealed.filter((other) => other.tile === tile).length + 1 })
  }
  return greens.concat(revealed)
}

function meets({ tiles, length }: EncodedPool, word: number, { tile, place, copies }: Demand): boolean {
  if (place >= 0) return tiles[word * length + place] === tile
  let count = 0
  for (let at = word * length; at < (word + 1) * length; at++) count += Number(tiles[at] === tile)
  return count >= copies
}

/** Tells which words may still be played after `clue`. */
export function legalAfter(
  pool: EncodedPool,
  strictness: Strictness,
  clue: Scored,
): (word: number) => boolean {
  if (strictness === 'normal') return () => true
  if (strictness === 'strict') return (word) => scoreOf(pool, word, clue.guess) === clue.score
  const demands = demandsOf(clue)
  return (word) => {
    for (let at = 0; at < demands.length; at++) if (!meets(pool, word, demands[at])) return false
    return true
  }
}

function hashOfDemand({ tile, place, copies }: Demand): number {
  return scramble((tile + 2) * 256 + (place + 1) * 16 + copies)
}

function hashOfClue({ guess, score }: Scored): number {
  return guess.reduce((hash, tile) => scramble(hash + tile + 2), scramble(score + 1))
}

/**
 * Stands for the words that are legal after `clues`, which follow those that `before` stands for. A legal
 * guess in hard mode reveals again all that was revealed, so there the earlier clues add nothing.
 */
export function legalityHash(strictness: Strictness, clues: readonly Scored[], before = 0): number {
  if (strictness === 'normal') return 0
  if (strictness === 'strict') return clues.reduce((hash, clue) => (hash + hashOfClue(clue)) | 0, before)
  const demands = new Set<number>()
  for (const clue of clues) for (const demand of demandsOf(clue)) demands.add(hashOfDemand(demand))
  let hash = 0
  for (const demand of demands) hash = (hash + demand) | 0
  return hash
}
