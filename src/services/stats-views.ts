import type { OpeningView, ProgressView, StatsView } from '../bridge/calls/stats'
import type { Filter } from '../bridge/schemas'
import { keyOf } from '../domain/clues/spelling'
import { withStrictness } from '../domain/clues/strictness'
import { FEWEST_GAMES, habitsOf } from '../domain/coach/habits'
import type { Day } from '../domain/days'
import { gameOf } from '../domain/games'
import {
  dailyResults,
  isTimelyOn,
  isWin,
  skillLine,
  statisticsOf,
  tally,
  trendOf,
  usualOpenings,
  type Opening,
} from '../domain/stats/statistics'
import { reviewedPlays, type ReviewedPlay } from './coach/review-cache'
import {
  duelRecord,
  entriesOf,
  entriesWithOpenings,
  mostPlayedSeries,
  playedSeries,
  rivalRecords,
} from './store/queries'
import type { Store } from './store/store'

export function statsOf(store: Store, filter: Filter, today: Day): StatsView {
  const entries = entriesOf(store, filter)
  const latest = entries.findLast(isTimelyOn(today))
  return {
    statistics: statisticsOf(entries, today),
    latest: latest ? (isWin(latest) ? latest.turns : 'lost') : null,
    dailies: dailyResults(entries),
    trend: trendOf(entries.filter(isWin).map(({ playedOn, turns }) => ({ day: playedOn, value: turns }))),
    duels: duelRecord(store, filter),
    rivals: rivalRecords(store, filter),
    series: playedSeries(store),
  }
}

function withCost(opening: Opening, plays: readonly ReviewedPlay[]): OpeningView {
  const play = plays.find(({ guesses }) => keyOf(guesses[0]) === keyOf(opening.guess))
  return { ...opening, extraGuesses: play?.turns[0].extraGuesses }
}

/** The review of any opening says what the coach would have played, and what that is worth. */
function coachIn([play]: readonly ReviewedPlay[]): ProgressView['coach'] {
  if (!play) return undefined
  const { best, expected, extraGuesses, exact } = play.turns[0]
  return { opening: best, expected: expected - extraGuesses, exact }
}

/** Of the filter's game, or else of the one that was played most. It reads reviews and makes none. */
export function progressOf(store: Store, filter: Filter): ProgressView | null {
  const usual = mostPlayedSeries(store, filter)
  if (!usual) return null
  const ofGame = { ...filter, game: usual.rules.game }
  const reviewed = reviewedPlays(store, ofGame)
  const judged = reviewed.filter(({ turns }) => turns.length > 0)
  const oldestFirst = [...judged].reverse()
  const samples = oldestFirst.flatMap(({ day, skill }) => (skill === null ? [] : [{ day, value: skill }]))
  const entries = entriesWithOpenings(store, { ...filter, series: usual.series })
  const ofSeries = judged.filter(({ series }) => series === usual.series)
  return {
    game: ofGame.game,
    feedback: gameOf(ofGame).feedback,
    played: entriesOf(store, ofGame).length,
    reviewed: reviewed.length,
    skill: samples.length > 0 ? samples.reduce((sum, { value }) => sum + value, 0) / samples.length : null,
    skillLine: skillLine(samples),
    habits: habitsOf(oldestFirst),
    gamesNeeded: Math.max(0, FEWEST_GAMES - judged.length),
    rules: withStrictness(usual.rules, filter.strictness ?? 'normal'),
    average: tally(entries).average,
    coach: coachIn(ofSeries),
    openings: usualOpenings(entries).map((opening) => withCost(opening, ofSeries)),
    openingsAreEqual: ofSeries[0]?.turns[0].skill === null,
  }
}
