import { keyOf } from '../../clues/spelling'
import { fits } from '../../games'
import type { Plan } from '../advice'
import { encodeWord, sampleOf } from '../position/pool'
import { AnswerCache, situationOf, splitOf, withCandidate, type Situation } from '../position/situation'
import { estimateCost } from '../search/estimate'
import { searchAfter, meanWorth } from '../search/passes'
import { WORK_LIMITS } from '../search/work'
import { VERDICTS, type Judgement, type Position, type Verdict, type Worth } from '../types'

/** A guess in its position, before its feedback. */
export interface Turn {
  position: Position
  guess: string
  fits: boolean
  /** As a hint sees it. */
  hinted: Situation
  /** As the guess is judged: one that fits is a candidate, since its player evidently knows it. */
  judged: Situation
  /** How many of the judged candidates would give each score. The last is the win's. */
  sizes: Int32Array
}

export function turnAt(position: Position, guess: string, hinted = situationOf(position)): Turn {
  const sizes = splitOf(hinted, encodeWord(hinted.pool, guess))
  const turn = { position, guess, fits: fits(position.rules, guess, position.clues), hinted, sizes }
  if (!turn.fits || sizes[sizes.length - 1] > 0) return { ...turn, judged: hinted }
  sizes[sizes.length - 1] = 1
  return { ...turn, judged: withCandidate(hinted, guess) }
}

/** The player's guess and the coach's, valued alike. */
export interface Comparison {
  players: Worth
  coachs: Worth
}

/** Smaller differences between estimates may be the search's own. */
export const CLEAR = { risk: 0.01, guesses: 0.02 }

const ESTIMATED_CANDIDATES = 50_000

const valuations = new AnswerCache<Worth[]>()

/** What `guess` is worth by each pass, the narrowest first. */
function passesFor({ hinted, judged, guess: played }: Turn, guess: string): Worth[] {
  return valuations.get(hinted, judged === hinted ? guess : `${guess} knowing ${played}`, () =>
    searchAfter(judged, encodeWord(judged.pool, guess), WORK_LIMITS.valuation).map((valued) =>
      meanWorth(valued, judged.candidates.length),
    ),
  )
}

/** A narrow pass overrates any guess's cost, so an unproven figure is set against one of the same width. */
function atOneWidth(players: Worth[], coachs: Worth[]): Comparison {
  const reach = (passes: Worth[]): number => (passes[passes.length - 1].exact ? Infinity : passes.length)
  const common = Math.min(reach(players), reach(coachs))
  const at = (passes: Worth[]): Worth => passes[Math.min(common, passes.length) - 1]
  return { players: at(players), coachs: at(coachs) }
}

/** Keeps the difference, but starts from the best figure that is known for the coach's guess. */
function rebased({ players, coachs }: Comparison, base: Worth): Comparison {
  if (players.exact && coachs.exact) return { players, coachs }
  const expected = base.expected + players.expected - coachs.expected
  const added = Math.abs(players.risk - coachs.risk) < CLEAR.risk ? 0 : players.risk - coachs.risk
  const risk = Math.min(1, Math.max(0, base.risk + added))
  return { players: { expected, risk, exact: false }, coachs: base }
}

function estimated({ judged, guess }: Turn, best: string, plan: Worth): Comparison {
  const sample = { ...judged, candidates: sampleOf(judged.candidates, ESTIMATED_CANDIDATES) }
  const cost = estimateCost(sample, encodeWord(judged.pool, guess), encodeWord(judged.pool, best))
  return { players: { expected: plan.expected + cost, risk: plan.risk, exact: false }, coachs: plan }
}

/** Nothing follows the last turn, so only the chance of winning with it counts. */
function onLastTurn({ judged, fits }: Turn, { expected }: Worth): Comparison {
  const risk = 1 - 1 / judged.candidates.length
  return {
    players: { expected, risk: fits ? risk : 1, exact: true },
    coachs: { expected, risk, exact: true },
  }
}

function searched(turn: Turn, best: string, plan: Worth): Comparison {
  const [players, asHinted] = [passesFor(turn, turn.guess), turn.judged === turn.hinted]
  const widest = players[players.length - 1]
  if (asHinted && plan.exact && widest?.exact) return { players: widest, coachs: plan }
  const coachs = widest ? passesFor(turn, best) : []
  if (coachs.length === 0) return estimated(turn, best, plan)
  return rebased(atOneWidth(players, coachs), plan)
}

export function compare(turn: Turn, best: string, plan: Plan): Comparison {
  if (turn.judged.turns === 1) return onLastTurn(turn, plan)
  if (keyOf(turn.guess) === keyOf(best)) return { players: plan, coachs: plan }
  return searched(turn, best, plan)
}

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
