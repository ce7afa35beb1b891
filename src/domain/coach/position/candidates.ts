import type { Candidates, Group, Pool, Position } from '../types'
import { encode } from './lexicon'
import { feedbackOfScore, scoreOf } from './scores'
import { situationOf, type Situation } from './situation'

/** A player can't know the answer list, so the coach reasons from the familiar words. */
export function poolOf({ familiar, accepted }: Record<'familiar' | 'accepted', readonly string[]>): Pool {
  return { secrets: familiar, advisable: familiar, accepted }
}

function vettedAmong({ lexicon, rare }: Situation, ids: ArrayLike<number>): string[] {
  return rare ? [] : Array.from(ids, (id) => lexicon.words[id])
}

export function candidatesOf(position: Position): Candidates {
  const situation = situationOf(position)
  const { candidates, rare } = situation
  return { count: candidates.length, vetted: vettedAmong(situation, candidates), rare }
}

/** The candidates by the score that they give `guess`. */
export function partsOf({ lexicon, candidates }: Situation, guess: Int32Array): Map<number, number[]> {
  const parts = new Map<number, number[]>()
  for (const id of candidates) {
    const score = scoreOf(lexicon, id, guess)
    if (!parts.get(score)?.push(id)) parts.set(score, [id])
  }
  return parts
}

/** How `guess` splits the candidates, the largest group first. */
export function groupsOf(position: Position, guess: string): Group[] {
  const situation = situationOf(position)
  const { coding } = situation.lexicon
  const groups = [...partsOf(situation, encode(situation.lexicon, guess))].map(([score, ids]) => ({
    feedback: feedbackOfScore(coding, score),
    wins: score === coding.win,
    size: ids.length,
    vetted: vettedAmong(situation, ids),
  }))
  return groups.sort((a, b) => b.size - a.size)
}
