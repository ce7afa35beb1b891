import { keyOf } from '../../clues/spelling'
import { fits } from '../../games'
import type { Plan } from '../advice'
import { openingWorth } from '../book'
import { encodeWord, massOf, sampleOf } from '../position/pool'
import { scoreOf } from '../position/scores'
import { AnswerCache, heaviestIn, situationOf, trusting, type Situation } from '../position/situation'
import { estimateCost } from '../search/estimate'
import { meanWorth, searchAfter } from '../search/passes'
import { WORK_LIMITS } from '../search/work'
import type { Position, Worth } from '../types'

/** A guess in its position, before its feedback. */
export interface Turn {
  position: Position
  guess: string
  fits: boolean
  /** As a hint sees it. */
  hinted: Situation
  /** As the guess is judged: one that fits is as likely as any, since its player evidently knows it. */
  judged: Situation
  /** Its weight as a candidate, or 0 if the search has left it out. */
  weight: number
}

/** Among more candidates, one word's weight moves no figure by more than a hair. */
const TRUST_UP_TO = 100

export function turnAt(position: Position, guess: string, hinted = situationOf(position)): Turn {
  const [{ pool, candidates }, tiles] = [hinted, encodeWord(hinted.pool, guess)]
  const doesFit = fits(position.rules, guess, position.clues)
  const id = doesFit ? candidates.find((other) => scoreOf(pool, other, tiles) === pool.coding.win) : undefined
  const weight = id === undefined ? 0 : pool.weights[id]
  const isLight = weight === 0 || weight < heaviestIn(hinted)
  const matters = doesFit && isLight && massOf(pool, candidates) <= TRUST_UP_TO * heaviestIn(hinted)
  return {
    position,
    guess,
    fits: doesFit,
    hinted,
    judged: matters ? trusting(hinted, guess, id) : hinted,
    weight,
  }
}

/** The player's guess and another, valued alike. */
export interface Comparison {
  players: Worth
  others: Worth
}

/** Smaller differences between estimates may be the search's own. */
export const CLEAR = { risk: 0.01, guesses: 0.02 }

const ESTIMATED_CANDIDATES = 50_000

type Effort = 'valuation' | 'par'

const valuations = new AnswerCache<Worth[]>()

/** What `guess` is worth by each pass, the narrowest first. */
function passesFor({ hinted, judged, guess: played }: Turn, guess: string, effort: Effort): Worth[] {
  const booked = openingWorth(judged, guess)
  if (booked) return [booked]
  return valuations.get(hinted, `${effort} ${guess} trusting ${judged === hinted ? '' : played}`, () =>
    searchAfter(judged, encodeWord(judged.pool, guess), WORK_LIMITS[effort]).map((valued) =>
      meanWorth(valued, judged),
    ),
  )
}

/** A narrow pass overrates any guess's cost, so an unproven figure is set against one of the same width. */
function atOneWidth(players: Worth[], others: Worth[]): Comparison {
  const reach = (passes: Worth[]): number => (passes[passes.length - 1].exact ? Infinity : passes.length)
  const common = Math.min(reach(players), reach(others))
  const at = (passes: Worth[]): Worth => passes[Math.min(common, passes.length) - 1]
  return { players: at(players), others: at(others) }
}

/** What the player's guess adds beside another. Either figure is below 0 where it saves. */
export interface Difference {
  guesses: number
  risk: number
}

function differenceIn({ players, others }: Comparison): Difference {
  const isClear = (players.exact && others.exact) || Math.abs(players.risk - others.risk) >= CLEAR.risk
  return { guesses: players.expected - others.expected, risk: isClear ? players.risk - others.risk : 0 }
}

function estimated({ judged, guess }: Turn, other: string): Difference {
  const sample = { ...judged, candidates: sampleOf(judged.candidates, ESTIMATED_CANDIDATES) }
  const [players, others] = [guess, other].map((word) => encodeWord(judged.pool, word))
  return { guesses: estimateCost(sample, players, others), risk: 0 }
}

function searched(turn: Turn, other: string, effort: Effort): Comparison | undefined {
  const players = passesFor(turn, turn.guess, 'valuation')
  const others = players.length > 0 ? passesFor(turn, other, effort) : []
  return others.length > 0 ? atOneWidth(players, others) : undefined
}

export function beside(turn: Turn, other: string): Difference {
  if (keyOf(turn.guess) === keyOf(other)) return { guesses: 0, risk: 0 }
  const comparison = searched(turn, other, 'par')
  return comparison ? differenceIn(comparison) : estimated(turn, other)
}

/** Keeps the difference, but starts from the best figure that is known for the coach's guess. */
function rebased({ guesses, risk }: Difference, plan: Worth): Comparison {
  const players = { expected: plan.expected + guesses, risk: Math.min(1, Math.max(0, plan.risk + risk)) }
  return { players: { ...players, exact: false }, others: plan }
}

/** The player's guess and the coach's `best`, whose worth by a hint is `plan`. */
export function besideCoach(turn: Turn, best: string, plan: Plan): Comparison {
  if (keyOf(turn.guess) === keyOf(best)) return { players: plan, others: plan }
  const widest = passesFor(turn, turn.guess, 'valuation').at(-1)
  if (turn.judged === turn.hinted && plan.exact && widest?.exact) return { players: widest, others: plan }
  const comparison = searched(turn, best, 'valuation')
  if (comparison?.players.exact && comparison.others.exact) return comparison
  if (comparison) return rebased(differenceIn(comparison), plan)
  return rebased({ guesses: Math.max(0, estimated(turn, best).guesses), risk: 0 }, plan)
}
