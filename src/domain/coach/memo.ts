import type { Strictness } from '../clues/strictness'
import type { Lexicon } from './lexicon'

/** What is known about one set of candidates. */
export interface Entry {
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
  private young = new Map<number, Entry>()
  private old = new Map<number, Entry>()

  find({ hash, check }: Key): Entry | undefined {
    const entry = this.young.get(hash >> 2) ?? this.old.get(hash >> 2)
    return entry?.check === check ? entry : undefined
  }

  open(key: Key, floor: number): Entry {
    const known = this.find(key)
    const entry = known ?? {
      check: key.check,
      proven: floor,
      likely: 0,
      width: 0,
      found: Infinity,
      guess: -1,
    }
    if (this.young.size >= GENERATION) [this.old, this.young] = [this.young, new Map()]
    this.young.set(key.hash >> 2, entry)
    return entry
  }
}

let latest: { lexicon: Lexicon; strictness: Strictness; memo: Memo } | undefined

/** Only the latest game's memo is kept, which bounds the memory. */
export function memoOf(lexicon: Lexicon, strictness: Strictness): Memo {
  if (latest?.lexicon !== lexicon || latest.strictness !== strictness)
    latest = { lexicon, strictness, memo: new Memo() }
  return latest.memo
}
