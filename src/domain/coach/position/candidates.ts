import { fits, gameOf } from '../../games'
import type { Stock } from '../../games/contract'
import type { Candidates, Chances, Group, Pool, Position } from '../types'
import { encodeWord, encodePool, massOf } from './pool'
import { feedbackOfScore, scoreOf } from './scores'
import { remainingIn, givesClue, isRare, scoredOf, situationOf, vettedIn } from './situation'
import { widestPool, widestSituation, type Situation } from './situation'

/** A player can't know the answer list, so the coach reasons from the familiar words. */
export function poolOf({
  familiar,
  accepted,
  weights,
}: Pick<Stock, 'familiar' | 'accepted' | 'weights'>): Pool {
  return { secrets: familiar, advisable: familiar, accepted, weights }
}

export function wordsOf({ pool }: Situation, ids: ArrayLike<number>): string[] {
  return Array.from(ids, (id) => pool.words[id])
}

export function candidatesOf(position: Position): Candidates {
  const situation = situationOf(position)
  return {
    count: remainingIn(situation),
    vetted: wordsOf(situation, vettedIn(situation)),
    rare: isRare(situation),
  }
}

/** The chances of the vetted candidates, in their order. What they leave is the rare words'. */
export function chancesOf(position: Position): Chances {
  const widest = widestSituation(position)
  const [{ pool }, vetted, mass] = [widest, vettedIn(widest), massOf(widest.pool, widest.candidates)]
  const chances = Array.from(vetted, (id) => pool.weights[id] / mass)
  return { chances, rareChance: mass && 1 - massOf(pool, vetted) / mass }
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

/** How `guess` splits the candidates that are counted, the largest group first. */
export function groupsIn(situation: Situation, guess: string): Group[] {
  const [{ pool }, rare] = [situation, isRare(situation)]
  const counted = rare ? situation : { ...situation, candidates: vettedIn(situation) }
  const groups = [...partsOf(counted, encodeWord(pool, guess))].map(([score, ids]) => ({
    feedback: feedbackOfScore(pool.coding, score),
    wins: score === pool.coding.win,
    size: ids.length,
    vetted: rare ? [] : wordsOf(situation, ids),
  }))
  return groups.sort((a, b) => b.size - a.size)
}

export function groupsOf(position: Position, guess: string): Group[] {
  return groupsIn(situationOf(position), guess)
}

/** Past this many sets of clues, a short one that needs all its members is good enough. */
const MOST_SETS = 50_000

type Test = (clues: number[]) => boolean

/** For each clue, a bit for each accepted word that fits it, and for each guess, as any word can be the answer. */
function fittingWords({ rules, clues, ...position }: Position): bigint[] {
  const pool = encodePool(gameOf(rules).feedback, widestPool(position.pool))
  return clues.map((clue) => {
    const scored = scoredOf(pool, clue)
    const bits = Array.from({ length: pool.secretCount }, (_, id) => Number(givesClue(pool, id, scored)))
    const guessed = clues.map(({ guess }) => Number(fits(rules, guess, [clue])))
    return BigInt(`0b0${bits.join('')}${guessed.join('')}`)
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

/** The indices of a smallest set of clues that no accepted or guessed word fits, or `null` if some word fits them all. */
export function contradictionIn(position: Position): number[] | null {
  const fitting = fittingWords(position)
  const contradicts: Test = (clues) => clues.reduce((words, clue) => words & fitting[clue], -1n) === 0n
  const all = [...fitting.keys()]
  if (!contradicts(all)) return null
  return smallest(all.length, contradicts) ?? withoutSpares(all, contradicts)
}
