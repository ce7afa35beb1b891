import { addDays, dayNumber, type Day } from '../days'
import type { Summary } from './summary'

/** A counted, finished play that is no duel. Lists of them are in the order they finished. */
export type CountedPlay = Pick<Summary, 'mode' | 'outcome' | 'turns' | 'durationMs'> & {
  playedOn: Day
}

interface Tally {
  played: number
  won: number
  winRate: number | null
  /** Guesses used, over wins only. */
  average: number | null
}

export interface Statistics extends Tally {
  distribution: Record<string, number>
  winStreak: number
  bestWinStreak: number
  dayStreak: number
  bestDayStreak: number
  fewestGuesses: number | null
  fastestWinMs: number | null
}

export type DailyResults = Record<Day, 'won' | 'lost'>

export function isWin({ outcome }: CountedPlay): boolean {
  return outcome === 'won'
}

/** Where there is no limit, a loss counts as one more than this, and no win as more. */
const MOST_COUNTED = 12

/** A game's guesses in an average that includes losses. `wonIn` is `null` for one. */
export function countedGuesses(wonIn: number | null, limit: number | null): number {
  const most = limit ?? MOST_COUNTED
  return wonIn === null ? most + 1 : Math.min(wonIn, most)
}

function tally(entries: readonly CountedPlay[]): Tally {
  const wins = entries.filter(isWin)
  const turns = wins.reduce((sum, win) => sum + win.turns, 0)
  const [played, won] = [entries.length, wins.length]
  return { played, won, winRate: played ? won / played : null, average: won ? turns / won : null }
}

function distributionOf(wins: readonly CountedPlay[]): Record<string, number> {
  const distribution: Record<string, number> = {}
  for (const { turns } of wins) distribution[turns] = (distribution[turns] ?? 0) + 1
  return distribution
}

function winStreaks(entries: readonly CountedPlay[]): Pick<Statistics, 'winStreak' | 'bestWinStreak'> {
  let [winStreak, bestWinStreak] = [0, 0]
  for (const entry of entries) {
    winStreak = isWin(entry) ? winStreak + 1 : 0
    bestWinStreak = Math.max(bestWinStreak, winStreak)
  }
  return { winStreak, bestWinStreak }
}

/** Over several games or lists, one won daily keeps the day. */
export function dailyResults(entries: readonly CountedPlay[]): DailyResults {
  const results: DailyResults = {}
  for (const entry of entries.filter(({ mode }) => mode === 'daily'))
    if (results[entry.playedOn] !== 'won') results[entry.playedOn] = isWin(entry) ? 'won' : 'lost'
  return results
}

/** For each won day, the length of the run that it ends. */
function runsOf(results: DailyResults): Map<number, number> {
  const wonDays = Object.keys(results).filter((day) => results[day] === 'won')
  const runs = new Map<number, number>()
  for (const day of wonDays.sort().map(dayNumber)) runs.set(day, (runs.get(day - 1) ?? 0) + 1)
  return runs
}

export function dayStreaks(
  results: DailyResults,
  today: Day,
): Pick<Statistics, 'dayStreak' | 'bestDayStreak'> {
  const runs = runsOf(results)
  const current = runs.get(dayNumber(today)) ?? runs.get(dayNumber(today) - 1) ?? 0
  const bestDayStreak = [...runs.values()].reduce((best, run) => Math.max(best, run), 0)
  return { dayStreak: results[today] === 'lost' ? 0 : current, bestDayStreak }
}

/** A time of zero or less comes from a first-guess win or a changed clock, and is no record. */
function leastPositive(values: readonly (number | null)[]): number | null {
  const least = values.reduce<number>(
    (min, value) => (value && value > 0 && value < min ? value : min),
    Infinity,
  )
  return least === Infinity ? null : least
}

/** A play dated more than a day ahead was made under a wrong clock, and is in no streak until its time comes. */
export function isTimelyOn(today: Day): (entry: CountedPlay) => boolean {
  const tomorrow = addDays(today, 1)
  return ({ playedOn }) => playedOn <= tomorrow
}

export function statisticsOf(entries: readonly CountedPlay[], today: Day): Statistics {
  const [wins, timely] = [entries.filter(isWin), entries.filter(isTimelyOn(today))]
  return {
    ...tally(entries),
    distribution: distributionOf(wins),
    ...winStreaks(timely),
    ...dayStreaks(dailyResults(timely), today),
    fewestGuesses: leastPositive(wins.map(({ turns }) => turns)),
    fastestWinMs: leastPositive(wins.map(({ durationMs }) => durationMs)),
  }
}

export interface Sample {
  day: Day
  value: number
}

/** The mean of a run of plays, dated by the last of them. */
export interface TrendPoint extends Sample {
  count: number
}

export interface Opening extends Tally {
  guess: string
}

export type OpenedPlay = CountedPlay & Pick<Summary, 'opening'>

const TREND_POINTS = 30
const USUAL_OPENINGS = 5

function meanOf(run: readonly Sample[]): TrendPoint {
  const sum = run.reduce((total, { value }) => total + value, 0)
  return { day: run[run.length - 1].day, value: sum / run.length, count: run.length }
}

/** Cuts the samples into runs of nearly equal size, few enough to draw and to read out. */
export function trendOf(samples: readonly Sample[]): TrendPoint[] {
  const length = Math.min(TREND_POINTS, samples.length)
  const edge = (run: number): number => Math.floor((run * samples.length) / length)
  return Array.from({ length }, (_, run) => meanOf(samples.slice(edge(run), edge(run + 1))))
}

function usesOfOpenings(entries: readonly OpenedPlay[]): [string, number][] {
  const uses = new Map<string, number>()
  for (const { opening } of entries) if (opening) uses.set(opening, (uses.get(opening) ?? 0) + 1)
  return [...uses]
}

export function usualOpenings(entries: readonly OpenedPlay[]): Opening[] {
  const mostUsedFirst = usesOfOpenings(entries).sort(([, a], [, b]) => b - a)
  return mostUsedFirst
    .slice(0, USUAL_OPENINGS)
    .map(([guess]) => ({ guess, ...tally(entries.filter(({ opening }) => opening === guess)) }))
}

/** The bell's width, as a share of the games and at the least in games. */
const WIDTH = { share: 0.08, games: 4 }

/** Runs of games, each averaged with its neighbours under a bell curve, so that one bad day makes no dent. */
export function skillLine(samples: readonly Sample[]): TrendPoint[] {
  const runs = trendOf(samples)
  const width = Math.max(WIDTH.share, WIDTH.games / samples.length) * runs.length
  return runs.map((run, at) => {
    const weights = runs.map(({ count }, other) => count * Math.exp(-(((other - at) / width) ** 2) / 2))
    const weighted = runs.reduce((sum, { value }, other) => sum + value * weights[other], 0)
    return { ...run, value: weighted / weights.reduce((sum, weight) => sum + weight) }
  })
}
