import { fits } from '../../games'
import { bestPlan, chanceOfMissing } from '../advice'
import { wordsOf } from '../position/candidates'
import { joined, sampleOf, select } from '../position/pool'
import { situationOf, vettedIn, type Situation } from '../position/situation'
import { bySplit } from '../search/by-split'
import type { Position, TopGuess } from '../types'
import { besideCoach } from './comparison'

/** The most of each kind of guess that are ranked. */
const RANKED = 6000

/** The ranking is rough, so this many more guesses are valued than are asked for. */
const SPARES = 3

/** The guesses that may be named, the most promising first. On the last turn, those are the likeliest words. */
function ranked(situation: Situation): string[] {
  const { pool, probes, turns, mayPlay } = situation
  const named = sampleOf(vettedIn(situation), RANKED)
  if (turns === 1) return wordsOf(situation, named)
  const guesses = select(joined(named, sampleOf(probes, RANKED)), (id) => mayPlay(pool, id))
  return wordsOf(situation, bySplit(situation, guesses))
}

/** The hint's guess and the next best. A guess that tells nothing is never among them. */
export function topGuesses(position: Position, count = 5): TopGuess[] {
  const hinted = situationOf(position)
  const plan = hinted.candidates.length > 0 ? bestPlan(hinted, position) : undefined
  const best = plan?.guess
  if (!plan || !best) return []
  const valued = (guess: string): TopGuess => {
    const turn = {
      position,
      guess,
      fits: fits(position.rules, guess, position.clues),
      hinted,
      judged: hinted,
    }
    const { expected, risk, exact } = besideCoach({ ...turn, weight: 0 }, best, plan).players
    const risked = hinted.turns === 1 ? chanceOfMissing(position, guess) : risk
    return { guess, fits: turn.fits, expected, risk: risked, exact }
  }
  const [first, ...others] = [...new Set([best, ...ranked(hinted)])].slice(0, count + SPARES).map(valued)
  return [first, ...others.sort((a, b) => a.risk - b.risk || a.expected - b.expected)].slice(0, count)
}
