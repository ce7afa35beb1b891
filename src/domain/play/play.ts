import type { Day, Moment } from '../days'
import { clueFor, gameOf } from '../games'
import type { Clue, Count } from '../clues/marks'
import type { Rules } from '../games'
import type { DuelLevel, Mode, Outcome } from './modes'
import { keyOf, spell } from '../clues/spelling'

export interface Puzzle {
  rules: Rules
  secret: string
  mode: Mode
  /** For a daily or an archive play. */
  day?: Day
}

/** The memo pad. Each string is a set of digits; `notAt` has one for each place. */
export interface Notes {
  in: string
  out: string
  notAt: string[]
}

/** The computer's half of a duel. */
export interface Duel {
  level: DuelLevel
  /** The player's number, unless they keep it in their head. */
  secret?: string
  guesses: string[]
  /** One for each guess; the last is missing while the player has yet to give it. */
  answers: Count[]
}

/** A puzzle and the guesses so far. Feedback and the outcome follow by replay. */
export interface Play extends Puzzle {
  id: string
  guesses: string[]
  /** A play begins with its first guess. */
  startedAt?: Moment
  finishedAt?: Moment
  gaveUp?: boolean
  /** How often the coach was asked. */
  hints?: number
  notes?: Notes
  duel?: Duel
}

export function newPlay(id: string, puzzle: Puzzle): Play {
  return { id, ...puzzle, guesses: [] }
}

export function lengthOf(play: Play): number {
  return spell(play.secret).length
}

export function cluesOf({ rules, secret, guesses }: Play): Clue[] {
  return guesses.map((guess) => clueFor(rules, secret, guess))
}

function isSolved({ secret, guesses }: Play): boolean {
  return guesses.length > 0 && keyOf(guesses[guesses.length - 1]) === keyOf(secret)
}

function isOutOfTurns({ rules, guesses }: Play): boolean {
  return guesses.length >= (gameOf(rules).limit(rules) ?? Infinity)
}

/** The player goes first, and a duel is judged only when both have had equal turns. */
export function isPlayersTurn({ duel, guesses }: Play): boolean {
  return !duel || duel.answers.length === guesses.length
}

/** `undefined` while the play goes on. */
export function outcomeOf(play: Play): Outcome | undefined {
  if (play.gaveUp) return 'lost'
  if (!isPlayersTurn(play)) return undefined
  const caught = play.duel?.answers.at(-1)?.strikes === play.secret.length
  if (isSolved(play)) return caught ? 'drawn' : 'won'
  if (caught) return 'lost'
  if (!isOutOfTurns(play)) return undefined
  return play.duel ? 'drawn' : 'lost'
}
