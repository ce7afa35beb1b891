import type { Clue, Feedback } from '../../clues/marks'
import { accept, refuse, type Result } from '../../result'
import { AnswerCache } from '../position/cache'
import { tilesOf } from '../position/lexicon'
import { scoredOf, situationOf, type Situation } from '../position/situation'
import { estimateGuess, estimateMean } from '../search/estimate'
import { searchAfter, searchLikeliestBest, worthOf } from '../search/passes'
import type { Choice } from '../search/search'
import { WORK_LIMITS, type WorkLimits } from '../search/work-limits'
import type { Advice, Position, Worth } from '../types'
import { bookAdvice } from './book'

export type NoSecret = { code: 'noSecretFits' }

/** A guess and what comes of it. */
export type Plan = Pick<Advice, 'guess' | keyof Worth>

/** Only a list whose words share next to no letters can keep the coach guessing this long. */
const LONGEST_LINE = 12

const plans = new AnswerCache<Plan>()

export function worthAfter(situation: Situation, guess: Int32Array, limits: WorkLimits): Worth {
  const widest = searchAfter(situation, guess, limits).at(-1)
  if (widest) return worthOf(widest, situation.candidates.length)
  return { expected: estimateMean(situation, guess), risk: 0, exact: false }
}

export function planFor(situation: Situation, id: number, limits: WorkLimits): Plan {
  return {
    guess: situation.lexicon.words[id],
    ...worthAfter(situation, tilesOf(situation.lexicon, id), limits),
  }
}

/** The search's choice, or failing that an estimate. */
export function planOf(situation: Situation, choice: Choice | undefined): Plan | undefined {
  const { lexicon, candidates } = situation
  if (choice) return { guess: lexicon.words[choice.guess], ...worthOf(choice, candidates.length) }
  const id = estimateGuess(situation)
  if (id < 0) return undefined
  return {
    guess: lexicon.words[id],
    expected: estimateMean(situation, tilesOf(lexicon, id)),
    risk: 0,
    exact: false,
  }
}

function namedPlan(situation: Situation): Plan | undefined {
  const { candidates, turns, rare } = situation
  // On the last turn only a candidate can win, and any has the same chance.
  if (turns === 1) return rare ? undefined : planFor(situation, candidates[0], WORK_LIMITS.hint)
  return planOf(situation, searchLikeliestBest(situation, WORK_LIMITS.hint))
}

/** The best play is then a rare word, which the coach counts on but doesn't name. */
function unnamedPlan(situation: Situation): Plan {
  return { ...planFor(situation, situation.candidates[0], WORK_LIMITS.hint), guess: null }
}

/** What a hint says. Some secret must fit. */
export function bestPlan(situation: Situation, clues: readonly Clue[]): Plan {
  return (
    bookAdvice(situation, clues) ??
    plans.get(situation, '', () => namedPlan(situation) ?? unnamedPlan(situation))
  )
}

export function adviceOf({ candidates, rare }: Situation, plan: Plan): Advice {
  return { remaining: candidates.length, rare, ...plan }
}

export function hint(position: Position): Result<Advice, NoSecret> {
  const situation = situationOf(position)
  if (situation.candidates.length === 0) return refuse({ code: 'noSecretFits' })
  return accept(adviceOf(situation, bestPlan(situation, position.clues)))
}

/** The clues that following every hint would bring, until the win or until the coach can name no guess. */
export function coachsLine(
  position: Position,
  feedbackFor: (guess: string) => Feedback,
  most = LONGEST_LINE,
): Clue[] {
  const situation = situationOf(position)
  const guess = most > 0 && situation.candidates.length > 0 ? bestPlan(situation, position.clues).guess : null
  if (guess === null) return []
  const clue = { guess, feedback: feedbackFor(guess) }
  if (scoredOf(situation.lexicon, clue).score === situation.lexicon.coding.win) return [clue]
  return [clue, ...coachsLine({ ...position, clues: [...position.clues, clue] }, feedbackFor, most - 1)]
}
