import { dayNumber, type Day } from '../days'
import { dayOfPuzzle, SOURCE_FACTS, type Source } from './sources'

/** What another game's statistics page shows. */
export interface Figures {
  played: number
  /** The wins in one guess, in two, and so on. */
  wins: number[]
  currentStreak: number
  maxStreak: number
}

/** Which games some figures include. */
export interface Coverage {
  /** The puzzles up to and with this day's. */
  asOf: Day
  /** `asOf` is the day of their last win, and they also include a loss that came after it. */
  endsInLoss?: boolean
}

export interface Totals extends Figures, Coverage {
  source: Source
}

/** What Wordle stores. It may not say on which day it stands. */
export interface StoredTotals {
  figures: Figures
  coverage?: Coverage
}

/** Figures that follow from the others, and so can check them. */
export interface Checks {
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
function failedCheck(figures: Figures, checks: Checks): Mismatch | undefined {
  const won = wonOf(figures)
  const actuals = { won, lost: figures.played - won, winPercent: (100 * won) / (figures.played || 1) }
  const isFalse = (check: keyof Checks): boolean => Math.abs((checks[check] ?? NaN) - actuals[check]) >= 1
  const figure = (['won', 'lost', 'winPercent'] as const).find(isFalse)
  return figure && { figure, stated: checks[figure] ?? 0, actual: Math.round(actuals[figure]) }
}

export function mismatchOf(figures: Figures, checks: Checks = {}): Mismatch | undefined {
  const excess = excessOf(figures)
  return excess?.figure === 'wins' ? excess : (failedCheck(figures, checks) ?? excess)
}

export function areSameFigures(one: Figures, other: Figures): boolean {
  const listed = ({ played, currentStreak, maxStreak, wins }: Figures): string =>
    [played, currentStreak, maxStreak, ...wins].join()
  return listed(one) === listed(other)
}

export function areSameTotals(one: Totals, other: Totals): boolean {
  return areSameFigures(one, other) && one.asOf === other.asOf && !one.endsInLoss === !other.endsInLoss
}

/** Above zero if `one` tells of more than `other`: more games, or as many up to a later day. */
export function compareTotals(one: Totals, other: Totals): number {
  return one.played - other.played || dayNumber(one.asOf) - dayNumber(other.asOf)
}

/** Totals of a later day would keep every result until then from counting. */
export function canStandAt(day: Day, source: Source, today: Day): boolean {
  return day >= SOURCE_FACTS[source].firstDay && day <= today
}

/** Wordle notes the number of the last puzzle that was won, and 0 until there is one. */
export function coverageAfter(lastWon: number, figures: Figures, today: Day): Coverage | undefined {
  const asOf = dayOfPuzzle({ source: 'wordle', number: lastWon })
  if (lastWon === 0 || asOf > today) return undefined
  const endsInLoss = figures.currentStreak === 0 && figures.played > wonOf(figures)
  return { asOf, ...(endsInLoss && { endsInLoss }) }
}
