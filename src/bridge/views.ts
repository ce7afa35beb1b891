import type { DuelTurn } from '../domain/play/duel'
import type { Hint } from '../domain/coach/reports'
import type { Day, Moment } from '../domain/days'
import type { ListReading } from '../domain/lists/list-reading'
import type { Clue, Count, Mark } from '../domain/clues/marks'
import type { Notes } from '../domain/play/play'
import type { GameName, Rules } from '../domain/games'
import type { DuelLevel, Mode, Outcome } from '../domain/play/modes'
import type { BundledList } from '../domain/lists/bundled'
import type { DailyResults, Statistics } from '../domain/stats/statistics'
import type { Opening, TrendPoint } from '../domain/stats/trends'
import type { Recovery } from './problems'
import type { Settings } from './schemas'

export interface Definition {
  partOfSpeech: 'noun' | 'verb' | 'adjective' | 'adverb' | 'other'
  text: string
}

export interface DuelView {
  level: DuelLevel
  /** The player's own number, if they typed it in. */
  secret?: string
  turn: DuelTurn
  guesses: string[]
  answers: Count[]
}

/** A play as a screen may see it. Only `ending` holds the secret. */
export interface PlayView {
  id: string
  rules: Rules
  mode: Mode
  day?: Day
  length: number
  limit: number | null
  clues: Clue[]
  keys: string[][]
  keyMarks: Record<string, Mark>
  helped: boolean
  notes?: Notes
  duel?: DuelView
  ending?: { outcome: Outcome; gaveUp: boolean; secret: string; code: string; definition?: Definition }
}

export interface ListView {
  id: string
  name: string
  length: number
  /** Zero once the list is deleted: its name stays, for its history. */
  size: number
}

export interface ListPreview extends Omit<ListReading, 'words'> {
  fileName: string
  size: number
  firstWords: string[]
  /** The bundled list whose guesses would fit this one. */
  bundled?: BundledList
}

export interface Welcome {
  settings: Settings
  lists: ListView[]
  /** The game of the latest move. */
  game: GameName
  desktop: boolean
  version: string
}

export interface Tick {
  today: Day
  nowMs: number
  recovery?: Recovery
}

export type DayState = 'won' | 'lost' | 'begun'
export type HintView = Pick<Hint, 'remaining'> & Partial<Hint>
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

export interface ProgressView {
  /** The most played rules among the filtered plays. */
  rules: Rules
  average: number | null
  coach: { expected: number; exact: boolean } | null
  skill: TrendPoint[]
  openings: Opening[]
  /** Recent plays that the coach has yet to review. */
  unreviewed: string[]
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

export interface ImportReport {
  added: number
  updated: number
  unchanged: number
  lists: number
}
