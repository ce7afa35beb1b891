import type { Lexicon } from './lexicon'

/** Renames digit `d` as `digits[d]`, and fills place `p` from `places[p]`. */
interface Relabelling {
  digits: number[]
  places: number[]
}

function ordersOf(items: number[]): number[][] {
  if (items.length < 2) return [items]
  return items.flatMap((item) =>
    ordersOf(items.filter((other) => other !== item)).map((rest) => [item, ...rest]),
  )
}

/**
 * Finds relabellings of baseball's digits and places that leave a set of candidates as it is. A guess and
 * its image under one of them are equally good, so only one needs a search.
 */
export class Symmetry {
  private readonly orders: number[][]
  private readonly digits: number[]
  private readonly idOfValue: Int32Array
  private readonly isCandidate: Uint8Array

  constructor(private readonly lexicon: Lexicon) {
    this.orders = ordersOf([...Array(lexicon.length).keys()])
    this.digits = [...lexicon.tileNames.keys()]
    this.idOfValue = new Int32Array(this.digits.length ** lexicon.length)
    this.isCandidate = new Uint8Array(lexicon.words.length)
    const unchanged = { digits: this.digits, places: this.orders[0] }
    lexicon.words.forEach((_, id) => (this.idOfValue[this.valueOf(id, unchanged)] = id))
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

  /** A digit can only be renamed as one that is as common in the matching places. */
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
    const { tiles, length } = this.lexicon
    const counts = this.digits.map(() => this.orders[0].map(() => 0))
    for (const id of candidates)
      for (let place = 0; place < length; place++) counts[tiles[id * length + place]][place]++
    return counts
  }

  private swaps(profiles: number[]): Relabelling[] {
    return this.digits.flatMap((one) => {
      const other = profiles.indexOf(profiles[one], one + 1)
      if (other < 0) return []
      const digits = this.digits.map((digit) => (digit === one ? other : digit === other ? one : digit))
      return [{ digits, places: this.orders[0] }]
    })
  }

  private matching(profiles: number[], moved: number[], places: number[]): Relabelling[] {
    const free = [...profiles]
    const digits: number[] = []
    for (const profile of moved) {
      const digit = free.indexOf(profile)
      if (digit < 0) return []
      digits.push(digit)
      free[digit] = NaN
    }
    return [{ digits, places }]
  }

  private imageOf(id: number, relabelling: Relabelling): number {
    return this.idOfValue[this.valueOf(id, relabelling)]
  }

  private valueOf(id: number, { digits, places }: Relabelling): number {
    const { tiles, length } = this.lexicon
    let value = 0
    for (let place = 0; place < length; place++)
      value = value * digits.length + digits[tiles[id * length + places[place]]]
    return value
  }
}

const symmetries = new WeakMap<Lexicon, Symmetry>()

export function symmetryOf(lexicon: Lexicon): Symmetry | undefined {
  if (lexicon.coding.game === 'baseball' && !symmetries.has(lexicon))
    symmetries.set(lexicon, new Symmetry(lexicon))
  return symmetries.get(lexicon)
}
