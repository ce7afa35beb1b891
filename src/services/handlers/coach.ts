import type { COACH_CALLS } from '../../bridge/calls/coach'
import { outcomeOf, type Play } from '../../domain/play/play'
import { CoachClient } from '../coach/coach-client'
import { Hints } from '../coach/hints'
import { IdleReview } from '../coach/idle-review'
import { JUDGE, reviewView, type CachedReview, type ReviewDetail } from '../coach/judge'
import { recentGames } from '../coach/recent-games'
import { judgedClues, keepReview } from '../coach/review-cache'
import type { Context } from '../context'
import { ProblemError } from '../problem-error'
import { findReview, reviewProgress } from '../store/reviews'
import { analysisHandlers } from './analysis'
import type { Handlers } from './handler'

export function coachHandlers(context: Context): Handlers<typeof COACH_CALLS> {
  const { plays, connection, wordLists } = context
  const coach = new CoachClient(context, context.coach)
  const [hints, idleReview] = [new Hints(context, coach), new IdleReview(context)]

  function reviewable(id: string): Play {
    const play = plays.find(id)
    if (!outcomeOf(play)) throw new ProblemError({ code: 'notFinished' })
    if (!wordLists.stockFor(play)) throw new ProblemError({ code: 'listGone' })
    return play
  }

  function known(id: string): CachedReview | undefined {
    const review = findReview<ReviewDetail>(connection.store, id, JUDGE)
    return review?.detail.turns.length ? review : undefined
  }

  return {
    ...analysisHandlers(context, coach),
    hint: ({ id, wanted }) => hints.give(id, wanted),
    hintsGiven: ({ id }) => hints.given(id),
    async review({ id, side = 'player' }) {
      const [play, cached] = await coach.step(() => [reviewable(id), side === 'player' && known(id)] as const)
      if (cached) return reviewView(cached)
      const made = await coach.ask('review', { rules: play.rules, clues: judgedClues(play, side) })
      if (side === 'player') await coach.step(() => keepReview(connection.store, { play, ...made }), 'commit')
      return reviewView(made.review)
    },
    knownReviews({ ids }) {
      const reviews = ids.map((id) => [id, known(id)] as const)
      return Object.fromEntries(reviews.flatMap(([id, review]) => (review ? [[id, reviewView(review)]] : [])))
    },
    recentGames: () =>
      recentGames(context).map((game) => {
        const review = known(game.id)
        return { ...game, review: review && reviewView(review) }
      }),
    reviewProgress() {
      idleReview.hurry()
      return reviewProgress(connection.store, JUDGE)
    },
    async cancelCoach() {
      if (context.coach.busy) await context.coach.stop()
    },
  }
}
