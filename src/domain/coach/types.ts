import type { Clue, Feedback } from '../clues/marks'
import type { Rules } from '../games'

/** Raise it with any change to the judge or to a bundled list that can alter a review, so that stored ones are made again. */
export const JUDGE_VERSION = 2

/** The words that the coach reasons from. It knows a pool again by the identity of these arrays. */
export interface Pool {
  /** The candidates before any clue, likeliest first. */
  secrets: readonly string[]
  /** The vetted words, the secrets among them. The coach names no others. */
  advisable: readonly string[]
  /** Where the candidates come from once none of `secrets` fits. */
  accepted?: readonly string[]
}

/** What a player knows before the first guess. */
export interface Setting {
  rules: Rules
  pool: Pool
}

/** All that a player knows. It holds no secret and no mode, so nothing that the coach says can depend on them. */
export interface Position extends Setting {
  clues: readonly Clue[]
}

export interface Candidates {
  count: number
  /** Those that may be named, likeliest first. */
  vetted: string[]
  /** No familiar word fits, so the coach has moved on to rare ones. */
  rare: boolean
}

/** What comes of a guess, with the best play found after it. */
export interface Worth {
  /** The mean number of guesses still needed, this one included. A lost game is played on to count it. */
  expected: number
  /** The chance of losing, from 0 to 1. */
  risk: number
  /** Whether the figures are proven. Otherwise they are estimates. */
  exact: boolean
}

export interface Advice extends Worth {
  remaining: number
  rare: boolean
  /** `null` if only rare words are left, and no vetted word that the rules allow tells them apart. */
  guess: string | null
}

export const VERDICTS = ['best', 'good', 'inaccuracy', 'mistake', 'blunder'] as const
export type Verdict = (typeof VERDICTS)[number]

/** The one thing worth saying about a guess. `guess` is the coach's, and turns count from 1. */
export type Lesson =
  | { code: 'anyOpening' | 'onlyRareWords' | 'learnedNothing' | 'beatCoach' }
  | { code: 'missedCertainWin' | 'riskedLoss' | 'probeWasBetter' | 'candidateWasBetter'; guess: string }
  | { code: 'betterSplit'; guess: string; worstCase: number; playersWorstCase: number }
  | { code: 'reusedAbsentTile'; tile: string; turn: number }
  | { code: 'ignoredClue'; turn: number }
  | { code: 'luckyGuess'; odds: number }

/** A guess beside the coach's, on what its player could know. */
export interface Judgement extends Worth {
  guess: string
  /** Whether it fits every clue, and so could win. */
  fits: boolean
  verdict: Verdict
  /** From 0 to 100, or `null` where there was nothing to get right. */
  skill: number | null
  /** What it adds to the mean number of guesses; never negative. */
  extraGuesses: number
  /** What a hint would have said. */
  best: string | null
  /** The chance of losing after `best`. */
  bestRisk: number
  lesson?: Lesson
}

/** The candidates that would give a guess the same feedback. */
export interface Group {
  feedback: Feedback
  wins: boolean
  size: number
  vetted: string[]
}

export interface ReviewedTurn extends Judgement {
  feedback: Feedback
  won: boolean
  /** The candidates, as a hint would have counted them. */
  before: number
  after: number
  rareBefore: boolean
  rareAfter: boolean
  /** From 0 to 100: how kind the feedback was, among those that the guess could have got. */
  luck: number
}

export interface Review {
  turns: ReviewedTurn[]
  /** The mean over the turns that have a skill. */
  skill: number | null
  /** The mean over the turns; 50 if there are none. */
  luck: number
  /** The index of the turn that cost most, if one was worse than good or threw a lost game away. */
  turningPoint: number | null
  exact: boolean
}

/** In the order in which a slip is tested for them. */
export const HABITS = [
  'weakOpening',
  'missedFinish',
  'reusedAbsent',
  'samePlace',
  'doubledTiles',
  'guessedTooSoon',
  'ruledOutGuess',
  'weakSplit',
] as const
export type Habit = (typeof HABITS)[number]
