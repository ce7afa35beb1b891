import type { Fact, TileFact } from './reason'

export const isIn = (tile: string): TileFact => ({ tile, is: 'in' })
export const isOut = (tile: string): TileFact => ({ tile, is: 'out' })
export const isAt = (tile: string, place: number): TileFact => ({ tile, is: 'at', place })
export const isNotAt = (tile: string, place: number): TileFact => ({ tile, is: 'notAt', place })

/** Whether the fact is true of a secret with these tiles. */
export function holds(fact: Fact, tiles: readonly string[]): boolean {
  if (fact.is === 'among') return fact.tiles.filter((tile) => tiles.includes(tile)).length === fact.count
  if ('place' in fact) return (tiles[fact.place - 1] === fact.tile) === (fact.is === 'at')
  return tiles.includes(fact.tile) === (fact.is === 'in')
}

/** Equal facts have equal keys. */
export function factKey(fact: Fact): string {
  if (fact.is === 'among') return `${fact.count} of ${[...fact.tiles].sort().join('')}`
  return `${fact.tile} ${fact.is} ${'place' in fact ? fact.place : ''}`
}

export function distinctFacts<Some extends Fact>(facts: readonly Some[]): Some[] {
  return [...new Map(facts.map((fact) => [factKey(fact), fact])).values()]
}

export function sortedRows(rows: readonly number[]): number[] {
  return [...new Set(rows)].sort((a, b) => a - b)
}
