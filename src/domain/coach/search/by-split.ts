import { sampleOf } from '../position/pool'
import type { Situation } from '../position/situation'
import { crowdedBy } from './ranking'
import { scoreTable } from './score-table'

/** The most candidates that a guess is tried against. */
const MOST_SECRETS = 1500

/** Sums this close are equal, whatever order they were added in. */
const GRAIN = 1e6

/** About the guesses that each takes in all, from the sizes of its parts alone. `Infinity` if it tells nothing. */
export function roughCosts({ pool, candidates, settings }: Situation, guesses: Int32Array): number[] {
  const secrets = sampleOf(candidates, MOST_SECRETS)
  const table = scoreTable(pool, secrets, guesses)
  table.load([...secrets.keys()])
  const crowded = (size: number): number => 2 * size - Math.sign(size) + crowdedBy(settings.crowding, size)
  const steps = Array.from(secrets, (_, size) => crowded(size + 1) - crowded(size))
  const sizes = new Int32Array(pool.coding.win + 1)
  return Array.from(guesses, (_, column) => {
    let [cost, score] = [0, 0]
    sizes.fill(0)
    for (let row = 0; row < secrets.length; row++) {
      score = table.cells[table.starts[row] + column]
      if (score !== pool.coding.win) cost += steps[sizes[score]++] * pool.weights[secrets[row]]
    }
    return sizes[score] === secrets.length ? Infinity : Math.round(cost * GRAIN)
  })
}

/** Those of `guesses` that tell anything, from the one that splits the candidates best. It takes no search. */
export function bySplit(situation: Situation, guesses: Int32Array): Int32Array {
  const costs = roughCosts(situation, guesses)
  const useful = [...costs.keys()].filter((column) => costs[column] < Infinity)
  return Int32Array.from(
    useful.sort((a, b) => costs[a] - costs[b]),
    (column) => guesses[column],
  )
}
