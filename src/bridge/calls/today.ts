import type { Day } from '../../domain/days'
import type { Milestone, MonthInReview } from '../../domain/stats/daily-news'
import type { DailyResults } from '../../domain/stats/statistics'
import { gives } from './call'
import type { PlayView } from './play'

export interface DailyView {
  view: PlayView
  /** The day streak of its series alone. */
  streak: number
  bestStreak: number
  /** The last seven days, today last. */
  week: { day: Day; result?: DailyResults[Day] }[]
  /** Yesterday's play, if it can be held against the coach's. `wonIn` is `null` for a loss. */
  yesterday?: { id: string; wonIn: number | null }
  milestones: Milestone[]
  lastMonth?: MonthInReview
}

export interface TodayView {
  dailies: DailyView[]
  /** Begun plays other than those dailies, the latest first. */
  unfinished: PlayView[]
}

export const TODAY_CALLS = {
  today: gives<TodayView>()({}),
}
