import type { Moment } from '../days'
import { clueFor, fits } from '../games'
import type { Clue, Count } from '../clues/marks'
import { stamp, type Move } from './moves'
import { outcomeOf, type Duel, type Play } from './play'
import { accept, refuse } from '../result'
import type { BaseballRules } from '../games/baseball/rules'
import { numbersOf } from '../games/baseball/numbers'

export type DuelPlay = Play & { rules: BaseballRules; duel: Duel }

/** Who has to act: the player with a guess, the computer with one, or the player with an answer. */
export type DuelTurn = 'player' | 'computer' | 'answer'

export function isDuel(play: Play): play is DuelPlay {
  return play.duel !== undefined && play.rules.game === 'baseball'
}

export function turnOf({ guesses, duel }: DuelPlay): DuelTurn {
  if (duel.guesses.length < guesses.length) return 'computer'
  return duel.answers.length < duel.guesses.length ? 'answer' : 'player'
}

/** All that the computer is ever told. */
export function computersClues({ guesses, answers }: Duel): Clue[] {
  return answers.map((answer, turn) => ({ guess: guesses[turn], feedback: { kind: 'count', ...answer } }))
}

/** Whether the player's number, or if it is in their head any number, gives these answers. */
export function answersArePossible({ rules, duel }: DuelPlay): boolean {
  if (duel.answers.slice(0, -1).some(({ strikes }) => strikes === rules.digits)) return false
  const clues = computersClues(duel)
  return (duel.secret ? [duel.secret] : numbersOf(rules)).some((secret) => fits(rules, secret, clues))
}

function knownAnswer({ rules, duel }: DuelPlay, guess: string): Count[] {
  const feedback = duel.secret && clueFor(rules, duel.secret, guess).feedback
  return feedback && feedback.kind === 'count' ? [{ strikes: feedback.strikes, balls: feedback.balls }] : []
}

export function computerGuesses(play: DuelPlay, guess: string, now: Moment): Move {
  if (outcomeOf(play)) return refuse({ code: 'playOver' })
  if (turnOf(play) !== 'computer') return refuse({ code: 'notYourTurn' })
  const guesses = [...play.duel.guesses, guess]
  const answers = [...play.duel.answers, ...knownAnswer(play, guess)]
  return accept(stamp({ ...play, duel: { ...play.duel, guesses, answers } }, now))
}

/** Takes all the answers at once, so that a slip in an earlier one can be corrected. */
export function answerComputer(play: DuelPlay, answers: Count[], now: Moment): Move {
  if (outcomeOf(play)) return refuse({ code: 'playOver' })
  if (turnOf(play) !== 'answer' || answers.length !== play.guesses.length)
    return refuse({ code: 'notYourTurn' })
  const answered = { ...play, duel: { ...play.duel, answers } }
  return answersArePossible(answered) ? accept(stamp(answered, now)) : refuse({ code: 'impossibleAnswer' })
}
