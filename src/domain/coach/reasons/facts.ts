import type { Fact, GroupFact, TileFact } from './reason'

export const isIn = (tile: string): TileFact => ({ tile, is: 'in' })
export const isOut = (tile: string): TileFact => ({ tile, is: 'out' })
export const isAt = (tile: string, place: number): TileFact => ({ tile, is: 'at', place })
export const isNotAt = (tile: string, place: number): TileFact => ({ tile, is: 'notAt', place })

function groupHolds({ tiles, count, orMore }: GroupFact, secret: readonly string[]): boolean {
  const found = tiles.filter((tile) => secret.includes(tile)).length
  return orMore ? found >= count : found === count
}

/** Whether the fact is true of a secret with these tiles. */
export function holds(fact: Fact, tiles: readonly string[]): boolean {
  if (fact.is === 'among') return groupHolds(fact, tiles)
  if ('place' in fact) return (tiles[fact.place - 1] === fact.tile) === (fact.is === 'at')
  return tiles.includes(fact.tile) === (fact.is === 'in')
}

/** Equal facts have equal keys. */
export function factKey(fact: Fact): string {
  if (fact.is === 'among')
    return `${fact.count}${fact.orMore ? '+' : ''} of ${[...fact.tiles].sort().join('')}`
  return `${fact.tile} ${fact.is} ${'place' in fact ? fact.place : ''}`
}

export function distinctFacts<Some extends Fact>(facts: readonly Some[]): Some[] {
  return [...new Map(facts.map((fact) => [factKey(fact), fact])).values()]
}

export function sortedRows(rows: readonly number[]): number[] {
  return [...new Set(rows)].sort((a, b) => a - b)
}
