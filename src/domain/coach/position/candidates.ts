import { gameOf } from '../../games'
import type { Candidates, Group, Pool, Position } from '../types'
import { encodeWord, encodePool } from './pool'
import { feedbackOfScore, scoreOf } from './scores'
import { givesClue, scoredOf, situationOf, widestPool, type Situation } from './situation'

/** A player can't know the answer list, so the coach reasons from the familiar words. */
export function poolOf({ familiar, accepted }: Record<'familiar' | 'accepted', readonly string[]>): Pool {
  return { secrets: familiar, advisable: familiar, accepted }
}

function vettedAmong({ pool, rare }: Situation, ids: ArrayLike<number>): string[] {
  return rare ? [] : Array.from(ids, (id) => pool.words[id])
}

export function candidatesOf(position: Position): Candidates {
  const situation = situationOf(position)
  const { candidates, rare } = situation
  return { count: candidates.length, vetted: vettedAmong(situation, candidates), rare }
}

/** The candidates by the score that they give `guess`. */
export function partsOf({ pool, candidates }: Situation, guess: Int32Array): Map<number, number[]> {
  const parts = new Map<number, number[]>()
  for (const id of candidates) {
    const score = scoreOf(pool, id, guess)
    if (!parts.get(score)?.push(id)) parts.set(score, [id])
  }
  return parts
}

/** How `guess` splits the candidates, the largest group first. */
export function groupsOf(position: Position, guess: string): Group[] {
  const situation = situationOf(position)
  const { coding } = situation.pool
  const groups = [...partsOf(situation, encodeWord(situation.pool, guess))].map(([score, ids]) => ({
    feedback: feedbackOfScore(coding, score),
    wins: score === coding.win,
    size: ids.length,
    vetted: vettedAmong(situation, ids),
  }))
  return groups.sort((a, b) => b.size - a.size)
}

/** Past this many sets of clues, a short one that needs all its members is good enough. */
const MOST_SETS = 50_000

type Test = (clues: number[]) => boolean

/** For each clue, a bit for each accepted word that fits it. */
function fittingWords({ rules, clues, ...position }: Position): bigint[] {
  const pool = encodePool(gameOf(rules).feedback, widestPool(position.pool))
  return clues.map((clue) => {
    const scored = scoredOf(pool, clue)
    const bits = Array.from({ length: pool.secretCount }, (_, id) => Number(givesClue(pool, id, scored)))
    return BigInt(`0b0${bits.join('')}`)
  })
}

/** The ascending sets of `size` numbers below `end`, those that end soonest first. */
function* setsOf(size: number, end: number): Generator<number[]> {
  if (size === 0) return yield []
  for (let last = size - 1; last < end; last++)
    for (const rest of setsOf(size - 1, last)) yield [...rest, last]
}

function smallest(count: number, contradicts: Test): number[] | undefined {
  let tried = 0
  for (let size = 1; size <= count; size++)
    for (const set of setsOf(size, count)) {
      if (contradicts(set)) return set
      if (++tried > MOST_SETS) return undefined
    }
}

function withoutSpares(clues: number[], contradicts: Test): number[] {
  const shorter = clues.map((spare) => clues.filter((clue) => clue !== spare)).find(contradicts)
  return shorter ? withoutSpares(shorter, contradicts) : clues
}

/** The indices of a smallest set of clues that no accepted word fits, or `null` if some word fits them all. */
export function contradictionIn(position: Position): number[] | null {
  const fitting = fittingWords(position)
  const contradicts: Test = (clues) => clues.reduce((words, clue) => words & fitting[clue], -1n) === 0n
  const all = [...fitting.keys()]
  if (!contradicts(all)) return null
  return smallest(all.length, contradicts) ?? withoutSpares(all, contradicts)
}
