import { factKey, isAt, isIn, isNotAt, isOut } from './facts'
import type { Fact, GroupFact, TileFact } from './reason'
import type { Shape } from './secrets'

/** What has been established so far, as a player would keep it on paper. */
export class Notes {
  private readonly noted = new Map<string, Fact>()

  constructor(readonly shape: Shape) {}

  add(facts: readonly Fact[]): void {
    for (const fact of facts) this.noted.set(factKey(fact), fact)
  }

  get facts(): Fact[] {
    return [...this.noted.values()]
  }

  /** The groups whose count is exact. */
  get groups(): GroupFact[] {
    return this.facts.filter((fact) => fact.is === 'among').filter(({ orMore }) => !orMore)
  }

  /** The noted fact that says `fact`, or from which it goes without saying. */
  source(fact: Fact): Fact | undefined {
    const sources =
      fact.is === 'among' ? [fact, { ...fact, orMore: undefined }] : [fact, ...this.implying(fact)]
    return sources.find((source) => this.noted.has(factKey(source)))
  }

  knows(fact: Fact): boolean {
    return this.source(fact) !== undefined
  }

  /** The sources of those of `facts` that are known. */
  sources(facts: readonly Fact[]): Fact[] {
    return facts.flatMap((fact) => this.source(fact) ?? [])
  }

  /** The tiles that are known neither to be in nor to be out. */
  open(tiles: readonly string[]): string[] {
    return tiles.filter((tile) => !this.knows(isIn(tile)) && !this.knows(isOut(tile)))
  }

  private implying(fact: TileFact): TileFact[] {
    const { places, alphabet, repeats } = this.shape
    if (fact.is === 'in') return places.map((place) => isAt(fact.tile, place))
    if (fact.is !== 'notAt') return []
    const taken = alphabet.filter((tile) => tile !== fact.tile).map((tile) => isAt(tile, fact.place))
    const elsewhere = places.filter((place) => !repeats && place !== fact.place)
    return [isOut(fact.tile), ...taken, ...elsewhere.map((place) => isAt(fact.tile, place))]
  }
}

/** A tile at a place: where a guess put it. */
export interface Cell {
  tile: string
  place: number
}

export const cellAt = ({ tile, place }: Cell): TileFact => isAt(tile, place)
export const cellNotAt = ({ tile, place }: Cell): TileFact => isNotAt(tile, place)
