import * as v from 'valibot'
import type { Reason } from '../../domain/coach/reasons'
import type { Advice } from '../../domain/coach/types'
import type { Day, Moment } from '../../domain/days'
import type { Rules } from '../../domain/games'
import type { Definition } from '../../domain/games/contract'
import type { Mode, Outcome } from '../../domain/play/modes'
import * as is from '../schemas'
import { ANALYSIS_CALLS, type BoardsCandidates, type ReviewView } from './analysis'
import { gives, nothing } from './call'
import { KEPT_CALLS, type KeptProblem } from './kept-games'

export type CoachProblem = { code: 'noSecretFits' | 'noMeaning' } | KeptProblem

const HINTS = ['count', 'candidates', 'nudge', 'guess', 'meaning'] as const
export type Hint = (typeof HINTS)[number]

/** `board` counts from 1, where there are several. */
export type Nudge = Reason & { board?: number }

/** All that the coach has said in a play and that still holds. */
export interface HintsView {
  /** It names none until the player has asked which. */
  left?: BoardsCandidates
  /** Oldest first, each with the number of rows that it was asked at. With no reason, there was nothing new to say. */
  nudges: { rows: number; reason?: Nudge }[]
  best?: Advice
  /** What the secret means, with the word itself blanked out. */
  meaning?: Definition
}

export interface RecentGame {
  id: string
  rules: Rules
  /** A kept game has none. */
  mode?: Mode
  day: Day
  /** When it was finished, or kept. */
  at: Moment
  secret: string
  outcome: Outcome
  review?: ReviewView
}

const [id, SEARCH] = [is.Id, { slow: true } as const]

export const COACH_CALLS = {
  hint: gives<HintsView>()({ id, wanted: v.picklist(HINTS) }, SEARCH),
  hintsGiven: gives<HintsView>()({ id }, SEARCH),
  review: gives<ReviewView>()({ id, side: v.optional(v.picklist(['player', 'rival'])) }, SEARCH),
  /** Those that have been made already, by the play's id. It starts no search. */
  knownReviews: gives<Partial<Record<string, ReviewView>>>()({ ids: v.pipe(v.array(id), v.maxLength(100)) }),
  /** The latest finished plays and kept games that the coach can review. */
  recentGames: gives<RecentGame[]>()({}),
  /** Asking also sets the review of the history going. */
  reviewProgress: gives<{ reviewed: number; total: number }>()({}),
  cancelCoach: nothing({}, { storeless: true }),
  ...ANALYSIS_CALLS,
  ...KEPT_CALLS,
}
