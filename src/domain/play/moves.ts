import { secretsIn } from '../clues/boards'
import { hidingAfter } from '../clues/dodge'
import type { Clue } from '../clues/marks'
import { keyOf } from '../clues/spelling'
import { brokenClue, STRICTNESSES, strictnessOf, withStrictness, type Strictness } from '../clues/strictness'
import { addDays, dayOf, type Day, type Moment } from '../days'
import { fits, gameOf, variantOf, type Rules } from '../games'
import type { Stock } from '../games/contract'
import { accept, refuse, type Result } from '../result'
import type { Side } from './duel'
import { cluesIn, type Half, type Notes } from './half'
import type { Mode } from './modes'
import { halfOf, MOST_GUESSES, outcomeOf, sideToMove, turnIn, withHalf, type Play } from './play'
import type { Refusal } from './refusal'

/** A move gives a new play or a refusal, and never changes the old one. */
export type Move = Result<Play, Refusal>

type Vocabulary = Pick<Stock, 'lookUp' | 'nounsOnly' | 'language'> & Partial<Pick<Stock, 'answers'>>

/** Accepts every well-formed guess: for a replay, and for a play whose list is gone. */
export const ANY_WORD: Vocabulary = { lookUp: (guess) => guess }

function checkGuess(rules: Rules, half: Half, text: string, vocabulary: Vocabulary): Result<string, Refusal> {
  const { secret = '' } = half
  const read = gameOf(rules).read(rules, text, secret)
  if (!read.ok) return read
  const listed =
    secretsIn(secret).find((one) => keyOf(one) === keyOf(read.value)) ?? vocabulary.lookUp(read.value)
  if (listed === undefined) return refuse({ code: 'notInList', nounsOnly: vocabulary.nounsOnly })
  const broken = brokenClue(strictnessOf(rules), cluesIn(rules, half), listed)
  return broken ? refuse({ ...broken, language: vocabulary.language }) : accept(listed)
}

/** A secret that dodges answers `guess` as this one would, which fits all the clues too. Any other stays, as it does without its list. */
export function dodgedTo(
  rules: Rules,
  clues: readonly Clue[],
  guess: string,
  answers: readonly string[] = [],
): string | undefined {
  const hiding = variantOf(rules).dodges ? answers.filter((answer) => fits(rules, answer, clues)) : []
  return hiding.length > 0 ? hidingAfter(hiding, guess)[0] : undefined
}

export function guess(play: Play, text: string, vocabulary: Vocabulary, now: Moment): Move {
  const [side, turn] = [sideToMove(play), turnIn(play)]
  if (outcomeOf(play)) return refuse({ code: 'playOver' })
  if (turn !== side) return refuse({ code: turn === 'answer' ? 'answerFirst' : 'notYourTurn' })
  const half = halfOf(play, side)
  const checked = checkGuess(play.rules, half, text, vocabulary)
  if (!checked.ok) return checked
  const secret =
    dodgedTo(play.rules, cluesIn(play.rules, half), checked.value, vocabulary.answers) ?? half.secret
  return accept(stamp(withHalf(play, side, { secret, guesses: [...half.guesses, checked.value] }), now))
}

/** The window also spares the player a guess that they have made before, and keeps a play fit for a backup. */
export function freshGuess(play: Play, text: string, vocabulary: Vocabulary, now: Moment): Move {
  const [move, side] = [guess(play, text, vocabulary, now), sideToMove(play)]
  if (!move.ok) return move
  const keys = halfOf(move.value, side).guesses.map(keyOf)
  if (keys.length > MOST_GUESSES) return refuse({ code: 'mostGuesses', limit: MOST_GUESSES })
  return keys.indexOf(keys[keys.length - 1]) < keys.length - 1 ? refuse({ code: 'alreadyGuessed' }) : move
}

/** Before the first guess there is no play to lose, and giving up would show the secret for free. */
export function giveUp(play: Play, now: Moment): Move {
  const side = sideToMove(play)
  if (outcomeOf(play)) return refuse({ code: 'playOver' })
  if (halfOf(play, side).guesses.length === 0) return refuse({ code: 'notBegun' })
  return accept(stamp(withHalf(play, side, { gaveUp: true }), now))
}

export function setStrictness(play: Play, strictness: Strictness): Move {
  if (outcomeOf(play)) return refuse({ code: 'playOver' })
  const raises = STRICTNESSES.indexOf(strictness) > STRICTNESSES.indexOf(strictnessOf(play.rules))
  if (raises && (play.guesses.length > 0 || halfOf(play, 'rival').guesses.length > 0))
    return refuse({ code: 'cannotRaise' })
  return accept({ ...play, rules: withStrictness(play.rules, strictness) })
}

export function setNotes(play: Play, side: Side, notes: Notes): Move {
  return outcomeOf(play) ? refuse({ code: 'playOver' }) : accept(withHalf(play, side, { notes }))
}

export function setLeftOut(play: Play, leftOut: boolean): Move {
  if (!outcomeOf(play)) return refuse({ code: 'notFinished' })
  if (leftOut === Boolean(play.leftOut)) return accept(play)
  return accept({ ...play, leftOut, leftOutChanges: (play.leftOutChanges ?? 0) + 1 })
}

/** The mode that a move made `today` is recorded in: a day's puzzle is a daily only while it is in time. */
export function modeOn({ mode, day, startedAt }: Play, today: Day): Mode {
  if (!day || (startedAt && mode === 'archive')) return mode
  return today > (startedAt ? addDays(day, 1) : day) ? 'archive' : 'daily'
}

/** A daily whose first tile was typed on its day has begun on it, even if Enter comes after midnight. */
export function begunByTyping(play: Play, typedAt: Moment, now: Moment): Play {
  const crossedMidnight = !play.startedAt && dayOf(typedAt) === play.day && dayOf(now) > play.day
  return crossedMidnight ? { ...play, mode: 'daily', startedAt: typedAt } : play
}

/** Notes when the play began and ended, and for a day's puzzle, whether that was in time. */
export function stamp(play: Play, now: Moment): Play {
  const stamped = { ...play, startedAt: play.startedAt ?? now, mode: modeOn(play, dayOf(now)) }
  return outcomeOf(play) ? { ...stamped, finishedAt: now } : stamped
}
