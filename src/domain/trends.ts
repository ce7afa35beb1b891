import type { Day } from './days'
import { tally, type Entry, type Tally } from './statistics'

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

function byOpening(entries: readonly Entry[]): Map<string, Entry[]> {
  const groups = new Map<string, Entry[]>()
  for (const entry of entries) {
    const guess = entry.opening ?? ''
    if (!groups.get(guess)?.push(entry)) groups.set(guess, [entry])
  }
  return groups
}

export function usualOpenings(entries: readonly Entry[]): Opening[] {
  const mostUsedFirst = [...byOpening(entries)].sort(([, a], [, b]) => b.length - a.length)
  return mostUsedFirst.slice(0, USUAL_OPENINGS).map(([guess, plays]) => ({ guess, ...tally(plays) }))
}
