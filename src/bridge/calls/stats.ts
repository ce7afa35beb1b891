import type { Day, Moment } from '../../domain/days'
import type { Rules } from '../../domain/games'
import type { DuelLevel, Mode, Outcome } from '../../domain/play/modes'
import type { DailyResults, Statistics } from '../../domain/stats/statistics'
import type { TrendPoint } from '../../domain/stats/trends'
import { LONGEST } from '../limits'
import * as is from '../schemas'
import { gives, nothing } from './call'

export type DuelRecord = Record<DuelLevel, Record<Outcome, number>>

export interface StatsView {
  statistics: Statistics
  /** The guesses used by the latest play, if it was won. */
  latestWin: number | null
  dailies: DailyResults
  trend: TrendPoint[]
  duels: DuelRecord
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
  helped: boolean
  /** False for a second play of one daily. */
  counted: boolean
  outcome?: Outcome
  secret?: string
}

export interface HistoryPage {
  rows: HistoryRow[]
  total: number
}

export const STATS_CALLS = {
  prepareStats: nothing({}),
  stats: gives<StatsView>()({ filter: is.Filter }),
  history: gives<HistoryPage>()({
    filter: is.Filter,
    search: is.text(LONGEST.typed),
    page: is.integer(0, 1e7),
  }),
}
