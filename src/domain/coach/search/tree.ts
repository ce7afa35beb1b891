import { scramble } from '../../scramble'
import { legalAfter, legalityHash, type Scored } from '../position/legality'
import { joined, range, sampleOf, select, tilesOf } from '../position/pool'
import { scoreOf } from '../position/scores'
import { turnsAfter, type Situation } from '../position/situation'
import { bytesPerScore, scoreTable, TABLE_BYTES, type ScoreTable } from './score-table'

/**
 * A strategy's cost is one number: the guesses summed over all secrets, plus this for each game that it
 * loses, each times the secret's weight. So losing least often comes first, and the sum stays an exact integer.
 */
export const LOSS = 2 ** 32

export function lossesIn(cost: number): number {
  return Math.floor(cost / LOSS)
}

export function guessesIn(cost: number): number {
  return cost % LOSS
}

const MOST_PROBES = 45_000
const FEWEST_PROBES = 1_000

/** Two independent hashes, 62 bits in all, stand for a position. */
export interface Key {
  hash: number
  check: number
}

/** A position inside the search. Words are the table's columns, whose first are also its rows. */
export interface Node extends Key {
  /** The heaviest first. */
  candidates: number[]
  mass: number
  turns: number
  legality: number
  /** The position before and the clue since, where the rules bind the player to clues. */
  origin: { parent: Node; clue: Scored } | undefined
  /** The advisable words that are legal here. Few nodes need them. */
  legal: Int32Array | undefined
}

function roomForProbes({ pool, candidates }: Situation): number {
  const columns = TABLE_BYTES / bytesPerScore(pool.coding) / candidates.length
  return Math.min(MOST_PROBES, Math.floor(columns) - candidates.length)
}

export function hasRoomInTable(situation: Situation): boolean {
  return roomForProbes(situation) >= Math.min(FEWEST_PROBES, situation.probes.length)
}

/** The positions that can follow a situation. */
export class Tree {
  readonly root: Node
  readonly table: ScoreTable
  /** The pool's id of each column. */
  readonly ids: Int32Array
  /** Of each row. */
  readonly weights: Int32Array
  /** Whether the table had no room for some of the probes. */
  readonly thinned: boolean
  /** The advisable columns; none in strict play if only candidates can fit the clues. */
  private readonly probes: Int32Array
  /** Whether clues rule out probes. */
  private readonly binds: boolean
  private readonly hashes: Int32Array
  private readonly checks: Int32Array
  private readonly scores: Int32Array
  /** For each score, a count and then an index into the parts; all 0 between calls. */
  private readonly slots: Int32Array

  constructor(private readonly situation: Situation) {
    const { pool, strictness, candidates, probes, turns, clues } = situation
    this.ids = joined(candidates, sampleOf(probes, roomForProbes(situation)))
    this.thinned = this.ids.length < candidates.length + probes.length
    this.table = scoreTable(pool, candidates, this.ids)
    const onlyCandidates = strictness === 'strict' && pool.words.length === pool.secretCount
    this.probes = select(
      range(0, this.ids.length),
      (column) => !onlyCandidates && pool.advisable[this.ids[column]] === 1,
    )
    this.binds = strictness !== 'normal' && !onlyCandidates
    this.weights = candidates.map((id) => pool.weights[id])
    this.hashes = candidates.map((id) => scramble(2 * id + 1))
    this.checks = candidates.map((id) => scramble(scramble(2 * id + 2)))
    this.scores = new Int32Array(candidates.length)
    this.slots = new Int32Array(pool.coding.win + 1)
    // Neighbours in a sorted list are alike, and the ranking judges a guess by the first rows it sees.
    const { weights, hashes } = this
    const shuffled = [...candidates.keys()].sort((a, b) => weights[b] - weights[a] || hashes[a] - hashes[b])
    this.root = this.nodeOf(shuffled, turns, this.binds ? legalityHash(strictness, clues) : 0)
  }

