import type { Clue } from '../clues/marks'
import { keyOf } from '../clues/spelling'
import { brokenClue } from '../clues/strictness'
import { clueFor } from '../games'
import type { DuelLevel } from '../play/modes'
import type { BrokenClue } from '../play/refusal'
import type { Chance } from '../play/selector'
import { accept, refuse, type Result } from '../result'
import { bookAdvice, bookedOpening, openingWorth } from './book'
import { candidatesOf } from './position/candidates'
import { encodeWord, massOf, tilesOf } from './position/pool'
import { AnswerCache, remainingIn, isRare, massesOf } from './position/situation'
import { situationOf, widestSituation, type Situation } from './position/situation'
import { estimateGuess, estimateWorth } from './search/estimate'
import { searchAfter, searchBest, searchLikeliestBest, meanWorth } from './search/passes'
import type { Choice } from './search/search'
import { WORK_LIMITS, type WorkLimits } from './search/work'
import type { Advice, CoachsLine, NoSecret, Position, Worth } from './types'

/** A guess and what comes of it. */
export type Plan = Pick<Advice, 'guess' | keyof Worth>

/** Only a list whose words share next to no letters can keep the coach guessing this long. The count stops here. */
export const LONGEST_LINE = 13

const plans = new AnswerCache<Plan>()

function worthAfter(situation: Situation, guess: Int32Array, limits: WorkLimits): Worth {
  const widest = searchAfter(situation, guess, limits).at(-1)
  if (widest) return meanWorth(widest, situation)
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
  const { pool } = situation
  if (choice) return { guess: pool.words[choice.guess], ...meanWorth(choice, situation) }
  const id = estimateGuess(situation)
  if (id < 0) return undefined
  return { guess: pool.words[id], ...estimateWorth(situation, tilesOf(pool, id)) }
}

/** The best of the guesses that may be played, if any tells anything. */
export function searchedPlan(situation: Situation, limits: WorkLimits = WORK_LIMITS.hint): Plan | undefined {
  const { pool, candidates, turns, mayPlay } = situation
  if (turns > 1) return planOf(situation, searchLikeliestBest(situation, limits))
  // On the last turn only a candidate can win, and the likeliest most often.
  return mayPlay(pool, candidates[0]) ? planFor(situation, candidates[0], limits) : undefined
}

/** The best play is then a rare word, which the coach counts on but doesn't name. */
function unnamedPlan(situation: Situation): Plan {
  return { ...planFor(situation, situation.candidates[0], WORK_LIMITS.hint), guess: null }
}

/** The chance that `guess` misses. Even the words that the search leaves out count here. */
export function chanceOfMissing(position: Position, guess: string): number {
  const widest = widestSituation(position)
  const masses = massesOf(widest, encodeWord(widest.pool, guess))
  return 1 - masses[masses.length - 1] / massOf(widest.pool, widest.candidates)
}

/** What a hint says. Some secret must fit. */
export function bestPlan(situation: Situation, position: Position): Plan {
  const plan =
    bookAdvice(situation, position.clues) ??
    plans.get(situation, '', () => searchedPlan(situation) ?? unnamedPlan(situation))
  return situation.turns === 1 && plan.guess ? { ...plan, risk: chanceOfMissing(position, plan.guess) } : plan
}

function adviceOf(situation: Situation, plan: Plan): Advice {
  return { remaining: remainingIn(situation), rare: isRare(situation), ...plan }
}

export function hint(position: Position): Result<Advice, NoSecret> {
  const situation = situationOf(position)
  if (situation.candidates.length === 0) return refuse({ code: 'noSecretFits' })
  return accept(adviceOf(situation, bestPlan(situation, position)))
}

/** The hint, or once only rare words are left, perhaps one of those. */
function ownGuess(situation: Situation, position: Position): { guess: string; isVetted: boolean } {
  const { pool, candidates } = situation
  const unbound = (): Plan => searchedPlan({ ...situation, mayPlay: () => true }) ?? unnamedPlan(situation)
  const plan = isRare(situation) ? plans.get(situation, 'own', unbound) : bestPlan(situation, position)
  const guess = plan.guess ?? pool.words[candidates[0]]
  return { guess, isVetted: !isRare(situation) || !candidates.some((id) => pool.words[id] === guess) }
}

export function coachsLine(position: Position, secret: string, most = LONGEST_LINE): CoachsLine {
  const situation = situationOf(position)
  if (situation.candidates.length === 0) return { clues: [], guesses: null }
  const { guess, isVetted } = ownGuess(situation, position)
  const clue = clueFor(position.rules, secret, guess)
  if (keyOf(guess) === keyOf(secret)) return { clues: [clue], guesses: 1 }
  const next = { ...position, clues: [...position.clues, clue] }
  const rest = most > 1 ? coachsLine(next, secret, most - 1) : { clues: [], guesses: 0 }
  return {
    clues: isVetted ? [clue, ...rest.clues] : [],
    guesses: rest.guesses === null ? null : rest.guesses + 1,
  }
}

function thoroughPlan(situation: Situation, position: Position): Plan {
  const { candidates } = situation
  if (isRare(situation)) return bestPlan(situation, position)
  if (candidates.length <= 2) return planFor(situation, candidates[0], WORK_LIMITS.command)
  const searched = (): Plan | undefined => planOf(situation, searchBest(situation, WORK_LIMITS.command))
  return bookAdvice(situation, position.clues) ?? searched() ?? bestPlan(situation, position)
}

/** With marks, a second pass is always in reach here, so the narrowest is left out. */
function withoutFirstPass(situation: Situation): Situation {
  const { settings, pool } = situation
  if (pool.coding.kind !== 'marks') return situation
  return { ...situation, settings: { ...settings, widths: settings.widths.slice(1) } }
}

function planOnTry(situation: Situation, { clues }: Position, guess: string): Plan {
  const advised = bookAdvice(situation, clues)
  const booked = advised?.guess === guess ? advised : openingWorth(situation, guess)
  if (booked) return { ...booked, guess }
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

/** One of the openings that are relabellings of the coach's. Unless tiles repeat, all are. */
function acesOpening(position: Position, chance: Chance): string {
  const situation = situationOf(position)
  const { words } = situation.pool
  const best = bookedOpening(situation, bestPlan(situation, position).guess ?? words[0])
  const later = words.slice(chance(words.length))
  return later.find((word) => bookedOpening(situation, word) === best) ?? best
}

/** The computer's next guess. Even the ace leaves its opening to chance, so that duels differ. */
export function duelGuess(position: Position, level: DuelLevel, chance: Chance): string {
  const { clues } = position
  if (level === 'ace' && clues.length === 0) return acesOpening(position, chance)
  const advice = level === 'ace' ? hint(position) : undefined
  if (advice?.ok && advice.value.guess !== null) return advice.value.guess
  const forgets = level === 'rookie' && clues.length < ROOKIES_PATIENCE
  return anyThatFits(position, forgets ? clues.slice(-ROOKIES_MEMORY) : clues, chance)
}
