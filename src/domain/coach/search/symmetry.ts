import type { EncodedPool } from '../position/pool'

/** Renames tile `t` as `renamed[t]`, and fills place `p` from `places[p]`. */
interface Relabelling {
  renamed: number[]
  places: number[]
}

function ordersOf(items: number[]): number[][] {
  if (items.length < 2) return [items]
  return items.flatMap((item) =>
    ordersOf(items.filter((other) => other !== item)).map((rest) => [item, ...rest]),
  )
}

/**
 * Finds relabellings of tiles and places that leave a set of candidates as it is. A guess and
 * its image under one of them are equally good, so only one needs a search.
 */
export class Symmetry {
  private readonly orders: number[][]
  private readonly alphabet: number[]
  private readonly idOfValue: Int32Array
  private readonly isCandidate: Uint8Array

  constructor(private readonly pool: EncodedPool) {
    this.orders = ordersOf([...Array(pool.length).keys()])
    this.alphabet = [...pool.tileNames.keys()]
    this.idOfValue = new Int32Array(this.alphabet.length ** pool.length)
    this.isCandidate = new Uint8Array(pool.words.length)
    const unchanged = { renamed: this.alphabet, places: this.orders[0] }
    pool.words.forEach((_, id) => (this.idOfValue[this.valueOf(id, unchanged)] = id))
  }

  /** Tells which guesses are worth a search: among equally good ones, at least the first. */
  representatives(candidates: number[]): ((guess: number) => boolean) | undefined {
    for (const id of candidates) this.isCandidate[id] = 1
    const kept = this.suspects(candidates).filter((relabelling) =>
      candidates.every((id) => this.isCandidate[this.imageOf(id, relabelling)]),
    )
    for (const id of candidates) this.isCandidate[id] = 0
    if (kept.length === 0) return undefined
    return (guess) => {
      for (let at = 0; at < kept.length; at++) if (this.imageOf(guess, kept[at]) < guess) return false
      return true
    }
  }

  /** A tile can only be renamed as one that is as common in the matching places. */
  private suspects(candidates: number[]): Relabelling[] {
    const counts = this.countsOf(candidates)
    const profilesIn = (places: number[]): number[] =>
      counts.map((count) => places.reduce((hash, place) => (Math.imul(hash, 8191) + count[place]) | 0, 0))
    const profiles = profilesIn(this.orders[0])
    const moves = this.orders
      .slice(1)
      .flatMap((places) => this.matching(profiles, profilesIn(places), places))
    return [...this.swaps(profiles), ...moves]
  }

  private countsOf(candidates: number[]): number[][] {
    const { tiles, length } = this.pool
    const counts = this.alphabet.map(() => this.orders[0].map(() => 0))
    for (const id of candidates)
      for (let place = 0; place < length; place++) counts[tiles[id * length + place]][place]++
    return counts
  }

  private swaps(profiles: number[]): Relabelling[] {
    return this.alphabet.flatMap((one) => {
      const other = profiles.indexOf(profiles[one], one + 1)
      if (other < 0) return []
      const renamed = this.alphabet.map((tile) => (tile === one ? other : tile === other ? one : tile))
      return [{ renamed, places: this.orders[0] }]
    })
  }

  private matching(profiles: number[], moved: number[], places: number[]): Relabelling[] {
    const free = [...profiles]
    const renamed: number[] = []
    for (const profile of moved) {
      const tile = free.indexOf(profile)
      if (tile < 0) return []
      renamed.push(tile)
      free[tile] = NaN
    }
    return [{ renamed, places }]
  }

  private imageOf(id: number, relabelling: Relabelling): number {
    return this.idOfValue[this.valueOf(id, relabelling)]
  }

  private valueOf(id: number, { renamed, places }: Relabelling): number {
    const { tiles, length } = this.pool
    let value = 0
    for (let place = 0; place < length; place++)
      value = value * renamed.length + renamed[tiles[id * length + places[place]]]
    return value
  }
}

const symmetries = new WeakMap<EncodedPool, Symmetry>()

/** Only for a game that every relabelling maps onto itself. */
export function symmetryOf(pool: EncodedPool): Symmetry {
  const symmetry = symmetries.get(pool) ?? new Symmetry(pool)
  symmetries.set(pool, symmetry)
  return symmetry
}
