import { addDays, firstOfMonth, monthOf, type Day, type Month } from '../days'
import { dayStreaks, type DailyResults } from './statistics'

/* What is worth telling of one series' dailies, on the day that it happens and the next. */

/** For each daily that was played in time: the guesses of a win, or `null` for a loss. */
export type DailyScores = Record<Day, number | null>

export type Milestone =
  { code: 'roundStreak' | 'longestStreak'; days: number } | { code: 'fewestGuesses'; guesses: number }

export interface MonthInReview {
  month: Month
  played: number
  won: number
  /** Over the wins. */
  average: number | null
  bestStreak: number
}

/** Below these, nearly every day would be a record. */
const LEAST = { streak: 3, wins: 5 }
const ROUND_DAYS = [7, 14, 30]
const LOOK_BACK_DAYS = 7

function resultsOf(scores: DailyScores, takes: (day: Day) => boolean): DailyResults {
  const days = Object.keys(scores).filter(takes)
  return Object.fromEntries(days.map((day) => [day, scores[day] === null ? 'lost' : 'won']))
}

function winsIn(scores: DailyScores, takes: (day: Day) => boolean): number[] {
  return Object.entries(scores).flatMap(([day, guesses]) => (guesses !== null && takes(day) ? [guesses] : []))
}

/** A record is told on the day that it passes the old one, and not on each day that it grows. */
function streakNews(scores: DailyScores, day: Day): Milestone[] {
  const days = dayStreaks(
    resultsOf(scores, (other) => other <= day),
    day,
  ).dayStreak
  const before = dayStreaks(
    resultsOf(scores, (other) => other <= addDays(day, -days)),
    day,
  ).bestDayStreak
  if (before >= LEAST.streak && days === before + 1) return [{ code: 'longestStreak', days }]
  return ROUND_DAYS.includes(days) || days % 50 === 0 || days % 365 === 0
    ? [{ code: 'roundStreak', days }]
    : []
}

/** Those of today's daily, or until that is played, of yesterday's. `wasHelped` says that it sets no record of guesses. */
export function milestonesOf(scores: DailyScores, today: Day, wasHelped: (day: Day) => boolean): Milestone[] {
  const day = today in scores ? today : addDays(today, -1)
  const [guesses, earlier] = [scores[day], winsIn(scores, (other) => other < day)]
  if (!guesses) return []
  const isBest = earlier.length >= LEAST.wins && earlier.every((other) => guesses < other) && !wasHelped(day)
  return [...streakNews(scores, day), ...(isBest ? [{ code: 'fewestGuesses' as const, guesses }] : [])]
}

/** The month before, during a month's first week. */
export function lookBack(scores: DailyScores, today: Day): MonthInReview | undefined {
  const month = monthOf(addDays(firstOfMonth(today), -1))
  const isIn = (day: Day): boolean => monthOf(day) === month
  const [results, wins] = [resultsOf(scores, isIn), winsIn(scores, isIn)]
  const played = Object.keys(results).length
  if (played === 0 || Number(today.slice(8)) > LOOK_BACK_DAYS) return undefined
  const average = wins.length > 0 ? wins.reduce((sum, guesses) => sum + guesses) / wins.length : null
  return { month, played, won: wins.length, average, bestStreak: dayStreaks(results, today).bestDayStreak }
}
