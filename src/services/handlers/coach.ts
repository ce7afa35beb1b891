import type { COACH_CALLS, RecentGame } from '../../bridge/calls/coach'
import { JUDGE_VERSION } from '../../domain/coach/types'
import { spellingIn } from '../../domain/lists/word-list'
import { outcomeOf, type Play } from '../../domain/play/play'
import { Hints } from '../coach/hints'
import { IdleReview } from '../coach/idle-review'
import {
  judgedClues,
  keepReview,
  reviewView,
  type CachedReview,
  type ReviewDetail,
} from '../coach/review-cache'
import type { Context } from '../context'
import { ProblemError } from '../problem-error'
import { findReview, latestReviewable, reviewProgress } from '../store/reviews'
import { analysisHandlers } from './analysis'
import type { Handlers } from '.'

const MOST_RECENT = 10

export function coachHandlers(context: Context): Handlers<typeof COACH_CALLS> {
  const { plays, connection, wordLists, coach } = context
  const [hints, idleReview] = [new Hints(context), new IdleReview(context)]

  function reviewable(id: string): Play {
    const play = plays.find(id)
    if (!outcomeOf(play)) throw new ProblemError({ code: 'notFinished' })
    if (!wordLists.stockFor(play)) throw new ProblemError({ code: 'listGone' })
    return play
  }

  function known(id: string): CachedReview | undefined {
    const review = findReview<ReviewDetail>(connection.store, id, JUDGE_VERSION)
    return review?.detail.turns.length ? review : undefined
  }

  /** A play whose list is gone has no coach, and so isn't offered. */
  function asRecentGame(play: Play): RecentGame[] {
    const { id, rules, mode, finishedAt: at } = play
    const [outcome, stock, review] = [outcomeOf(play), wordLists.stockFor(play), known(id)]
    if (!stock || !at || !outcome) return []
    const secret = spellingIn(stock, play.secret)
    return [{ id, rules, mode, at, outcome, secret, review: review && reviewView(review) }]
  }

  return {
    ...analysisHandlers(context),
    hint: ({ id, wanted }) => hints.give(id, wanted),
    hintsGiven: ({ id }) => hints.given(id),
    async review({ id, side = 'player' }) {
      const [play, cached] = await context.step(
        () => [reviewable(id), side === 'player' && known(id)] as const,
      )
      if (cached) return reviewView(cached)
      const made = await coach.ask('review', { rules: play.rules, clues: judgedClues(play, side) })
      if (side === 'player')
        await context.step(() => keepReview(connection.store, { play, ...made }), 'commit')
      return reviewView(made.review)
    },
    knownReviews({ ids }) {
      const reviews = ids.map((id) => [id, known(id)] as const)
      return Object.fromEntries(reviews.flatMap(([id, review]) => (review ? [[id, reviewView(review)]] : [])))
    },
    recentGames: () => latestReviewable(connection.store, MOST_RECENT).flatMap(asRecentGame),
    reviewProgress() {
      idleReview.hurry()
      return reviewProgress(connection.store, JUDGE_VERSION)
    },
    async cancelCoach() {
      if (coach.busy) await coach.stop()
    },
  }
}