  /** No strategy costs less: the heaviest secret can be found at once, `branches` more a turn later, and so on. */
  floorOf({ candidates, turns }: Node): number {
    const { weights } = this
    const { branches } = this.situation.pool.coding
    let cost = 0
    for (let at = 0, turn = 1, room = 1; at < candidates.length; turn++, room *= branches) {
      let mass = 0
      for (const end = Math.min(at + room, candidates.length); at < end; at++) mass += weights[candidates[at]]
      cost += mass * (turn > turns ? turn + LOSS : turn)
    }
    return cost
  }

  legalAt(node: Node): Int32Array {
    if (!node.origin) return this.probes
    if (node.legal) return node.legal
    const legal = legalAfter(this.situation.pool, this.situation.strictness, node.origin.clue)
    return (node.legal = select(this.legalAt(node.origin.parent), (column) => legal(this.ids[column])))
  }

  /** The smallest part first. The win is no part. The node must have been ranked, which loads its rows. */
  split(node: Node, column: number): Split {
    const { cells, starts } = this.table
    const { candidates } = node
    for (let at = 0; at < candidates.length; at++) this.scores[at] = cells[starts[candidates[at]] + column]
    return this.group(node, this.binds ? tilesOf(this.situation.pool, this.ids[column]) : undefined)
  }

  /** For any guess, in the table or not. */
  splitRoot(guess: Int32Array): Split {
    const { pool, candidates } = this.situation
    this.root.candidates.forEach((row, at) => (this.scores[at] = scoreOf(pool, candidates[row], guess)))
    return this.group(this.root, this.binds ? guess : undefined)
  }

  private group(node: Node, binding: Int32Array | undefined): Split {
    const { scores, slots, weights } = this
    const { candidates } = node
    const { win } = this.situation.pool.coding
    for (let at = 0; at < candidates.length; at++) slots[scores[at]]++
    const split: Split = { wins: 0, next: 0, afterNext: 0, parts: [] }
    const groups: number[][] = []
    const groupScores: number[] = []
    slots[win] = 0
    for (let at = 0; at < candidates.length; at++) {
      const slot = slots[scores[at]]
      if (slot < 0) groups[~slot].push(candidates[at])
      else if (slot > 2) {
        slots[scores[at]] = -groups.push([candidates[at]])
        groupScores.push(scores[at])
      } else {
        if (slot > 0) split.next += weights[candidates[at]]
        else if (scores[at] === win) split.wins = weights[candidates[at]]
        else split.afterNext += weights[candidates[at]]
        slots[scores[at]] = 0
      }
    }
    for (let at = 0; at < groups.length; at++) {
      slots[groupScores[at]] = 0
      split.parts.push(this.childOf(node, groups[at], binding && { guess: binding, score: groupScores[at] }))
    }
    split.parts.sort((a, b) => a.candidates.length - b.candidates.length)
    return split
  }

  private childOf(parent: Node, candidates: number[], clue: Scored | undefined): Node {
    const legality = clue ? legalityHash(this.situation.strictness, [clue], parent.legality) : 0
    const child = this.nodeOf(candidates, turnsAfter(parent.turns), legality)
    child.origin = clue && { parent, clue }
    return child
  }

  private nodeOf(candidates: number[], turns: number, legality: number): Node {
    // A strategy never needs more turns than there are candidates.
    let hash = scramble(legality + (turns < candidates.length ? turns : 0)) | 0
    let check = hash
    let mass = 0
    for (let at = 0; at < candidates.length; at++) {
      hash = (hash + this.hashes[candidates[at]]) | 0
      check = (check + this.checks[candidates[at]]) | 0
      mass += this.weights[candidates[at]]
    }
    return { candidates, mass, turns, legality, hash, check, origin: undefined, legal: undefined }
  }
}

/** What a guess makes of a node's candidates. Parts of one or two need no search, so they are only weighed. */
export interface Split {
  wins: number
  /** The weight of what such parts' next guess finds, and of what it misses. */
  next: number
  afterNext: number
  parts: Node[]
}
