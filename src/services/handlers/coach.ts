import type { COACH_CALLS, RecentGame } from '../../bridge/calls/coach'
import { shownSecret } from '../../domain/clues/boards'
import { keptId, type KeptGame } from '../../domain/coach/kept-game'
import { JUDGE_VERSION } from '../../domain/coach/types'
import { dayOf } from '../../domain/days'
import { spellingIn } from '../../domain/lists/word-list'
import { isSolved } from '../../domain/play/half'
import { outcomeOf, type Play } from '../../domain/play/play'
import { Hints } from '../coach/hints'
import { IdleReview } from '../coach/idle-review'
import { keptGames } from '../coach/kept-games'
import {
  keepReview,
  keptAndDue,
  knownReview,
  reviewableOf,
  reviewView,
  type CachedReview,
} from '../coach/review-cache'
import type { Context } from '../context'
import { ProblemError } from '../problem-error'
import { latestReviewable, reviewProgress } from '../store/reviews'
import { analysisHandlers } from './analysis'
import { keptHandlers } from './kept-games'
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

  const known = (id: string): CachedReview | undefined => knownReview(connection.store, id)

  /** A game whose list is gone has no coach, and so isn't offered. */
  function recent(game: Omit<RecentGame, 'review'>): RecentGame[] {
    const [stock, review] = [wordLists.stock(game.rules), known(game.id)]
    return stock
      ? [
          {
            ...game,
            secret: shownSecret(spellingIn(stock, game.secret)),
            review: review && reviewView(review),
          },
        ]
      : []
  }

  function recentPlay(play: Play): RecentGame[] {
    const [{ id, rules, mode, secret, finishedAt: at }, outcome] = [play, outcomeOf(play)]
    return at && outcome && wordLists.stockFor(play)
      ? recent({ id, rules, mode, at, day: dayOf(at), outcome, secret })
      : []
  }

  function recentKept(game: KeptGame): RecentGame[] {
    const { rules, secret, day, keptAt: at } = game
    return recent({ id: keptId(game), rules, at, day, outcome: isSolved(game) ? 'won' : 'lost', secret })
  }

  return {
    ...analysisHandlers(context),
    ...keptHandlers(context),
    hint: ({ id, wanted }) => hints.give(id, wanted),
    hintsGiven: ({ id }) => hints.given(id),
    async review({ id, side = 'player' }) {
      const [play, cached] = await context.step(
        () => [reviewable(id), side === 'player' && known(id)] as const,
      )
      if (cached) return reviewView(cached)
      const game = reviewableOf(play, side)
      const made = await coach.ask('review', game, game.secret)
      if (side === 'player')
        await context.step(() => keepReview(connection.store, { game, ...made }), 'commit')
      return reviewView(made.review)
    },
    knownReviews({ ids }) {
      const reviews = ids.map((id) => [id, known(id)] as const)
      return Object.fromEntries(reviews.flatMap(([id, review]) => (review ? [[id, reviewView(review)]] : [])))
    },
    recentGames() {
      const own = latestReviewable(connection.store, MOST_RECENT).flatMap(recentPlay)
      const games = [...own, ...keptGames(connection.store).flatMap(recentKept)]
      return games.sort((a, b) => Date.parse(b.at) - Date.parse(a.at)).slice(0, MOST_RECENT)
    },
    reviewProgress() {
      idleReview.hurry()
      const { reviewed, total } = reviewProgress(connection.store, JUDGE_VERSION)
      const [kept, due] = [keptGames(connection.store).length, keptAndDue(connection.store).length]
      return { reviewed: reviewed + kept - due, total: total + kept }
    },
    async cancelCoach() {
      if (coach.busy) await coach.stop()
    },
  }
}
