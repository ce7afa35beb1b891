import { brokenClue, strictnessOf } from '../clues/strictness'
import type { BrokenClue } from '../play/refusal'
import { accept, refuse, type Result } from '../result'
import { bookAdvice } from './book'
import { nudgeOf } from './nudge'
import type { Advice, Effort, Hint, Position } from './reports'
import { situationOf, type Situation } from './situation'
import { adviceOn, bestAdvice, bestGuess } from './thinking'

type NoSecret = { code: 'noSecretFits' }

export function countCandidates(position: Position): number {
  return situationOf(position).candidates.length
}

function adviceOnTry(position: Position, situation: Situation, guess: string, effort: Effort): Advice {
  const booked = bookAdvice(position, situation)
  const anyOpening = position.rules.game === 'baseball' && position.clues.length === 0
  if (booked && (anyOpening || booked.guess === guess)) return { ...booked, guess }
  return adviceOn(situation, guess, { effort, task: 'advice' })
}

/** The best guess, or what `tryGuess` is worth. It takes the time for a proof where one is in reach. */
export function advise(
  position: Position,
  effort: Effort,
  tryGuess?: string,
): Result<Advice, NoSecret | BrokenClue> {
  const situation = situationOf(position)
  if (situation.candidates.length === 0) return refuse({ code: 'noSecretFits' })
  if (tryGuess === undefined)
    return accept(bookAdvice(position, situation) ?? bestAdvice(situation, { effort, task: 'advice' }))
  const broken = brokenClue(strictnessOf(position.rules), position.clues, tryGuess)
  return broken ? refuse(broken) : accept(adviceOnTry(position, situation, tryGuess, effort))
}

/** Like `advise`, but a player is waiting, so it settles sooner. */
export function hint(position: Position, effort: Effort): Result<Hint, NoSecret> {
  const situation = situationOf(position)
  if (situation.candidates.length === 0) return refuse({ code: 'noSecretFits' })
  const advice = bookAdvice(position, situation) ?? bestAdvice(situation, { effort, task: 'hint' })
  return accept({ ...advice, nudge: nudgeOf(position, situation, advice.guess) })
}

/** What a hint would say. Some secret must fit. */
export function coachsGuess(position: Position, situation: Situation, effort: Effort): string {
  return bookAdvice(position, situation)?.guess ?? bestGuess(situation, { effort, task: 'hint' })
}

/** The mean number of guesses that the coach takes over all the secrets; 0 if there are none. */
export function coachAverage(
  game: Omit<Position, 'clues'>,
  effort: Effort,
): Pick<Advice, 'expected' | 'exact'> {
  const advice = advise({ ...game, clues: [] }, effort)
  return advice.ok
    ? { expected: advice.value.expected, exact: advice.value.exact }
    : { expected: 0, exact: false }
}
