import { addDays, type Day } from '../days'
import { statisticsOf, type CountedPlay, type Statistics } from '../stats/statistics'
import type { SharedResult } from './shared-result'
import { dayOfPuzzle, GUESS_LIMIT } from './sources'
import { wonOf, type Totals } from './totals'

/** All that is kept of one source. */
export interface SourceRecord {
  results: readonly SharedResult[]
  totals?: Totals
}

type Streaks = Pick<Statistics, 'winStreak' | 'bestWinStreak' | 'dayStreak' | 'bestDayStreak'>

/** Another game's puzzle counts as a daily does here. */
function daily(playedOn: Day, score: number | null): CountedPlay {
  const outcome = score === null ? 'lost' : 'won'
  return { mode: 'daily', playedOn, outcome, turns: score ?? GUESS_LIMIT, durationMs: null }
}

/** In the order of their numbers. */
export function dailiesOf(results: readonly SharedResult[]): CountedPlay[] {
  const sorted = [...results].sort((one, other) => one.number - other.number)
  return sorted.map((result) => daily(dayOfPuzzle(result), result.score))
}

/** The games that totals stand for, in no particular order. */
function gamesIn(totals: Totals): CountedPlay[] {
  const games = (count: number, score: number | null): CountedPlay[] =>
    Array<CountedPlay>(count).fill(daily(totals.asOf, score))
  const wins = totals.wins.flatMap((count, index) => games(count, index + 1))
  return [...wins, ...games(totals.played - wonOf(totals), null)]
}

/** The totals' current streak is a run of won days that ends on their own. */
function streaksAfter(totals: Totals, later: readonly CountedPlay[], today: Day): Streaks {
  const { currentStreak: length, maxStreak, asOf } = totals
  const run = Array.from({ length }, (_, index) => daily(addDays(asOf, index + 1 - length), 1))
  const { winStreak, bestWinStreak, dayStreak, bestDayStreak } = statisticsOf([...run, ...later], today)
  const best = (streak: number): number => Math.max(streak, maxStreak)
  return { winStreak, bestWinStreak: best(bestWinStreak), dayStreak, bestDayStreak: best(bestDayStreak) }
}

export function sourceStatistics({ results, totals }: SourceRecord, today: Day): Statistics {
  if (!totals) return statisticsOf(dailiesOf(results), today)
  const later = dailiesOf(results).filter(({ playedOn }) => playedOn > totals.asOf)
  return { ...statisticsOf([...gamesIn(totals), ...later], today), ...streaksAfter(totals, later, today) }
}

/** What was known of a source on a day. */
export function recordUpTo({ results, totals }: SourceRecord, day: Day): SourceRecord {
  return {
    results: results.filter((result) => dayOfPuzzle(result) <= day),
    totals: totals && totals.asOf <= day ? totals : undefined,
  }
}
