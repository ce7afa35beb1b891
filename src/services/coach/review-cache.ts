import * as v from 'valibot'
import { MOST_JUDGED } from '../../bridge/coach-limits'
import { Rules, type Filter } from '../../bridge/schemas'
import type { Clue } from '../../domain/clues/marks'
import type { DatedPlay } from '../../domain/coach/habits'
import { seriesOf } from '../../domain/games'
import type { Side } from '../../domain/play/duel'
import { cluesIn } from '../../domain/play/half'
import { halfOf, outcomeOf, type Play } from '../../domain/play/play'
import { findPlay } from '../store/plays'
import { dropReviews, playsWithReviews, saveReview } from '../store/reviews'
import { readState, writeState } from '../store/state'
import type { Store } from '../store/store'
import { forgetHints } from './hints'
import { JUDGE, type CachedReview, type ReviewDetail } from './judge'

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
  saveReview(store, play.id, JUDGE, review)
  forgetHints(store, play.id)
}

export interface ReviewedPlay extends DatedPlay {
  series: string
  skill: number | null
}

/** The plays in the figures that the coach has been through, newest first. One that it couldn't judge has no turns. */
export function reviewedPlays(store: Store, filter: Filter, most?: number): ReviewedPlay[] {
  return playsWithReviews<ReviewDetail>(store, JUDGE, filter, most).map(({ play, detail, ...review }) => {
    const { id, rules, secret, guesses } = play
    return { id, rules, secret, guesses, ...review, turns: detail.turns }
  })
}
