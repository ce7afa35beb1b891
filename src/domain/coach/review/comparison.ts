import { keyOf } from '../../clues/spelling'
import type { Plan } from '../advice/hint'
import { AnswerCache } from '../position/cache'
import { sampleOf } from '../position/ids'
import { encode } from '../position/lexicon'
import { estimateCost } from '../search/estimate'
import { searchAfter, worthOf } from '../search/passes'
import { WORK_LIMITS } from '../search/work-limits'
import type { Worth } from '../types'
import type { Turn } from './turn'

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
    searchAfter(judged, encode(judged.lexicon, guess), WORK_LIMITS.valuation).map((valued) =>
      worthOf(valued, judged.candidates.length),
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
  const cost = estimateCost(sample, encode(judged.lexicon, guess), encode(judged.lexicon, best))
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
