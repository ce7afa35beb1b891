import * as v from 'valibot'
import type { Clue, Feedback } from '../../domain/clues/marks'
import type { HabitReport } from '../../domain/coach/habits'
import type { Averages } from '../../domain/coach/progress'
import type { Rival } from '../../domain/play/duel'
import type { Day, Moment } from '../../domain/days'
import type { GameName, Rules } from '../../domain/games'
import type { DuelLevel, Mode, Outcome } from '../../domain/play/modes'
import type { DailyResults, Opening, Statistics, TrendPoint } from '../../domain/stats/statistics'
import { LONGEST } from '../limits'
import * as is from '../schemas'
import { gives, type InputOf } from './call'

export type DuelRecord = Record<DuelLevel, Record<Outcome, number>>

/** From the side of `player`, whoever sat where. The seats and the spelling are those of the pair's latest duel. */
export interface PairRecord extends Record<Outcome, number> {
  player: string
  name: string
  /** That duel, which a rematch follows, and who began it. */
  latest: { id: string; beginner: string }
}

export interface StatsView {
  statistics: Statistics
  /** No game in the figures has a limit or was given up, so those about losing say nothing. */
  lossless: boolean
  /** What the rules allow: each board takes a guess. */
  shortestWin: number
  /** The guesses used by the latest play, or that it was lost. */
  latest: number | 'lost' | null
  dailies: DailyResults
  trend: TrendPoint[]
  duels: DuelRecord
  /** The record of each pair of people, the most played first. */
  rivals: PairRecord[]
  /** Every set of rules that has been played, whatever the filter. */
  series: { series: string; rules: Rules }[]
}

export interface HistoryRow {
  id: string
  rules: Rules
  mode: Mode
  day?: Day
  at: Moment
  turns: number
  gaveUp: boolean
  helped: boolean
  /** False for a second play of one daily. */
  counted: boolean
  leftOut: boolean
  rival?: Rival
  /** The last few. */
  clues: Clue[]
  outcome?: Outcome
  secret?: string
}

export interface HistoryPage {
  rows: HistoryRow[]
  total: number
}

const Order = v.picklist(['newest', 'worst'])
const { series, strictness, mode, withoutHelp } = is.Filter.entries

/** Where the player left the Stats screen. */
export const StatsChoices = v.object({
  game: is.Game,
  /** Whether it shows the friends and the other games instead. */
  others: v.optional(v.boolean()),
  tab: v.picklist(['overview', 'progress', 'history']),
  order: Order,
  filter: v.object({ series, strictness, mode, withoutHelp, days: v.optional(is.integer(1, 1e4)) }),
})
export type StatsChoices = v.InferOutput<typeof StatsChoices>

export interface OpeningView extends Opening {
  /** What it costs beside the coach's opening, once a game with it is reviewed. */
  extraGuesses?: number
}

export interface ProgressView {
  game: GameName
  feedback: Feedback['kind']
  played: number
  reviewed: number
  /** The mean over the games that have a skill. */
  skill: number | null
  skillLine: TrendPoint[]
  /** `null` with too few games to tell. */
  habits: HabitReport[] | null
  gamesNeeded: number
  /** The most played of the games that are shown. The averages are of their series, and the openings of their strictness too. */
  rules: Rules
  averages: Averages | null
  /** This month's games against the coach. */
  month: Record<Outcome, number>
  coachsOpening: string | null
  openings: OpeningView[]
  openingsAreEqual: boolean
}

/** The day streak that leaving a play out would shorten: the current one, or else the best. */
export interface StreakAtStake {
  isCurrent: boolean
  from: number
  to: number
}

export const STATS_CALLS = {
  streakAtStake: gives<StreakAtStake | null>()({ id: is.Id }),
  progress: gives<ProgressView | null>()({ filter: is.Filter }),
  stats: gives<StatsView>()({ filter: is.Filter }),
  history: gives<HistoryPage>()({
    filter: is.Filter,
    search: is.text(LONGEST.typed),
    page: is.integer(0, 1e7),
    order: v.optional(Order),
  }),
}

export type HistorySearch = InputOf<typeof STATS_CALLS.history>
