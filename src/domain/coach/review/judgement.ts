import { bestPlan, chanceOfMissing, type Plan } from '../advice'
import { hasOneOpening } from '../position/situation'
import { isSlip, type Judgement, type Lesson, type Position } from '../types'
import { besideCoach, turnAt, type Turn } from './comparison'
import { faultsOf, ideasFor, meritsOf } from './lessons'
import { isBeyondPlayers } from './par'
import { beatsCoach, extraGuessesIn, gradeOf, marksFor, unlikelinessOf, type Grade } from './verdict'

/** For a secret that no list has. */
const NO_PLAN: Plan = { guess: null, expected: 1, risk: 0, exact: false }

/** Where the coach has nothing to hold against the guess. */
function ungraded({ guess, fits }: Turn, plan: Plan, code: 'anyOpening' | 'onlyRareWords'): Judgement {
  const { expected, risk, exact } = plan
  const figures = { expected, risk, exact, extraGuesses: 0, bestRisk: risk, lead: 0, great: false }
  const verdict = fits ? 'best' : 'good'
  return { guess, fits, verdict, skill: null, best: plan.guess, ...figures, lessons: [{ code }] }
}

/** Nobody is blamed for not knowing a rare word, and finding one earns full marks. */
function amongRareWords(turn: Turn, plan: Plan): Judgement {
  const judgement = ungraded(turn, plan, 'onlyRareWords')
  if (turn.fits) return { ...judgement, skill: 100, lessons: [{ code: 'foundRareWord' }] }
  if (turn.hinted.turns === 1) return { ...judgement, risk: 1, bestRisk: 1, exact: false }
  if (plan.guess === null) return { ...judgement, expected: plan.expected + 1, exact: false }
  const comparison = besideCoach(turn, plan.guess, plan)
  const { expected, risk, exact } = comparison.players
  return { ...judgement, expected, risk, exact, extraGuesses: extraGuessesIn(comparison) }
}

type Figures = Omit<Judgement, 'lessons'>

/** Nothing follows the last turn, so only the chance of winning with it counts. */
function onLastTurn(turn: Turn, best: string, { expected, risk: bestRisk }: Plan): Figures {
  const { position, guess, fits } = turn
  const shortfall = fits ? 0 : 1
  const marks: Grade = {
    ...marksFor(shortfall, shortfall + unlikelinessOf(turn)),
    lead: -shortfall,
    great: false,
  }
  const better = isSlip(marks.verdict)
    ? { guess: best, extraGuesses: 0, risk: bestRisk, isSafer: true }
    : undefined
  const risk = fits && !turn.hinted.pool.isWeighed ? bestRisk : chanceOfMissing(position, guess)
  return {
    guess,
    fits,
    best,
    expected: expected + shortfall,
    exact: true,
    extraGuesses: 0,
    risk,
    bestRisk,
    ...marks,
    ...(better && { better }),
  }
}

function lessonsOn(turn: Turn, figures: Figures, isAheadOfCoach: boolean): Lesson[] {
  if (figures.better) return faultsOf(turn, figures.better)
  if (figures.verdict === 'good' && !figures.great) return ideasFor(turn, figures)
  const merits = figures.great ? meritsOf(turn) : []
  return isAheadOfCoach && figures.verdict === 'best' ? [{ code: 'beatCoach' }, ...merits] : merits
}

function graded(turn: Turn, best: string, plan: Plan): Judgement {
  if (turn.hinted.turns === 1) {
    const figures = onLastTurn(turn, best, plan)
    return { ...figures, lessons: lessonsOn(turn, figures, false) }
  }
  const [comparison, unlikeliness] = [besideCoach(turn, best, plan), unlikelinessOf(turn)]
  const { players, others } = comparison
  const figures = {
    ...{ guess: turn.guess, fits: turn.fits, best, expected: players.expected + unlikeliness },
    ...{ extraGuesses: extraGuessesIn(comparison) + unlikeliness, risk: players.risk, bestRisk: others.risk },
    exact: players.exact && others.exact,
    ...gradeOf(turn, best, comparison),
  }
  return {
    ...figures,
    lessons: lessonsOn(turn, figures, turn.judged === turn.hinted && beatsCoach(comparison)),
  }
}

/** The hint's own guess is never a matter of trust. */
function asHinted(turn: Turn): Turn {
  return { ...turn, judged: turn.hinted, weight: turn.hinted.pool.weights[turn.hinted.candidates[0]] }
}

export function judgementOf(turn: Turn): Judgement {
  const { hinted, position } = turn
  const plan = hinted.candidates.length > 0 ? bestPlan(hinted, position) : NO_PLAN
  if (position.clues.length === 0 && hasOneOpening(hinted)) return ungraded(turn, plan, 'anyOpening')
  if (plan.guess === null || isBeyondPlayers(hinted)) return amongRareWords(turn, plan)
  return graded(turn.guess === plan.guess ? asHinted(turn) : turn, plan.guess, plan)
}

/** It follows from the rules, the clues and the guess, which must have the game's shape. */
export function judge(position: Position, guess: string): Judgement {
  return judgementOf(turnAt(position, guess))
}
