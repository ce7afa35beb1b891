import { bookAdvice } from './book'
import { guessesIn, lossesIn } from './cost'
import { sampleOf } from './ids'
import type { Advice, Effort, Position } from './reports'
import type { Search, Valued } from './search'
import { nameable, splitOf, type Situation } from './situation'
import { sketchCost, sketchGuess } from './sketch'
import { widen } from './thinking'

/** A guess beside the coach's. It is made without the secret. */
export interface Judgement {
  best: string
  /** The mean number of guesses that it adds; below 0 if it saves some. */
  extraGuesses: number
  /** What it adds to the chance of losing. */
  extraRisk: number
  exact: boolean
}

interface Comparison extends Valued {
  best: string
  playersCost: number
}

const SKETCHED_CANDIDATES = 50_000

/** A book's figure comes from a wider search, so unless it is proven, its guess is valued afresh. */
function coachsSide(
  search: Search,
  width: number,
  situation: Situation,
  booked?: Advice,
): (Valued & { best: string }) | undefined {
  const { lexicon } = situation
  if (booked?.exact)
    return { best: booked.guess, cost: Math.round(booked.expected * booked.remaining), exact: true }
  if (booked)
    return {
      best: booked.guess,
      cost: search.valueOf(lexicon.encode(booked.guess), width).cost,
      exact: false,
    }
  const choice = search.best(width)
  return choice && { ...choice, best: lexicon.words[choice.guess] }
}

function compare(
  situation: Situation,
  guess: Int32Array,
  effort: Effort,
  booked?: Advice,
): Comparison | undefined {
  return widen(situation, { effort, task: 'reviewTurn' }, (search, width) => {
    const coachs = coachsSide(search, width, situation, booked)
    const players = search.valueOf(guess, width)
    return coachs && { ...coachs, playersCost: players.cost, exact: coachs.exact && players.exact }
  }).result
}

function judgementOf({ best, cost, playersCost, exact }: Comparison, count: number): Judgement {
  const extraGuesses = (guessesIn(playersCost) - guessesIn(cost)) / count
  return { best, extraGuesses, extraRisk: (lossesIn(playersCost) - lossesIn(cost)) / count, exact }
}

function sketched(situation: Situation, guess: Int32Array, booked?: Advice): Judgement {
  const { lexicon, candidates } = situation
  const best = booked?.guess ?? lexicon.words[sketchGuess(situation)]
  const sample = { ...situation, candidates: sampleOf(candidates, SKETCHED_CANDIDATES) }
  return { best, extraGuesses: sketchCost(sample, guess, lexicon.encode(best)), extraRisk: 0, exact: false }
}

/** With one or two candidates left, naming one is best, and nothing needs a search. */
function endgame(situation: Situation, guess: Int32Array): Judgement {
  const { lexicon, candidates, turns } = situation
  const sizes = splitOf(situation, guess)
  const best = lexicon.words[nameable(situation)[0]]
  if (sizes[lexicon.coding.win] > 0) return { best, extraGuesses: 0, extraRisk: 0, exact: true }
  const undecided = sizes.includes(2)
  const extraGuesses = candidates.length === 1 || undecided ? 1 : 0.5
  const risky = turns === 1 || (turns === 2 && undecided)
  return { best, extraGuesses, extraRisk: risky ? 1 / candidates.length : 0, exact: true }
}

export function judge(position: Position, situation: Situation, guess: string, effort: Effort): Judgement {
  const { lexicon, candidates } = situation
  const [tiles, booked] = [lexicon.encode(guess), bookAdvice(position, situation)]
  if (position.rules.game === 'baseball' && position.clues.length === 0)
    return { best: booked?.guess ?? lexicon.words[0], extraGuesses: 0, extraRisk: 0, exact: true }
  if (candidates.length <= 2) return endgame(situation, tiles)
  if (booked?.guess === guess) return { best: guess, extraGuesses: 0, extraRisk: 0, exact: booked.exact }
  const comparison = compare(situation, tiles, effort, booked)
  return comparison ? judgementOf(comparison, candidates.length) : sketched(situation, tiles, booked)
}
