import { addDays, dayOf, type Day, type Moment } from '../days'
import type { Stock } from '../games/contract'
import { gameOf } from '../games'
import { cluesOf, isPlayersTurn, outcomeOf, type Play } from './play'
import type { Refusal } from './refusal'
import { accept, refuse, type Result } from '../result'
import { type Mode } from './modes'
import { STRICTNESSES, strictnessOf, type Strictness } from '../clues/strictness'
import { keyOf } from '../clues/spelling'

/** A move gives a new play or a refusal, and never changes the old one. */
export type Move = Result<Play, Refusal>

type Vocabulary = Pick<Stock, 'lookUp'>

/** Accepts every well-formed guess: for a replay, and for a play whose list is gone. */
export const ANY_WORD: Vocabulary = { lookUp: (guess) => guess }

function checkGuess(play: Play, text: string, vocabulary: Vocabulary): Result<string, Refusal> {
  const { rules, secret } = play
  const read = gameOf(rules).read(rules, text, secret)
  if (!read.ok) return read
  const listed = keyOf(read.value) === keyOf(secret) ? secret : vocabulary.lookUp(read.value)
  if (listed === undefined) return refuse({ code: 'notInList' })
  const broken = gameOf(rules).brokenClue(rules, cluesOf(play), listed)
  return broken ? refuse(broken) : accept(listed)
}

export function guess(play: Play, text: string, vocabulary: Vocabulary, now: Moment): Move {
  if (outcomeOf(play)) return refuse({ code: 'playOver' })
  if (!isPlayersTurn(play)) return refuse({ code: 'notYourTurn' })
  const checked = checkGuess(play, text, vocabulary)
  if (!checked.ok) return checked
  return accept(stamp({ ...play, guesses: [...play.guesses, checked.value] }, now))
}

/** The window also spares the player a guess that they have made before. */
export function freshGuess(play: Play, text: string, vocabulary: Vocabulary, now: Moment): Move {
  const move = guess(play, text, vocabulary, now)
  if (!move.ok) return move
  const made = keyOf(move.value.guesses[play.guesses.length])
  return play.guesses.some((earlier) => keyOf(earlier) === made) ? refuse({ code: 'alreadyGuessed' }) : move
}

/** Before the first guess there is no play to lose, and giving up would show the secret for free. */
export function giveUp(play: Play, now: Moment): Move {
  if (outcomeOf(play)) return refuse({ code: 'playOver' })
  if (play.guesses.length === 0) return refuse({ code: 'notBegun' })
  return accept(stamp({ ...play, gaveUp: true }, now))
}

export function setStrictness(play: Play, strictness: Strictness): Move {
  if (outcomeOf(play)) return refuse({ code: 'playOver' })
  const raises = STRICTNESSES.indexOf(strictness) > STRICTNESSES.indexOf(strictnessOf(play.rules))
  if (raises && play.guesses.length > 0) return refuse({ code: 'cannotRaise' })
  return accept('strictness' in play.rules ? { ...play, rules: { ...play.rules, strictness } } : play)
}

/** The mode that a move made `today` is recorded in: a day's puzzle is a daily only while it is in time. */
export function modeOn({ mode, day, startedAt }: Play, today: Day): Mode {
  if (!day || (startedAt && mode === 'archive')) return mode
  return today > (startedAt ? addDays(day, 1) : day) ? 'archive' : 'daily'
}

/** Notes when the play began and ended, and for a day's puzzle, whether that was in time. */
export function stamp(play: Play, now: Moment): Play {
  const stamped = { ...play, startedAt: play.startedAt ?? now, mode: modeOn(play, dayOf(now)) }
  return outcomeOf(play) ? { ...stamped, finishedAt: now } : stamped
}
