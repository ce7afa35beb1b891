import { randomInt } from 'node:crypto'
import type { TurnView } from '../../bridge/calls/analysis'
import type { Nudge } from '../../bridge/calls/coach'
import { MOST_JUDGED, MOST_NAMED } from '../../bridge/limits'
import * as coach from '../../domain/coach'
import type { Advice, Candidates, Group, Lesson, Position } from '../../domain/coach'
import { mark } from '../../domain/coach/drills/marking'
import type { Drill, Played } from '../../domain/coach/drills/drill'
import { guidanceFor } from '../../domain/coach/drills/first-lesson'
import type { Chances, ReviewedTurn } from '../../domain/coach/types'
import { deductionOf, nudgeOf, whyNot, type Evidence, type Reason } from '../../domain/coach/reasons'
import type { DuelLevel } from '../../domain/play/modes'
import { orThrow } from '../problem-error'
import type { CachedReview } from './review-cache'

/* What the coach's thread can be asked about a position. */

function evidenceOf(position: Position): Evidence {
  const { rules, clues, pool } = position
  const unvetted = coach.candidatesOf(position).rare
  return { rules, clues, secrets: (unvetted && pool.accepted) || pool.secrets, unvetted }
}

/** The lessons name the row. This shows how it rules the guess out, or how the one secret left followed from the rows. */
function reasonsFor(lessons: Lesson[], position: Position, guess: string): Reason[] {
  const has = (code: Lesson['code']): boolean => lessons.some((lesson) => lesson.code === code)
  if (has('missedCertainWin')) return deductionOf(evidenceOf(position))
  const reason = has('ignoredClue') ? whyNot(position, guess) : undefined
  return reason ? [reason] : []
}

function judgeTurn({ clues, ...setting }: Position): TurnView {
  const turn = coach.reviewTurn(setting, clues, clues.length - 1)
  return { ...turn, reasons: reasonsFor(turn.lessons, { ...setting, clues: clues.slice(0, -1) }, turn.guess) }
}

/** A nudge follows from the clues and the nudges before it, so the latest play's needn't be worked out again. */
let latestNudges: { pool?: object; told: Map<string, Nudge | undefined> } = { told: new Map() }

/** Of several boards, it is about the one with the fewest candidates that has anything left to say. */
function nextNudge(position: Position, earlier: Nudge[]): Nudge | undefined {
  const positions = coach.boardPositions(position)
  const open = positions.flatMap((own, at) =>
    own ? [{ own, board: positions.length > 1 ? at + 1 : undefined }] : [],
  )
  const counts = new Map(open.map(({ own }) => [own, coach.candidatesOf(own).count]))
  for (const { own, board } of open.sort((a, b) => (counts.get(a.own) ?? 0) - (counts.get(b.own) ?? 0))) {
    const reason = nudgeOf(
      evidenceOf(own),
      earlier.filter((nudge) => nudge.board === board),
    )
    if (reason) return { ...reason, board }
  }
}

/** One for each of `askedAt`, the number of rows on the board at the time. */
function nudges({ rules, pool, clues }: Position, askedAt: readonly number[]): (Nudge | undefined)[] {
  const known = latestNudges.pool === pool.secrets ? latestNudges.told : undefined
  const told = new Map<string, Nudge | undefined>()
  for (const [index, rows] of askedAt.entries()) {
    const position = { rules, pool, clues: clues.slice(0, Math.min(rows, MOST_JUDGED)) }
    const key = JSON.stringify([position.clues, askedAt.slice(0, index + 1)])
    const earlier = [...told.values()].filter((reason) => reason !== undefined)
    told.set(key, known?.has(key) ? known.get(key) : nextNudge(position, earlier))
  }
  latestNudges = { pool: pool.secrets, told }
  return [...told.values()]
}

const CACHED_FIELDS = ['before', 'fits', 'best', 'skill', 'extraGuesses', 'risk', 'better'] as const

export type CachedTurn = Pick<ReviewedTurn, (typeof CACHED_FIELDS)[number]>

function cachedTurn(turn: ReviewedTurn): CachedTurn {
  return Object.fromEntries(CACHED_FIELDS.map((field) => [field, turn[field]])) as CachedTurn
}

function review({ clues, ...setting }: Position, secret?: string): { review: CachedReview; stamp: string } {
  const reviewed = coach.review(setting, clues)
  const { skill, luck, ...summary } = coach.summarise(setting, reviewed, secret)
  return {
    review: { skill, luck, detail: { ...summary, turns: reviewed.turns.map(cachedTurn) } },
    stamp: coach.reviewStamp(setting),
  }
}

function firstNamed<Named extends { vetted: string[] }>(named: Named): Named {
  return { ...named, vetted: named.vetted.slice(0, MOST_NAMED) }
}

function withChances(position: Position): Candidates & Chances {
  const { chances, rareChance } = coach.chancesOf(position)
  return { ...firstNamed(coach.candidatesOf(position)), chances: chances.slice(0, MOST_NAMED), rareChance }
}

export const QUESTIONS = {
  ...{ judgeTurn, nudges, review, stamp: coach.reviewStamp, coachGuesses: coach.coachGuesses },
  candidates: (position: Position): (Candidates | null)[] =>
    coach.boardPositions(position).map((board) => board && firstNamed(coach.candidatesOf(board))),
  chances: (position: Position): ((Candidates & Chances) | null)[] =>
    coach.boardPositions(position).map((board) => board && withChances(board)),
  contradiction: (position: Position): number[] =>
    coach.contradictionIn(position)?.map((index) => index + 1) ?? [],
  groups: (position: Position, guess: string): Group[] => coach.groupsOf(position, guess).map(firstNamed),
  best: (position: Position): Advice => orThrow(coach.hint(position)),
  topGuesses: (position: Position): coach.TopGuess[] => coach.topGuesses(position),
  coachsLine: (position: Position, secret: string): coach.CoachsLine => coach.coachsLine(position, secret),
  duelGuess: (position: Position, level: DuelLevel): string => coach.duelGuess(position, level, randomInt),
  mark: ({ pool }: Position, drill: Drill, answer: string | null) => mark(drill, pool, answer),
  guidance: ({ pool }: Position, played: Played) => guidanceFor(played, pool),
}

export type Questions = typeof QUESTIONS
