import type { ReviewView } from '../../bridge/calls/analysis'
import { JUDGE_VERSION, type Review, type ReviewedTurn } from '../../domain/coach/types'
import type { StoredReview } from '../store/reviews'

/** The reviews in the cache that count are those stored under this number. */
export const JUDGE = JUDGE_VERSION

const CACHED_FIELDS = [
  ...['before', 'rareBefore', 'fits', 'best', 'verdict', 'skill'],
  ...['expected', 'extraGuesses', 'risk', 'bestRisk', 'exact'],
] as const

type CachedTurn = Pick<ReviewedTurn, (typeof CACHED_FIELDS)[number]>

export interface ReviewDetail {
  /** One for each judged guess, and none where the play's list is gone. */
  turns: CachedTurn[]
  turningPoint: number | null
}

export type CachedReview = StoredReview<ReviewDetail>

export const NO_REVIEW: CachedReview = { skill: null, luck: null, detail: { turns: [], turningPoint: null } }

function cachedTurn(turn: ReviewedTurn): CachedTurn {
  return Object.fromEntries(CACHED_FIELDS.map((field) => [field, turn[field]])) as CachedTurn
}

export function cachedFrom({ skill, luck, turningPoint, turns }: Review): CachedReview {
  return { skill, luck, detail: { turns: turns.map(cachedTurn), turningPoint } }
}

export function reviewView({ skill, luck, detail }: CachedReview): ReviewView {
  return {
    skill,
    luck,
    turningPoint: detail.turningPoint,
    verdicts: detail.turns.map(({ verdict }) => verdict),
  }
}
