import type { Clue } from '../clues/marks'
import type { BrokenClue } from '../play/refusal'
import type { Rules } from '../games'

/** The words behind a word puzzle. Baseball's numbers follow from its rules. */
export interface Pool {
  /** What the secret may be, as far as the player can know. */
  secrets: readonly string[]
  /** What the coach may advise. */
  advisable: readonly string[]
}

/** All that a player knows. It holds no secret, so advice can't use one. */
export interface Position {
  rules: Rules
  pool?: Pool
  clues: readonly Clue[]
}

/** How long the coach may think, and whom it tells how far it has come. */
export interface Effort {
  /** Milliseconds, from any origin. */
  now(): number
  /** Past this the search is cut short, and its figures are estimates. */
  budgetMs: number
  /** From 0 to 1. */
  onProgress?(done: number): void
}

export interface Advice {
  remaining: number
  guess: string
  /** The mean number of guesses still needed, this one included. */
  expected: number
  /** Whether `expected` is proven to be the least possible. */
  exact: boolean
}

/** A push in the right direction that stops short of the guess. Places count from 1. */
export type Nudge =
  | { code: 'tryTiles'; tiles: string[] }
  | { code: 'tileInPlace'; tile: string; place: number }
  | { code: 'tileInSecret'; tile: string }
  | { code: 'anyOpening' }

export interface Hint extends Advice {
  nudge: Nudge
}

/** The one thing worth saying about a guess. Turns count from 1. */
export type Lesson =
  | { code: 'ignoredClue'; turn: number; broken?: BrokenClue }
  | { code: 'learnedNothing' }
  | { code: 'missedCertainWin' }
  | { code: 'probeWasBetter'; guess: string }
  | { code: 'candidateWasBetter'; guess: string }
  | { code: 'betterSplit'; guess: string; worstCase: number; playersWorstCase: number }
  | { code: 'luckyGuess'; odds: number }
  | { code: 'beatCoach' }

export interface ReviewedGuess {
  guess: string
  before: number
  after: number
  /** What the coach would have played here. */
  best: string
  /** How many guesses the choice cost on average; never negative. */
  cost: number
  /** From 0 to 100, judged only on what the player could know. */
  skill: number
  /** From 0 to 100: how kind the feedback was, among those that the guess could have got. */
  luck: number
  /** False where the search was cut short. */
  exact: boolean
  lesson?: Lesson
}

export interface Review {
  guesses: ReviewedGuess[]
  /** The means over the guesses. */
  skill: number
  luck: number
  /** How the coach would have solved this puzzle. */
  coachsPlay: Clue[]
  exact: boolean
}
