import { gameOf } from '../../games'
import type { Position } from '../types'
import { lexiconOf } from './lexicon'
import { givesClue, scoredOf, widestPool } from './situation'

/** Past this many sets of clues, a short one that needs all its members is good enough. */
const MOST_SETS = 50_000

type Test = (clues: number[]) => boolean

/** For each clue, a bit for each accepted word that fits it. */
function fittingWords({ rules, pool, clues }: Position): bigint[] {
  const lexicon = lexiconOf(gameOf(rules).feedback, widestPool(pool))
  return clues.map((clue) => {
    const scored = scoredOf(lexicon, clue)
    const bits = Array.from({ length: lexicon.secretCount }, (_, id) =>
      Number(givesClue(lexicon, id, scored)),
    )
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
