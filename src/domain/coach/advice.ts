import type { Clue, Feedback } from '../clues/marks'
import { brokenClue } from '../clues/strictness'
import type { DuelLevel } from '../play/modes'
import type { BrokenClue } from '../play/refusal'
import type { Chance } from '../play/selector'
import { accept, refuse, type Result } from '../result'
import { bookAdvice } from './book'
import { candidatesOf } from './position/candidates'
import { encodeWord, tilesOf } from './position/pool'
import { AnswerCache, hasOneOpening, scoredOf, situationOf, type Situation } from './position/situation'
import { estimateGuess, estimateWorth } from './search/estimate'
import { searchAfter, searchBest, searchLikeliestBest, meanWorth } from './search/passes'
import type { Choice } from './search/search'
import { WORK_LIMITS, type WorkLimits } from './search/work'
import type { Advice, Position, Worth } from './types'

export type NoSecret = { code: 'noSecretFits' }

/** A guess and what comes of it. */
export type Plan = Pick<Advice, 'guess' | keyof Worth>

/** Only a list whose words share next to no letters can keep the coach guessing this long. */
const LONGEST_LINE = 12

const plans = new AnswerCache<Plan>()

function worthAfter(situation: Situation, guess: Int32Array, limits: WorkLimits): Worth {
  const widest = searchAfter(situation, guess, limits).at(-1)
  if (widest) return meanWorth(widest, situation.candidates.length)
  return estimateWorth(situation, guess)
}

function planFor(situation: Situation, id: number, limits: WorkLimits): Plan {
  return {
    guess: situation.pool.words[id],
    ...worthAfter(situation, tilesOf(situation.pool, id), limits),
  }
}

/** The search's choice, or failing that an estimate. */
function planOf(situation: Situation, choice: Choice | undefined): Plan | undefined {
  const { pool, candidates } = situation
  if (choice) return { guess: pool.words[choice.guess], ...meanWorth(choice, candidates.length) }
  const id = estimateGuess(situation)
  if (id < 0) return undefined
  return { guess: pool.words[id], ...estimateWorth(situation, tilesOf(pool, id)) }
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

function adviceOf({ candidates, rare }: Situation, plan: Plan): Advice {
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
  if (scoredOf(situation.pool, clue).score === situation.pool.coding.win) return [clue]
  return [clue, ...coachsLine({ ...position, clues: [...position.clues, clue] }, feedbackFor, most - 1)]
}

function thoroughPlan(situation: Situation, { clues }: Position): Plan {
  const { candidates, rare } = situation
  if (rare) return bestPlan(situation, clues)
  if (candidates.length <= 2) return planFor(situation, candidates[0], WORK_LIMITS.command)
  const searched = (): Plan | undefined => planOf(situation, searchBest(situation, WORK_LIMITS.command))
  return bookAdvice(situation, clues) ?? searched() ?? bestPlan(situation, clues)
}

/** With marks, a second pass is always in reach here, so the narrowest is left out. */
function withoutFirstPass(situation: Situation): Situation {
  const { settings, pool } = situation
  if (pool.coding.kind !== 'marks') return situation
  return { ...situation, settings: { ...settings, widths: settings.widths.slice(1) } }
}

function planOnTry(situation: Situation, { clues }: Position, guess: string): Plan {
  const booked = bookAdvice(situation, clues)
  if (booked && (booked.guess === guess || (clues.length === 0 && hasOneOpening(situation))))
    return { ...booked, guess }
  return {
    guess,
    ...worthAfter(withoutFirstPass(situation), encodeWord(situation.pool, guess), WORK_LIMITS.command),
  }
}

/** The best guess, or what `tried` is worth. Unlike a hint, it takes the time for a proof where one is in reach. */
export function advise(position: Position, tried?: string): Result<Advice, NoSecret | BrokenClue> {
  const situation = situationOf(position)
  if (situation.candidates.length === 0) return refuse({ code: 'noSecretFits' })
  if (tried === undefined) return accept(adviceOf(situation, thoroughPlan(situation, position)))
  const broken = brokenClue(situation.strictness, position.clues, tried)
  return broken ? refuse(broken) : accept(adviceOf(situation, planOnTry(situation, position, tried)))
}

/** How many of the latest clues the rookie keeps in mind. */
const ROOKIES_MEMORY = 2

/** Past this many guesses the rookie reads back over all of them, so that a duel can't drag on. */
const ROOKIES_PATIENCE = 7

function anyThatFits(position: Position, heeded: readonly Clue[], chance: Chance): string {
  const { vetted } = candidatesOf({ ...position, clues: heeded })
  const fresh = vetted.filter((word) => position.clues.every(({ guess }) => guess !== word))
  if (fresh.length > 0) return fresh[chance(fresh.length)]
  return heeded.length > 0 ? anyThatFits(position, heeded.slice(1), chance) : vetted[0]
}

/** The computer's next guess. Even the ace leaves its opening to chance, so that duels differ. */
export function duelGuess(position: Position, level: DuelLevel, chance: Chance): string {
  const { clues } = position
  const advice = level === 'ace' && clues.length > 0 ? hint(position) : undefined
  if (advice?.ok && advice.value.guess !== null) return advice.value.guess
  const forgets = level === 'rookie' && clues.length < ROOKIES_PATIENCE
  return anyThatFits(position, forgets ? clues.slice(-ROOKIES_MEMORY) : clues, chance)
}
