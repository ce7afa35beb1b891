import type { Clue, Feedback } from '../clues/marks'
import type { Rules } from '../games'
import type { Result } from '../result'

/** Raise it with any change to the judge or to a bundled list that can alter a review, so that stored ones are made again. */
export const JUDGE_VERSION = 3

/** The words that the coach reasons from. It knows a pool again by the identity of these arrays. */
export interface Pool {
  /** The candidates before any clue, likeliest first. */
  secrets: readonly string[]
  /** The vetted words, the secrets among them. The coach names no others. */
  advisable: readonly string[]
  /** All that could be the secret, however rare. */
  accepted?: readonly string[]
  /** Each word's chance, and 1 where it is missing. Without weights, rare words count only once no secret fits. */
  weights?: ReadonlyMap<string, number>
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
  /** No familiar word fits, so the count is of rare ones. */
  rare: boolean
}

export interface Chances {
  /** Of each vetted candidate. */
  chances: number[]
  /** Of all the other words that fit. */
  rareChance: number
}

/** What comes of a guess, with the best play found after it. Each candidate counts by its weight. */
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

export function isSlip(verdict: Verdict): boolean {
  return verdict !== 'best' && verdict !== 'good'
}

/** So many of the candidates have this tile, or have it at this place, from 1. */
export interface Test {
  tile: string
  place?: number
  having: number
}

/** Something worth saying about a guess. `guess` is the better one, rows count from 1, and `fewerGroups` are the slip's. */
export type Lesson =
  | {
      code: 'anyOpening' | 'onlyRareWords' | 'foundRareWord' | 'learnedNothing' | 'beatCoach' | 'escapedTrap'
    }
  | { code: 'missedCertainWin' | 'missedLikeliest' | 'likelierWord' | 'idea'; guess: string }
  | { code: 'candidateWasBetter'; guess: string; among: number }
  | { code: 'riskedLoss'; among: number; turns: number }
  | { code: 'countKnown'; tiles: string[]; count: number; rows: number[] }
  | { code: 'reusedAbsentTile' | 'samePlace'; tile: string; row: number }
  | { code: 'ignoredClue'; row: number }
  | { code: 'doubledTile'; tile: string }
  | { code: 'rareTile'; tile: string; having: number; among: number }
  | { code: 'settledTiles'; tiles: string[] }
  | { code: 'leftTogether'; words: string[] }
  | { code: 'crowded'; largest: number; among: number }
  | { code: 'worthTesting'; guess: string; tests: Test[]; among: number }
  | {
      code: 'toldApart'
      guess: string
      tiles: string[]
      groups: number
      largest: number
      among: number
      fewerGroups?: number
    }
  | { code: 'boardHadOneWord' | 'mightSolveBoard'; board: number; guess: string }
  | { code: 'weakOnBoard'; board: number }
  | { code: 'acrossBoards'; groups: number; among: number }
  | { code: 'leftHiding'; guess: string; left: number; playersLeft: number }
  | { code: 'luckyGuess'; odds: number }

/** What a slip is held against: a word that the player could have found. */
export interface Better {
  guess: string
  /** What the slip adds to the mean number of guesses beside it. */
  extraGuesses: number
  risk: number
  /** Whether it is better mainly for losing less often. */
  isSafer: boolean
}

/** A guess beside par and the coach's, on what its player could know. */
export interface Judgement extends Worth {
  guess: string
  /** Whether it fits every clue, and so could win. */
  fits: boolean
  verdict: Verdict
  great: boolean
  /** From 0 to 100, or `null` where there was nothing to get right. */
  skill: number | null
  /** How far it is ahead of par, in guesses. A slip's is below 0. */
  lead: number
  /** What it adds to the mean number of guesses beside the coach's; never negative. */
  extraGuesses: number
  /** What a hint would have said. */
  best: string | null
  /** The chance of losing after `best`. */
  bestRisk: number
  /** Whether no search stands behind its verdict, but only an estimate. */
  isEstimate?: true
  /** Every slip has one, and no other guess. */
  better?: Better
  /** For a slip, what was wrong and what was worth doing. For a great guess, what was good about it. */
  lessons: Lesson[]
}

/** One of the best guesses in a position. */
export interface TopGuess extends Worth {
  guess: string
  fits: boolean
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
  /** Only this feedback was to be expected, so it was neither lucky nor unlucky. */
  forced: boolean
}

export interface Review {
  turns: ReviewedTurn[]
  /** The mean over the turns that have a skill, but for the opening. */
  skill: number | null
  /** The mean over the turns that weren't forced; 50 if there are none. */
  luck: number
  /** The index of the slip that threw a lost game away, or else of the costliest. */
  turningPoint: number | null
  /** In a game with no slip, the index of its best guess, if there was anything to get right. */
  highlight: number | null
  exact: boolean
}

/** A game in brief. */
export interface Summary extends Omit<Review, 'turns' | 'exact'> {
  /** One for each judged guess. */
  verdicts: Verdict[]
  /** The indices of the great guesses. */
  greats: number[]
  isWon: boolean
  /** Whether the secret is none of the familiar words. */
  rareAnswer: boolean
  /** What the coach needs for the secret. `null` if that is unknown, or no list has it. */
  coachGuesses: number | null
}

/** How the coach plays on against a secret. */
export interface CoachsLine {
  /** Up to the win, or to the first guess that is neither vetted nor the secret. */
  clues: Clue[]
  /** All that it takes, played on past the limit. `null` if no list has the secret. */
  guesses: number | null
}

export type NoSecret = { code: 'noSecretFits' }

/** How the coach goes about one kind of game: one secret that stays, several boards, or a secret that dodges. */
export interface Method {
  hint(position: Position): Result<Advice, NoSecret>
  /** The hint's guess and the next best. */
  topGuesses(position: Position, count?: number): TopGuess[]
  coachsLine(position: Position, secret: string): CoachsLine
  reviewTurn(setting: Setting, clues: readonly Clue[], index: number): ReviewedTurn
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
