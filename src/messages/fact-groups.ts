import type { Fact, GroupFact } from '../domain/coach/reasons/reason'

/** Facts gathered into the parts of a sentence: "4 and 5 are in", "E is not first or second". */
export type FactGroup =
  | { code: 'in' | 'out'; tiles: string[] }
  | { code: 'at' | 'notAt'; tile: string; places: number[] }
  | ({ code: 'among' } & GroupFact)

function presence(facts: readonly Fact[], code: 'in' | 'out'): FactGroup[] {
  const tiles = facts.flatMap((fact) => (fact.is === code ? [fact.tile] : []))
  return tiles.length > 0 ? [{ code, tiles: tiles.sort() }] : []
}

function placing(facts: readonly Fact[], code: 'at' | 'notAt'): FactGroup[] {
  const cells = facts.flatMap((fact) => (fact.is === code && 'place' in fact ? [fact] : []))
  cells.sort((a, b) => a.place - b.place)
  return [...new Set(cells.map(({ tile }) => tile))].map((tile) => {
    return { code, tile, places: cells.filter((cell) => cell.tile === tile).map(({ place }) => place) }
  })
}

export function factGroups(facts: readonly Fact[]): FactGroup[] {
  const groups = facts.flatMap((fact) => (fact.is === 'among' ? [{ code: 'among' as const, ...fact }] : []))
  return [
    ...groups,
    ...placing(facts, 'at'),
    ...presence(facts, 'in'),
    ...placing(facts, 'notAt'),
    ...presence(facts, 'out'),
  ]
}
