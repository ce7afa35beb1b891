/** What is known about one set of candidates. */
export interface Bounds {
  check: number
  /** No strategy costs less. */
  proven: number
  /** A search of `width` found none that costs less. */
  likely: number
  width: number
  /** The cost of the best strategy found, which begins with the word `guess`. */
  found: number
  guess: number
}

/** Two independent hashes, 62 bits in all, stand for a position. */
export interface Key {
  hash: number
  check: number
}

const GENERATION = 60_000

/** Keeps two generations, so that making room forgets only what has long been unused. */
export class Memo {
  private young = new Map<number, Bounds>()
  private old = new Map<number, Bounds>()

  find({ hash, check }: Key): Bounds | undefined {
    const bounds = this.young.get(hash >> 2) ?? this.old.get(hash >> 2)
    return bounds?.check === check ? bounds : undefined
  }

  open(key: Key, floor: number): Bounds {
    const known = this.find(key)
    const bounds = known ?? {
      check: key.check,
      proven: floor,
      likely: 0,
      width: 0,
      found: Infinity,
      guess: -1,
    }
    if (this.young.size >= GENERATION) [this.old, this.young] = [this.young, new Map()]
    this.young.set(key.hash >> 2, bounds)
    return bounds
  }
}
