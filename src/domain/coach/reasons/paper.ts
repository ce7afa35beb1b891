import type { Clue } from '../../clues/marks'
import { distinctFacts } from './facts'
import { hitArguments } from './hit-arguments'
import type { Notes } from './notes'
import { ballFreeArguments, placeArguments } from './place-arguments'
import type { Fact, Reason } from './reason'
import { countedRows } from './rows'

/** From what helps a player most to what helps least. */
const KINDS: Fact['is'][] = ['at', 'in', 'out', 'among', 'notAt']

export function rankOf(facts: readonly Fact[]): number {
  return Math.min(...facts.map(({ is }) => KINDS.indexOf(is)))
}

/** True, but settles nothing: a place that is barred, a bound, or what one row says by itself. */
export function isSlight({ facts, argument }: Reason): boolean {
  const oneGuess = argument.code === 'groups' && argument.guesses.length === 1
  return facts.every((fact) => fact.is === 'notAt' || (fact.is === 'among' && (oneGuess || fact.orMore)))
}

/** Every short argument that adds to the notes, with only the facts that are new. */
export function paperArguments(notes: Notes, clues: readonly Clue[]): Reason[] {
  const rows = countedRows(clues)
  const distinct = rows.filter(({ tiles }) => new Set(tiles).size === tiles.length)
  const countable = !notes.shape.repeats && distinct.length > 0
  const counting = countable ? [...ballFreeArguments(notes, distinct), ...hitArguments(notes, distinct)] : []
  return [...counting, ...placeArguments(notes, rows)]
    .map((reason) => ({ ...reason, facts: reason.facts.filter((fact) => !notes.knows(fact)) }))
    .filter(({ facts }) => facts.length > 0)
    .map((reason) => ({ ...reason, given: distinctFacts(reason.given) }))
}

/** The first of the items with the lowest costs, compared in order. */
export function cheapest<Item>(items: readonly Item[], costsOf: (item: Item) => number[]): Item | undefined {
  const costed = items.map((item) => ({ item, costs: costsOf(item) }))
  costed.sort((a, b) => a.costs.map((cost, index) => cost - b.costs[index]).find(Boolean) ?? 0)
  return costed[0]?.item
}
