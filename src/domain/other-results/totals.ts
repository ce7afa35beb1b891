import type { Day } from '../days'
import { SOURCE_FACTS, type Source } from './sources'

/** What another game's statistics page shows. */
export interface Figures {
  played: number
  /** The wins in one guess, in two, and so on. */
  wins: number[]
  currentStreak: number
  maxStreak: number
}

export interface Totals extends Figures {
  source: Source
  /** They include the puzzles up to and with this day's. */
  asOf: Day
}

/** Figures that follow from the others, and so can check them. */
export interface Claims {
  won?: number
  lost?: number
  winPercent?: number
}

/** `stated` is what was given, and `actual` what the other figures make it, or allow at most. */
export interface Mismatch {
  figure: 'wins' | 'won' | 'lost' | 'winPercent' | 'currentStreak' | 'maxStreak'
  stated: number
  actual: number
}

export function wonOf({ wins }: Figures): number {
  return wins.reduce((sum, count) => sum + count, 0)
}

function excessOf(figures: Figures): Mismatch | undefined {
  const { played, currentStreak, maxStreak } = figures
  const bounds: Mismatch[] = [
    { figure: 'wins', stated: wonOf(figures), actual: played },
    { figure: 'maxStreak', stated: maxStreak, actual: wonOf(figures) },
    { figure: 'currentStreak', stated: currentStreak, actual: maxStreak },
  ]
  return bounds.find(({ stated, actual }) => stated > actual)
}

/** A page may round its percentage either way. */
function falseClaim(figures: Figures, claims: Claims): Mismatch | undefined {
  const won = wonOf(figures)
  const actuals = { won, lost: figures.played - won, winPercent: (100 * won) / (figures.played || 1) }
  const isFalse = (claim: keyof Claims): boolean => Math.abs((claims[claim] ?? NaN) - actuals[claim]) >= 1
  const figure = (['won', 'lost', 'winPercent'] as const).find(isFalse)
  return figure && { figure, stated: claims[figure] ?? 0, actual: Math.round(actuals[figure]) }
}

export function mismatchOf(figures: Figures, claims: Claims = {}): Mismatch | undefined {
  const excess = excessOf(figures)
  return excess?.figure === 'wins' ? excess : (falseClaim(figures, claims) ?? excess)
}

export function areSameFigures(one: Figures, other: Figures): boolean {
  const listed = ({ played, currentStreak, maxStreak, wins }: Figures): string =>
    [played, currentStreak, maxStreak, ...wins].join()
  return listed(one) === listed(other)
}

/** Whether `one` stands at an earlier day than `other`, or at an earlier time of the same day. */
export function isOlder(one: Totals, other: Totals): boolean {
  return one.asOf === other.asOf ? one.played < other.played : one.asOf < other.asOf
}

/** Totals of a later day would keep every result until then from counting. */
export function canStandAt(day: Day, source: Source, today: Day): boolean {
  return day >= SOURCE_FACTS[source].firstDay && day <= today
}
