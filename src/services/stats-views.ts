import type { OpeningView, ProgressView, StatsView, StreakAtStake } from '../bridge/calls/stats'
import type { Filter } from '../bridge/schemas'
import { keyOf } from '../domain/clues/spelling'
import { FEWEST_GAMES, habitsOf } from '../domain/coach/habits'
import { averagesOf, monthsScore, usualAmong } from '../domain/coach/progress'
import type { Day } from '../domain/days'
import { gameOf, isPlain, limitOf, variantOf, seriesOf } from '../domain/games'
import { outcomeOf, type Play } from '../domain/play/play'
import {
  dailyResults,
  dayStreaks,
  isTimelyOn,
  isWin,
  skillLine,
  statisticsOf,
  trendOf,
  usualOpenings,
  type Opening,
} from '../domain/stats/statistics'
import { keptGames } from './coach/kept-games'
import { reviewedGames, type ReviewedGame } from './coach/review-cache'
import { dailyResultsOf, runnerUp } from './store/plays'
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
  const series = playedSeries(store)
  const shown = series.filter(
    (one) =>
      (filter.series ?? one.series) === one.series && (filter.game ?? one.rules.game) === one.rules.game,
  )
  return {
    statistics: statisticsOf(entries, today),
    lossless: shown.every(({ rules }) => limitOf(rules) === null) && entries.every(isWin),
    shortestWin: shown.length > 0 ? Math.min(...shown.map(({ rules }) => variantOf(rules).boards)) : 1,
    latest: latest ? (isWin(latest) ? latest.turns : 'lost') : null,
    dailies: dailyResults(entries),
    trend: trendOf(entries.filter(isWin).map(({ playedOn, turns }) => ({ day: playedOn, value: turns }))),
    duels: duelRecord(store, filter),
    rivals: rivalRecords(store, filter),
    series,
  }
}

export function streakAtStake(store: Store, play: Play, today: Day): StreakAtStake | null {
  if (!play.day) return null
  const results = dailyResultsOf(store, seriesOf(play.rules), today)
  const [before, next] = [dayStreaks(results, today), runnerUp(store, play)]
  const outcome = next?.mode === 'daily' ? outcomeOf(next) : undefined
  if (outcome) results[play.day] = outcome === 'won' ? 'won' : 'lost'
  else delete results[play.day]
  const after = dayStreaks(results, today)
  const streaks = [
    { isCurrent: true, from: before.dayStreak, to: after.dayStreak },
    { isCurrent: false, from: before.bestDayStreak, to: after.bestDayStreak },
  ]
  return streaks.find(({ from, to }) => to < from) ?? null
}

function withCost(opening: Opening, games: readonly ReviewedGame[]): OpeningView {
  const game = games.find(({ guesses }) => keyOf(guesses[0]) === keyOf(opening.guess))
  return { ...opening, extraGuesses: game?.turns[0].extraGuesses }
}

/** Of the filter's game, or else of the one that was played most. It reads reviews and makes none. */
export function progressOf(store: Store, filter: Filter, today: Day): ProgressView | null {
  const mostPlayed = mostPlayedSeries(store, filter)?.rules ?? keptGames(store, filter)[0]?.rules
  if (!mostPlayed) return null
  const ofGame = { ...filter, game: mostPlayed.game }
  const reviewed = reviewedGames(store, ofGame)
  const judged = reviewed.filter(({ turns }) => turns.length > 0)
  const oldestFirst = [...judged].reverse()
  const plain = oldestFirst.filter(({ rules }) => isPlain(rules))
  const samples = oldestFirst.flatMap(({ day, skill }) => (skill === null ? [] : [{ day, value: skill }]))
  const { ofSeries, ofRules } = usualAmong(judged)
  const rules = ofRules[0]?.rules ?? mostPlayed
  const strictness = 'strictness' in rules ? rules.strictness : undefined
  const entries = entriesWithOpenings(store, { ...filter, series: seriesOf(rules), strictness })
  return {
    game: ofGame.game,
    feedback: gameOf(ofGame).feedback,
    played: entriesOf(store, ofGame).length + keptGames(store, ofGame).length,
    reviewed: reviewed.length,
    skill: samples.length > 0 ? samples.reduce((sum, { value }) => sum + value, 0) / samples.length : null,
    skillLine: skillLine(samples),
    habits: habitsOf(plain),
    gamesNeeded: Math.max(0, FEWEST_GAMES - plain.length),
    rules,
    averages: averagesOf(ofSeries),
    month: monthsScore(judged, today),
    coachsOpening: ofRules[0]?.turns[0].best ?? null,
    openings: usualOpenings(entries).map((opening) => withCost(opening, ofRules)),
    openingsAreEqual: ofRules[0]?.turns[0].skill === null,
  }
}
