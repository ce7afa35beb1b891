import { addDays, type Day } from '../days'
import { statisticsOf, type CountedPlay, type Statistics } from '../stats/statistics'
import type { SharedResult } from './share-text'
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

export function inOrder(results: readonly SharedResult[]): SharedResult[] {
  return [...results].sort((one, other) => one.number - other.number)
}

/** In the order of their numbers. */
export function dailiesOf(results: readonly SharedResult[]): CountedPlay[] {
  return inOrder(results).map((result) => daily(dayOfPuzzle(result), result.score))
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
  const { currentStreak: length, asOf } = totals
  const run = Array.from({ length }, (_, index) => daily(addDays(asOf, index + 1 - length), 1))
  const { winStreak, bestWinStreak, dayStreak, bestDayStreak } = statisticsOf([...run, ...later], today)
  return { winStreak, bestWinStreak, dayStreak, bestDayStreak }
}

function laterThan({ asOf, endsInLoss }: Totals, results: readonly SharedResult[]): SharedResult[] {
  const later = inOrder(results).filter((result) => dayOfPuzzle(result) > asOf)
  return endsInLoss && later[0]?.score === null ? later.slice(1) : later
}

/** Totals with fewer games than the results that they should include are of an earlier time, and give way. */
export function countedTotals({ results, totals }: SourceRecord): Totals | undefined {
  return totals && totals.played >= results.length - laterThan(totals, results).length ? totals : undefined
}

/** The results that count on top of the totals. */
export function addedTo(record: SourceRecord): readonly SharedResult[] {
  const totals = countedTotals(record)
  return totals ? laterThan(totals, record.results) : record.results
}

function statisticsWithTotals(totals: Totals, results: readonly SharedResult[], today: Day): Statistics {
  const later = dailiesOf(laterThan(totals, results))
  return { ...statisticsOf([...gamesIn(totals), ...later], today), ...streaksAfter(totals, later, today) }
}

/** A best streak stands, whether the results or the totals tell of it. */
export function sourceStatistics(record: SourceRecord, today: Day): Statistics {
  const [known, totals] = [statisticsOf(dailiesOf(record.results), today), countedTotals(record)]
  const figures = totals ? statisticsWithTotals(totals, record.results, today) : known
  const best = (streak: 'bestWinStreak' | 'bestDayStreak'): number =>
    Math.max(figures[streak], known[streak], record.totals?.maxStreak ?? 0)
  return { ...figures, bestWinStreak: best('bestWinStreak'), bestDayStreak: best('bestDayStreak') }
}

/** What was known of a source on a day. */
export function recordUpTo({ results, totals }: SourceRecord, day: Day): SourceRecord {
  return {
    results: results.filter((result) => dayOfPuzzle(result) <= day),
    totals: totals && totals.asOf <= day ? totals : undefined,
  }
}
