import { partsOf, wordsOf } from '../position/candidates'
import { encodeWord, joined, massOf, sampleOf } from '../position/pool'
import { vettedIn, type Situation } from '../position/situation'
import { roughCosts } from '../search/by-split'
import type { Worth } from '../types'

/*
 * What a guess is worth on several boards, which no search can reach. Each open board takes one guess that solves it, and
 * the rest are misses. Those are spent on the easiest board first, while every guess also narrows the others.
 */

/** How far a board is from solved, in bits: 0 with one word left, and 1 with two equal ones. */
export function bitsOf({ pool }: Situation, candidates: ArrayLike<number>): number {
  return Math.log2(massOf(pool, candidates) / pool.weights[candidates[0]])
}

/** Misses for the first bit and for each further one, as one board takes; and the share of its bits that a guess meant for another leaves. */
const MODEL = { firstBit: 0.5, furtherBit: 0.19, left: 0.57 }

function missesOn(bits: readonly number[]): number {
  let made = 0
  for (const board of [...bits].sort((a, b) => a - b)) {
    const left = board * MODEL.left ** made
    made += 1 + MODEL.firstBit * Math.min(1, left) + MODEL.furtherBit * Math.max(0, left - 1)
  }
  return made - bits.length
}

/** The chance of more misses than there is room for. It is sure only where there is none. */
function riskOf(misses: number, room: number): number {
  if (room < 0) return 1
  return room === 0 ? 1 - 4 ** -misses : Math.min(1, Math.max(0, misses - room + 0.15) / 2)
}

/** What a guess may leave on one board. `bits` is `null` where it solves it. */
interface Prospect {
  chance: number
  bits: number | null
}

/** Parts between two of these are taken as one, so that every combination of boards can be gone through. */
const BANDS = [0, 1.2, 2.2, 3.5, 5.5, Infinity]

/** For a secret that no list has. */
const UNKNOWN: Prospect = { chance: 1, bits: 3 }

function prospectsOn(board: Situation, guess: string): Prospect[] {
  const { pool, candidates } = board
  const [bands, mass] = [new Map<number, Prospect>(), massOf(pool, candidates)]
  for (const [score, part] of partsOf(board, encodeWord(pool, guess))) {
    const [chance, bits] = [massOf(pool, part) / mass, score === pool.coding.win ? null : bitsOf(board, part)]
    const band = bits === null ? -1 : BANDS.findIndex((most) => bits <= most)
    const { chance: before, bits: earlier } = bands.get(band) ?? { chance: 0, bits: 0 }
    const mean = bits === null ? null : ((earlier ?? 0) * before + bits * chance) / (before + chance)
    bands.set(band, { chance: before + chance, bits: mean })
  }
  return bands.size > 0 ? [...bands.values()] : [UNKNOWN]
}

/** `turns` are those left, this one included. It is exact only where every board has one word, and it plays one of them. */
export function worthOnBoards(boards: readonly Situation[], turns: number, guess: string): Worth {
  const prospects = boards.map((board) => prospectsOn(board, guess))
  const worth = { expected: 1, risk: 0, exact: boards.every(({ candidates }) => candidates.length === 1) }
  const add = (at: number, chance: number, open: number[]): void => {
    if (at < boards.length)
      return prospects[at].forEach((one) =>
        add(at + 1, chance * one.chance, one.bits === null ? open : [...open, one.bits]),
      )
    const misses = missesOn(open)
    worth.expected += chance * (open.length + misses)
    worth.risk += chance * riskOf(misses, turns - 1 - open.length)
  }
  add(0, 1, [])
  return { ...worth, risk: Math.min(1, worth.risk) }
}

/** How many guesses are ranked and against how many candidates, and how many are then valued: of all boards', and of each one's. */
const RANKED = { guesses: 4500, candidates: 400 }
const VALUED = { overall: 12, splitters: 4, candidates: 5 }

/** For each word that tells anything on a board, about how much it saves there beside the least telling. */
function savingsOn(board: Situation): Map<string, number> {
  const ids = joined(sampleOf(vettedIn(board), RANKED.guesses), sampleOf(board.probes, RANKED.guesses))
  const sample = { ...board, candidates: sampleOf(board.candidates, RANKED.candidates) }
  const [costs, words] = [roughCosts(sample, ids), wordsOf(board, ids)]
  const worst = Math.max(...costs.filter((cost) => cost < Infinity))
  return new Map(
    words.flatMap((word, at) => (costs[at] < Infinity ? [[word, 1 - costs[at] / (worst || 1)]] : [])),
  )
}

/** The vetted guesses worth valuing: the best over all boards, and each board's best splitters and candidates. */
export function promisingOn(boards: readonly Situation[]): string[] {
  const savings = boards.map((board) =>
    board.candidates.length > 0 ? savingsOn(board) : new Map<string, number>(),
  )
  const overall = new Map<string, number>()
  for (const [word, saving] of savings.flatMap((one) => [...one]))
    overall.set(word, saving + (overall.get(word) ?? 0))
  const best = (words: Iterable<string>, count: number, own?: Map<string, number>): string[] => {
    const merit = (word: string): number => (overall.get(word) ?? 0) + boards.length * (own?.get(word) ?? 0)
    return Array.from(words, (word) => ({ word, merit: merit(word) }))
      .sort((a, b) => b.merit - a.merit)
      .slice(0, count)
      .map(({ word }) => word)
  }
  const each = boards.flatMap((board, at) => [
    ...best(wordsOf(board, sampleOf(vettedIn(board), RANKED.guesses)), VALUED.candidates, savings[at]),
    ...best(savings[at].keys(), VALUED.splitters, savings[at]),
  ])
  return [...new Set([...each, ...best(overall.keys(), VALUED.overall)])]
}
