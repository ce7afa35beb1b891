import * as v from 'valibot'
import type { ReviewView } from '../../bridge/calls/analysis'
import { MOST_JUDGED } from '../../bridge/limits'
import { Rules, type Filter } from '../../bridge/schemas'
import type { Clue } from '../../domain/clues/marks'
import { cluesOf } from '../../domain/coach/drills/drill'
import type { DatedPlay } from '../../domain/coach/habits'
import { isKeptId, keptId, keptIdsOf } from '../../domain/coach/kept-game'
import type { Match } from '../../domain/coach/progress'
import { JUDGE_VERSION, type Summary } from '../../domain/coach/types'
import { seriesOf } from '../../domain/games'
import type { Side } from '../../domain/play/duel'
import { cluesIn, isSolved } from '../../domain/play/half'
import { halfOf, outcomeOf, type Play } from '../../domain/play/play'
import { findPlay } from '../store/plays'
import { findRecord } from '../store/records'
import { dropReviews, findReview, playsWithReviews, saveReview, type StoredReview } from '../store/reviews'
import { readState, writeState } from '../store/state'
import type { Store } from '../store/store'
import type { WordLists } from '../word-lists'
import { forgetHints } from './hints'
import { KEPT_GAMES, keptGames } from './kept-games'
import type { CachedTurn } from './questions'

/* Reviews are kept, since making one takes a search. Only those of the present `JUDGE_VERSION` count. */

interface ReviewDetail extends Omit<Summary, 'skill' | 'luck'> {
  /** One for each judged guess, and none where the play's list is gone. */
  turns: CachedTurn[]
}

export type CachedReview = StoredReview<ReviewDetail>

export const NO_REVIEW: CachedReview = {
  ...{ skill: null, luck: null },
  detail: {
    ...{ turns: [], verdicts: [], greats: [], turningPoint: null, highlight: null },
    ...{ isWon: false, rareAnswer: false, coachGuesses: null },
  },
}

export function reviewView({ skill, luck, detail }: CachedReview): ReviewView {
  const { verdicts, greats, turningPoint, highlight, isWon, rareAnswer, coachGuesses } = detail
  return { skill, luck, verdicts, greats, turningPoint, highlight, isWon, rareAnswer, coachGuesses }
}

/** Unless the coach had to set the game aside. */
export function knownReview(store: Store, id: string): CachedReview | undefined {
  const review = findReview<ReviewDetail>(store, id, JUDGE_VERSION)
  return review?.detail.turns.length ? review : undefined
}

/** For each series, the coach's stamp on its cached reviews. It is empty while the series' list is gone. */
const Stamps = v.record(v.string(), v.object({ rules: Rules, stamp: v.string() }))
const STAMPS = { name: 'reviewStamps', schema: Stamps }

/** State with a key goes with a reset, as the reviews do. */
const KEY = 'reviews'

/** What a review is of: one half of a finished play, or a kept game. */
export interface Reviewable {
  id: string
  rules: Play['rules']
  clues: Clue[]
  /** Missing for a number that the player kept in their head. */
  secret?: string
}

export interface Reviewed {
  game: Reviewable
  review: CachedReview
  stamp: string
}

export function reviewableOf(play: Play, side: Side = 'player'): Reviewable {
  const { secret, ...half } = halfOf(play, side)
  const [guesses, answers] = [half.guesses.slice(0, MOST_JUDGED), half.answers?.slice(0, MOST_JUDGED)]
  return { id: play.id, rules: play.rules, secret, clues: cluesIn(play.rules, { secret, guesses, answers }) }
}

export function findReviewable(store: Store, id: string): Reviewable | undefined {
  const kept = isKeptId(id) ? findRecord(store, KEPT_GAMES, id) : undefined
  if (kept) return { id, rules: kept.rules, secret: kept.secret, clues: cluesOf(kept) }
  const play = findPlay(store, id)
  return play && outcomeOf(play) ? reviewableOf(play) : undefined
}

/** A play needs its secret to be in its list still. A kept game's never had to be. */
export function hasCoach(wordLists: WordLists, { id, rules, secret }: Reviewable): boolean {
  return Boolean(
    secret === undefined || isKeptId(id) ? wordLists.stock(rules) : wordLists.stockFor({ rules, secret }),
  )
}

export function stampsIn(store: Store): v.InferOutput<typeof Stamps> {
  return readState(store, STAMPS, KEY) ?? {}
}

/** Drops a series' reviews if they were made with other words. They outlive a list that is merely gone. */
export function restamp(store: Store, rules: Play['rules'], stamp: string): void {
  const [stamps, series] = [stampsIn(store), seriesOf(rules)]
  if (stamps[series]?.stamp === stamp) return
  if (stamp) dropReviews(store, series, keptIdsOf(series))
  writeState(store, STAMPS, { ...stamps, [series]: { rules, stamp } }, KEY)
}

/** An import or a correction may have changed the game while the coach was thinking. */
export function keepReview(store: Store, { game, review, stamp }: Reviewed): void {
  if (JSON.stringify(findReviewable(store, game.id)) !== JSON.stringify(game)) return
  restamp(store, game.rules, stamp)
  saveReview(store, game.id, JUDGE_VERSION, review)
  forgetHints(store, game.id)
}

export interface ReviewedGame extends DatedPlay, Match {
  turns: CachedTurn[]
  skill: number | null
}

function reviewedGame(
  game: Omit<DatedPlay, 'turns'>,
  helped: boolean,
  { skill, detail }: Omit<CachedReview, 'luck'>,
): ReviewedGame {
  const { id, rules, secret, guesses, day } = game
  const wonIn = isSolved({ secret, guesses: [...guesses] }) ? guesses.length : null
  return {
    id,
    rules,
    secret,
    guesses,
    day,
    helped,
    wonIn,
    skill,
    turns: detail.turns,
    coachGuesses: detail.coachGuesses,
  }
}

/**
 * The plays in the figures and the kept games that the coach has been through, newest first.
 * One that it couldn't judge has no turns.
 */
export function reviewedGames(store: Store, filter: Filter, most?: number): ReviewedGame[] {
  const plays = playsWithReviews<ReviewDetail>(store, JUDGE_VERSION, filter, most)
  const kept = keptGames(store, filter)
    .slice(0, most)
    .flatMap((game) => {
      const review = findReview<ReviewDetail>(store, keptId(game), JUDGE_VERSION)
      return review ? [reviewedGame({ ...game, id: keptId(game) }, false, review)] : []
    })
  const own = plays.map(({ play, day, ...review }) =>
    reviewedGame({ ...play, day }, Boolean(play.hints), review),
  )
  return kept.length > 0 ? [...own, ...kept].sort((a, b) => b.day.localeCompare(a.day)).slice(0, most) : own
}

/** The ids of the kept games that have no review yet. */
export function keptAndDue(store: Store): string[] {
  return keptGames(store)
    .map(keptId)
    .filter((id) => !findReview(store, id, JUDGE_VERSION))
}
