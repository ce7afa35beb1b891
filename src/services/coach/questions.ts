import { randomInt } from 'node:crypto'
import type { TurnView } from '../../bridge/calls/analysis'
import { MOST_JUDGED, MOST_NAMED } from '../../bridge/limits'
import * as coach from '../../domain/coach'
import type { Advice, Candidates, Group, Lesson, Position } from '../../domain/coach'
import { mark } from '../../domain/coach/drills/marking'
import type { Drill, Played } from '../../domain/coach/drills/drill'
import { guidanceFor } from '../../domain/coach/drills/first-lesson'
import type { Review, ReviewedTurn } from '../../domain/coach/types'
import { deductionOf, nudgeOf, whyNot, type Evidence, type Reason } from '../../domain/coach/reasons'
import { clueFor } from '../../domain/games'
import type { DuelLevel } from '../../domain/play/modes'
import { orThrow } from '../problem-error'
import type { CachedReview } from './review-cache'

/* What the coach's thread can be asked about a position. */

function evidenceOf(position: Position): Evidence {
  const { rules, clues, pool } = position
  const unvetted = coach.candidatesOf(position).rare
  return { rules, clues, secrets: (unvetted && pool.accepted) || pool.secrets, unvetted }
}

function reasonsFor(lesson: Lesson | undefined, position: Position, guess: string): Reason[] {
  const code = lesson?.code
  if (code === 'missedCertainWin') return deductionOf(evidenceOf(position))
  const isRuledOut = code === 'ignoredClue' || code === 'reusedAbsentTile' || code === 'learnedNothing'
  const reason = isRuledOut || code === 'candidateWasBetter' ? whyNot(position, guess) : undefined
  return reason ? [reason] : []
}

function judgeTurn({ clues, ...setting }: Position): TurnView {
  const turn = coach.reviewTurn(setting, clues, clues.length - 1)
  return { ...turn, reasons: reasonsFor(turn.lesson, { ...setting, clues: clues.slice(0, -1) }, turn.guess) }
}

/** A nudge follows from the clues and the nudges before it, so the latest play's needn't be worked out again. */
let latestNudges: { pool?: object; told: Map<string, Reason | undefined> } = { told: new Map() }

/** One for each of `askedAt`, the number of rows on the board at the time. */
function nudges({ rules, pool, clues }: Position, askedAt: readonly number[]): (Reason | undefined)[] {
  const known = latestNudges.pool === pool.secrets ? latestNudges.told : undefined
  const told = new Map<string, Reason | undefined>()
  for (const [index, rows] of askedAt.entries()) {
    const position = { rules, pool, clues: clues.slice(0, Math.min(rows, MOST_JUDGED)) }
    const key = JSON.stringify([position.clues, askedAt.slice(0, index + 1)])
    const earlier = [...told.values()].filter((reason) => reason !== undefined)
    told.set(key, known?.has(key) ? known.get(key) : nudgeOf(evidenceOf(position), earlier))
  }
  latestNudges = { pool: pool.secrets, told }
  return [...told.values()]
}

const CACHED_FIELDS = [
  ...['before', 'rareBefore', 'fits', 'best', 'verdict', 'skill'],
  ...['expected', 'extraGuesses', 'risk', 'bestRisk', 'exact'],
] as const

export type CachedTurn = Pick<ReviewedTurn, (typeof CACHED_FIELDS)[number]>

function cachedTurn(turn: ReviewedTurn): CachedTurn {
  return Object.fromEntries(CACHED_FIELDS.map((field) => [field, turn[field]])) as CachedTurn
}

function cachedFrom({ skill, luck, turningPoint, turns }: Review): CachedReview {
  return { skill, luck, detail: { turns: turns.map(cachedTurn), turningPoint } }
}

function firstNamed<Named extends { vetted: string[] }>(named: Named): Named {
  return { ...named, vetted: named.vetted.slice(0, MOST_NAMED) }
}

export const QUESTIONS = {
  ...{ judgeTurn, nudges, stamp: coach.reviewStamp },
  candidates: (position: Position): Candidates => firstNamed(coach.candidatesOf(position)),
  contradiction: (position: Position): number[] =>
    coach.contradictionIn(position)?.map((index) => index + 1) ?? [],
  groups: (position: Position, guess: string): Group[] => coach.groupsOf(position, guess).map(firstNamed),
  best: (position: Position): Advice => orThrow(coach.hint(position)),
  topGuesses: (position: Position): coach.Judgement[] => coach.topGuesses(position),
  coachsLine: (position: Position, secret: string): ReturnType<typeof coach.coachsLine> =>
    coach.coachsLine(position, (guess) => clueFor(position.rules, secret, guess).feedback),
  duelGuess: (position: Position, level: DuelLevel): string => coach.duelGuess(position, level, randomInt),
  mark: ({ pool }: Position, drill: Drill, answer: string | null) => mark(drill, pool, answer),
  guidance: ({ pool }: Position, played: Played) => guidanceFor(played, pool),
  review: ({ clues, ...setting }: Position): { review: CachedReview; stamp: string } => ({
    review: cachedFrom(coach.review(setting, clues)),
    stamp: coach.reviewStamp(setting),
  }),
}

export type Questions = typeof QUESTIONS
