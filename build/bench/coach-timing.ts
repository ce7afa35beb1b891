import type { Effort } from '../../src/domain/coach/reports'
import { scramble } from '../../src/domain/scramble'
import type { Chance } from '../../src/domain/play/selector'

/** What the app allows the coach. */
export const APP_EFFORT: Effort = { now: () => performance.now(), budgetMs: 1500 }

export function timed(task: () => unknown): number {
  const start = performance.now()
  task()
  return performance.now() - start
}

export function percentile(values: number[], percent: number): number {
  return [...values].sort((a, b) => a - b)[Math.ceil((values.length * percent) / 100) - 1]
}

export function seededChance(): Chance {
  let draws = 0
  return (below) => scramble(++draws) % below
}
