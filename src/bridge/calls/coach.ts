import * as v from 'valibot'
import type { Hint, Review } from '../../domain/coach/reports'
import type { Rules } from '../../domain/games'
import type { Opening, TrendPoint } from '../../domain/stats/trends'
import * as is from '../schemas'
import { gives, nothing } from './call'

export type CoachProblem = { code: 'noSecretFits' }

export type HintView = Pick<Hint, 'remaining'> & Partial<Hint>

export interface ProgressView {
  /** The most played rules among the filtered plays. */
  rules: Rules
  average: number | null
  coach: { expected: number; exact: boolean } | null
  skill: TrendPoint[]
  openings: Opening[]
  /** Recent plays that the coach has yet to review. */
  unreviewed: string[]
}

export const COACH_CALLS = {
  hint: gives<HintView>()({ id: is.Id, depth: v.picklist(['remaining', 'nudge', 'guess']) }, { slow: true }),
  review: gives<Review>()({ id: is.Id }, { slow: true }),
  progress: gives<ProgressView | null>()({ filter: is.Filter }, { slow: true }),
  coachProgress: gives<number>()({}, { storeless: true }),
  cancelCoach: nothing({}, { storeless: true }),
}
