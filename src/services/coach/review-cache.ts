import * as v from 'valibot'
import type { ReviewView } from '../../bridge/calls/analysis'
import { MOST_JUDGED } from '../../bridge/limits'
import { Rules, type Filter } from '../../bridge/schemas'
import type { Clue } from '../../domain/clues/marks'
import type { DatedPlay } from '../../domain/coach/habits'
import { JUDGE_VERSION } from '../../domain/coach/types'
import { seriesOf } from '../../domain/games'
import type { Side } from '../../domain/play/duel'
import { cluesIn } from '../../domain/play/half'
import { halfOf, outcomeOf, type Play } from '../../domain/play/play'
import { findPlay } from '../store/plays'
import { dropReviews, playsWithReviews, saveReview, type StoredReview } from '../store/reviews'
import { readState, writeState } from '../store/state'
import type { Store } from '../store/store'
import { forgetHints } from './hints'
import type { CachedTurn } from './questions'

/* Reviews are kept, since making one takes a search. Only those of the present `JUDGE_VERSION` count. */

export interface ReviewDetail {
  /** One for each judged guess, and none where the play's list is gone. */
  turns: CachedTurn[]
  turningPoint: number | null
}

export type CachedReview = StoredReview<ReviewDetail>

export const NO_REVIEW: CachedReview = { skill: null, luck: null, detail: { turns: [], turningPoint: null } }

export function reviewView({ skill, luck, detail }: CachedReview): ReviewView {
  return {
    skill,
    luck,
    turningPoint: detail.turningPoint,
    verdicts: detail.turns.map(({ verdict }) => verdict),
  }
}

/** For each series, the coach's stamp on its cached reviews. It is empty while the series' list is gone. */
const Stamps = v.record(v.string(), v.object({ rules: Rules, stamp: v.string() }))
const STAMPS = { name: 'reviewStamps', schema: Stamps }

/** State with a key goes with a reset, as the reviews do. */
const KEY = 'reviews'

export interface Reviewed {
  play: Play
  review: CachedReview
  stamp: string
}

export function judgedClues(play: Play, side: Side = 'player'): Clue[] {
  const half = halfOf(play, side)
  const [guesses, answers] = [half.guesses.slice(0, MOST_JUDGED), half.answers?.slice(0, MOST_JUDGED)]
  return cluesIn(play.rules, { secret: half.secret, guesses, answers })
}

export function stampsIn(store: Store): v.InferOutput<typeof Stamps> {
  return readState(store, STAMPS, KEY) ?? {}
}

/** Drops a series' reviews if they were made with other words. They outlive a list that is merely gone. */
export function restamp(store: Store, rules: Play['rules'], stamp: string): void {
  const [stamps, series] = [stampsIn(store), seriesOf(rules)]
  if (stamps[series]?.stamp === stamp) return
  if (stamp) dropReviews(store, series)
  writeState(store, STAMPS, { ...stamps, [series]: { rules, stamp } }, KEY)
}

function whatWasJudged(play: Play | undefined): string {
  return JSON.stringify(play && outcomeOf(play) && [play.rules, judgedClues(play)])
}

/** An import or a correction may have changed the play while the coach was thinking. */
export function keepReview(store: Store, { play, review, stamp }: Reviewed): void {
  if (whatWasJudged(findPlay(store, play.id)) !== whatWasJudged(play)) return
  restamp(store, play.rules, stamp)
  saveReview(store, play.id, JUDGE_VERSION, review)
  forgetHints(store, play.id)
}

export interface ReviewedPlay extends DatedPlay {
  series: string
  skill: number | null
}

/** The plays in the figures that the coach has been through, newest first. One that it couldn't judge has no turns. */
export function reviewedPlays(store: Store, filter: Filter, most?: number): ReviewedPlay[] {
  return playsWithReviews<ReviewDetail>(store, JUDGE_VERSION, filter, most).map(
    ({ play, detail, ...review }) => {
      const { id, rules, secret, guesses } = play
      return { id, rules, secret, guesses, ...review, turns: detail.turns }
    },
  )
}
