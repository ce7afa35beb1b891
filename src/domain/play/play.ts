import { secretsIn } from '../clues/boards'
import type { Clue } from '../clues/marks'
import { spell } from '../clues/spelling'
import type { Day, Moment } from '../days'
import type { Rules } from '../games'
import type { SecretWriting } from '../lists/folding'
import { judgeDuel, turnOf, type Duel, type DuelTurn, type Side } from './duel'
import { cluesIn, isOutOfTurns, isSolved, type Half } from './half'
import type { Mode, Outcome } from './modes'

export interface Puzzle {
  rules: Rules
  secret: string
  mode: Mode
  /** For a daily or an archive play. */
  day?: Day
  /** For a challenge on somebody's own list. */
  writing?: SecretWriting
}

/** A puzzle and the player's half of it. Feedback and the outcome follow by replay. */
export interface Play extends Puzzle, Omit<Half, 'secret' | 'answers'> {
  id: string
  /** A play begins with its first guess. */
  startedAt?: Moment
  finishedAt?: Moment
  /** How often the coach was asked. */
  hints?: number
  /** Whether it is kept out of the statistics, and how often that was changed: a merge keeps the later choice. */
  leftOut?: boolean
  leftOutChanges?: number
  duel?: Duel
}

/** Far above any real play. It bounds the work that one play can cause. */
export const MOST_GUESSES = 1000

export function newPlay(id: string, puzzle: Puzzle): Play {
  return { id, ...puzzle, guesses: [] }
}

export function lengthOf(play: Play): number {
  return spell(secretsIn(play.secret)[0]).length
}

export function cluesOf(play: Play): Clue[] {
  return cluesIn(play.rules, play)
}

export function turnIn(play: Play): DuelTurn {
  return play.duel ? turnOf(play, play.duel) : 'player'
}

/** The side of the person at the keyboard. */
export function sideToMove(play: Play): Side {
  return play.duel?.rival.kind === 'person' && turnIn(play) === 'rival' ? 'rival' : 'player'
}

export function halfOf(play: Play, side: Side): Half {
  return side === 'rival' && play.duel ? play.duel.half : play
}

export function withHalf(play: Play, side: Side, changes: Partial<Half>): Play {
  if (side === 'player' || !play.duel) return { ...play, ...changes }
  return { ...play, duel: { ...play.duel, half: { ...play.duel.half, ...changes } } }
}

/** `undefined` while the play goes on. */
export function outcomeOf(play: Play): Outcome | undefined {
  if (play.duel) return judgeDuel(play.rules, play, play.duel.half)
  if (play.gaveUp) return 'lost'
  if (isSolved(play)) return 'won'
  return isOutOfTurns(play.rules, play) ? 'lost' : undefined
}
