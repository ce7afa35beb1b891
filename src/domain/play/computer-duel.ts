import type { Count } from '../clues/marks'
import type { Moment } from '../days'
import { clueFor, fits, gameOf, type Rules } from '../games'
import { accept, refuse } from '../result'
import type { Duel } from './duel'
import { cluesIn, isSolvedAt, type Half } from './half'
import { stamp, type Move } from './moves'
import { cluesOf, outcomeOf, turnIn, withHalf, type Play } from './play'
import type { Chance } from './selector'

/* The moves that only a duel against the computer has: its guesses, and the player's answers to them. */

export type ComputerDuel = Play & { duel: Duel & { rival: { kind: 'computer' } } }

/** An answer that the player's number wouldn't have given. Turns count from 0. */
export interface WrongAnswer {
  turn: number
  given: Count
  right: Count
}

export function isComputerDuel(play: Play): play is ComputerDuel {
  return play.duel?.rival.kind === 'computer'
}

/** The computer is answered with counts, and needs no list to know every secret. */
export function canDuelComputer(rules: Rules): boolean {
  return gameOf(rules).feedback === 'count'
}

function secretsOf(rules: Rules): readonly string[] {
  return gameOf(rules).stock(rules, { list: () => undefined })?.answers ?? []
}

function countFor(rules: Rules, secret: string, guess: string): Count {
  const { feedback } = clueFor(rules, secret, guess)
  return feedback.kind === 'count'
    ? { strikes: feedback.strikes, balls: feedback.balls }
    : { strikes: 0, balls: 0 }
}

function isSame(one: Count, other: Count | undefined): boolean {
  return one.strikes === other?.strikes && one.balls === other.balls
}

/** Whether the player's number, or if it is in their head any number, gives these answers. */
export function answersArePossible(rules: Rules, half: Half): boolean {
  const clues = cluesIn(rules, half)
  if (clues.slice(0, -1).some((_, turn) => isSolvedAt(half, turn))) return false
  return (half.secret ? [half.secret] : secretsOf(rules)).some((secret) => fits(rules, secret, clues))
}

export function wrongAnswers({ rules, duel }: ComputerDuel, secret: string, answers: Count[]): WrongAnswer[] {
  return answers
    .slice(0, duel.half.guesses.length)
    .map((given, turn) => ({ turn, given, right: countFor(rules, secret, duel.half.guesses[turn]) }))
    .filter(({ given, right }) => !isSame(given, right))
}

export function computerGuesses(play: ComputerDuel, guess: string, now: Moment): Move {
  if (outcomeOf(play)) return refuse({ code: 'playOver' })
  if (turnIn(play) !== 'rival') return refuse({ code: 'notYourTurn' })
  const { secret, guesses, answers = [] } = play.duel.half
  const known = secret ? [countFor(play.rules, secret, guess)] : []
  return accept(
    stamp(withHalf(play, 'rival', { guesses: [...guesses, guess], answers: [...answers, ...known] }), now),
  )
}

/** The duel as it stood when the computer's guess of `turn` was waiting for its answer. */
function takenBack(play: ComputerDuel, turn: number): ComputerDuel {
  const { half, queued = [], corrections = 0 } = play.duel
  const earlier = { guesses: half.guesses.slice(0, turn + 1), answers: half.answers?.slice(0, turn) }
  const later = { queued: [...play.guesses.slice(turn + 1), ...queued], corrections: corrections + 1 }
  const duel = { ...play.duel, ...later, half: { ...half, ...earlier } }
  return { ...play, guesses: play.guesses.slice(0, turn + 1), finishedAt: undefined, duel }
}

/** The result showed the computer's secret. Drawing it again, among those that fit, leaves the odds as they were. */
function withSecretRedrawn(play: ComputerDuel, chance: Chance): ComputerDuel {
  const seen = cluesOf({ ...play, guesses: [...play.guesses, ...(play.duel.queued ?? [])] })
  const fitting = secretsOf(play.rules).filter((secret) => fits(play.rules, secret, seen))
  return { ...play, secret: fitting[chance(fitting.length)] }
}

/** The player has seen the feedback to a queued guess, so it can't be changed. */
function withQueuedGuess(play: Play, { queued = [], ...duel }: Duel): Play {
  // The answer that ended the duel may be a slip too, so the queue is kept.
  if (outcomeOf(play)) return play
  const [next, ...rest] = queued
  const guesses = next ? [...play.guesses, next] : play.guesses
  return { ...play, guesses, duel: rest.length > 0 ? { ...duel, queued: rest } : duel }
}

function answered(play: ComputerDuel, answer: Count, now: Moment): Move {
  const half = { ...play.duel.half, answers: [...(play.duel.half.answers ?? []), answer] }
  if (!answersArePossible(play.rules, half)) return refuse({ code: 'impossibleAnswer' })
  const duel = { ...play.duel, half }
  return accept(stamp(withQueuedGuess({ ...play, duel }, duel), now))
}

/** Answers the computer's guess of `turn`. Changing an answer takes the duel back to it, even from its end. */
export function answerComputer(
  play: ComputerDuel,
  turn: number,
  answer: Count,
  now: Moment,
  chance: Chance,
): Move {
  const { secret, guesses, answers = [] } = play.duel.half
  if (play.gaveUp) return refuse({ code: 'playOver' })
  if (turn >= guesses.length || (secret && turn < answers.length)) return refuse({ code: 'notYourTurn' })
  if (turn === answers.length) return answered(play, answer, now)
  if (isSame(answer, answers[turn])) return accept(play)
  return answered(takenBack(outcomeOf(play) ? withSecretRedrawn(play, chance) : play, turn), answer, now)
}
