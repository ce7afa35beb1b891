import type { Day } from '../days'
import type { Summary } from './summary'
import { tally, type CountedPlay, type Tally } from './statistics'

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
