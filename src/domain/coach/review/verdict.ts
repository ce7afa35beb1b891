import { VERDICTS, type Judgement, type Verdict } from '../types'
import { CLEAR, type Comparison } from './comparison'

/** Giving up a third of one's chance of winning is as bad as wasting a guess. */
const RISK_WEIGHT = 3

/** The most that a guess may cost for each verdict, in guesses. */
const MOST_COST: Record<Verdict, number> = {
  best: 0.01,
  good: 0.1,
  inaccuracy: 0.25,
  mistake: 0.6,
  blunder: Infinity,
}

/** Figures this close are equal, but for rounding. */
export const ROUNDING = 1e-9

type Figures = Pick<Judgement, 'extraGuesses' | 'risk' | 'bestRisk'>

/** What a guess gave up, in guesses. */
export function costOf({ extraGuesses, risk, bestRisk }: Figures): number {
  return extraGuesses + (risk > bestRisk ? (RISK_WEIGHT * (risk - bestRisk)) / (1 - bestRisk) : 0)
}

function isSafer({ players, coachs }: Comparison): boolean {
  return players.risk < coachs.risk
}

/** Losing least often comes first, so a safer guess is better even if it is slower. */
export function beatsCoach(comparison: Comparison): boolean {
  const { players, coachs } = comparison
  const margin = players.exact && coachs.exact ? ROUNDING : CLEAR.guesses
  return isSafer(comparison) || (players.risk <= coachs.risk && players.expected < coachs.expected - margin)
}

export function gradeOf(comparison: Comparison): Figures & { verdict: Verdict; skill: number } {
  const { players, coachs } = comparison
  const extraGuesses = isSafer(comparison) ? 0 : Math.max(0, players.expected - coachs.expected)
  const figures = { extraGuesses, risk: players.risk, bestRisk: coachs.risk }
  const cost = costOf(figures)
  const verdict = VERDICTS.find((name) => cost <= MOST_COST[name] + ROUNDING) ?? 'blunder'
  return { ...figures, verdict, skill: Math.round(100 * Math.max(0, 1 - cost)) }
}
