import { bestPlan, type Plan } from '../advice/hint'
import { hasOneOpening } from '../position/situation'
import type { Judgement, Position } from '../types'
import { compare } from './comparison'
import { lessonOf } from './lessons'
import { turnOf, type Turn } from './turn'
import { gradeOf } from './verdict'

/** For a secret that has since left its list. */
const NO_PLAN: Plan = { guess: null, expected: 1, risk: 0, exact: false }

/** Where the coach has nothing to hold against the guess. */
function ungraded({ guess, fits }: Turn, plan: Plan, code: 'anyOpening' | 'onlyRareWords'): Judgement {
  const { expected, risk, exact } = plan
  const figures = { expected, risk, exact, extraGuesses: 0, bestRisk: risk }
  return {
    guess,
    fits,
    verdict: fits ? 'best' : 'good',
    skill: null,
    best: plan.guess,
    ...figures,
    lesson: { code },
  }
}

/** Nobody is blamed for not knowing a rare word, and finding one earns full marks. */
function amongRareWords(turn: Turn, plan: Plan): Judgement {
  const judgement = ungraded(turn, plan, 'onlyRareWords')
  if (turn.fits) return { ...judgement, skill: 100 }
  const risk = turn.judged.turns === 1 ? 1 : plan.risk
  return { ...judgement, expected: plan.expected + 1, risk, bestRisk: risk, exact: false }
}

function graded(turn: Turn, best: string, plan: Plan): Judgement {
  const comparison = compare(turn, best, plan)
  const { players, coachs } = comparison
  const lesson = lessonOf(turn, best, comparison)
  const worth = { expected: players.expected, exact: players.exact && coachs.exact }
  return {
    guess: turn.guess,
    fits: turn.fits,
    best,
    ...worth,
    ...gradeOf(comparison),
    ...(lesson && { lesson }),
  }
}

export function judgementOf(turn: Turn): Judgement {
  const { hinted, position } = turn
  const plan = hinted.candidates.length > 0 ? bestPlan(hinted, position.clues) : NO_PLAN
  if (position.clues.length === 0 && hasOneOpening(hinted)) return ungraded(turn, plan, 'anyOpening')
  return plan.guess === null ? amongRareWords(turn, plan) : graded(turn, plan.guess, plan)
}

/** It follows from the rules, the clues and the guess, which must have the game's shape. */
export function judge(position: Position, guess: string): Judgement {
  return judgementOf(turnOf(position, guess))
}
