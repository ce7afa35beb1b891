import type { Feedback } from '../../clues/marks'
import { hasMarks, spell } from '../../clues/spelling'
import { scramble } from '../../scramble'
import type { Pool } from '../types'
import { WEIGHTS } from '../weights'
import { codingOf, type Tiled } from './scores'

/** A tile that no word of the pool has. */
const UNKNOWN_TILE = -1

const ASCII = 128

/** A pool with its words as numbers. A word's id is its index, and the secrets come first, the heaviest ahead. */
export interface EncodedPool extends Tiled {
  words: readonly string[]
  tileNames: readonly string[]
  tileIds: ReadonlyMap<string, number>
  secretCount: number
  /** 1 for each word that the coach may name. */
  advisable: Uint8Array
  advisableCount: number
  /** Each secret's chance, as a whole number. All are 1 unless the pool `isWeighed`. */
  weights: Uint16Array
  isWeighed: boolean
}

/** Gathers each word of one length once. A set of strings would be too heavy for a long list. */
class WordIndex {
  readonly words: string[] = []
  readonly tiles: Int32Array
  readonly tileNames: string[] = []
  readonly tileIds = new Map<string, number>()
  private readonly tilesByCharacter = new Map<string, number[]>()
  private readonly asciiTiles = new Int32Array(ASCII).fill(UNKNOWN_TILE)
  private readonly slots: Int32Array

  constructor(
    readonly length: number,
    most: number,
  ) {
    this.tiles = new Int32Array((most + 1) * length)
    this.slots = new Int32Array(2 * most + 1).fill(-1)
  }

  /** Gives the word's id, or −1 for another length. */
  add(word: string): number {
    const { slots } = this
    const id = this.words.length
    if (!this.writeAscii(word, id) && !this.write(word, id)) return -1
    let slot = this.hashOf(id) % slots.length
    for (; slots[slot] >= 0; slot = (slot + 1) % slots.length)
      if (this.areAlike(slots[slot], id)) return slots[slot]
    this.words.push(word)
    return (slots[slot] = id)
  }

  private write(word: string, id: number): boolean {
    let at = id * this.length
    for (const character of hasMarks(word) ? spell(word) : word) {
      const tiles = this.tilesByCharacter.get(character) ?? this.learn(character)
      for (let index = 0; index < tiles.length; index++) this.tiles[at++] = tiles[index]
    }
    return at === (id + 1) * this.length
  }

  /** The quick way, for a word of characters that have all been seen. */
  private writeAscii(word: string, id: number): boolean {
    const { tiles, asciiTiles, length } = this
    if (word.length !== length) return false
    for (let place = 0; place < length; place++) {
      const code = word.charCodeAt(place)
      if (code >= ASCII || asciiTiles[code] < 0) return false
      tiles[id * length + place] = asciiTiles[code]
    }
    return true
  }

  private learn(character: string): number[] {
    const tiles = spell(character).map((name) => {
      if (!this.tileIds.has(name)) this.tileIds.set(name, this.tileNames.push(name) - 1)
      return this.tileIds.get(name) ?? UNKNOWN_TILE
    })
    if (character.length === 1 && character.charCodeAt(0) < ASCII)
      this.asciiTiles[character.charCodeAt(0)] = tiles[0]
    this.tilesByCharacter.set(character, tiles)
    return tiles
  }

  private hashOf(id: number): number {
    let hash = 0
    for (let at = id * this.length; at < (id + 1) * this.length; at++)
      hash = Math.imul(hash + this.tiles[at], 0x01000193)
    return scramble(hash) >>> 2
  }

  private areAlike(one: number, other: number): boolean {
    const { tiles, length } = this
    for (let place = 0; place < length; place++)
      if (tiles[one * length + place] !== tiles[other * length + place]) return false
    return true
  }
}

/** Words of one weight keep their order. */
function heaviestFirst({ secrets, weights }: Pool): readonly string[] {
  if (!weights) return secrets
  const byWeight: string[][] = []
  for (const word of secrets) (byWeight[WEIGHTS.everyday - (weights.get(word) ?? 1)] ??= []).push(word)
  return byWeight.flat()
}

function build(kind: Feedback['kind'], pool: Pool): EncodedPool {
  const more = pool.advisable === pool.secrets ? undefined : pool.advisable
  const most = pool.secrets.length + (more?.length ?? 0)
  const index = new WordIndex(spell(pool.secrets[0] ?? '').length, most)
  heaviestFirst(pool).forEach((word) => index.add(word))
  const { words, tiles, length, tileNames, tileIds } = index
  const [secretCount, advisable] = [words.length, new Uint8Array(most).fill(more ? 0 : 1)]
  more?.forEach((word) => (advisable[index.add(word)] = 1))
  const [coding, advisableCount] = [codingOf(kind, length), more?.length ?? secretCount]
  const [weights, isWeighed] = [new Uint16Array(words.length).fill(1), pool.weights !== undefined]
  if (isWeighed) words.forEach((word, id) => (weights[id] = pool.weights?.get(word) ?? 1))
  const named = { advisable, advisableCount }
  return { tiles, length, coding, words, tileNames, tileIds, secretCount, ...named, weights, isWeighed }
}

/** By the secrets, and then by the advisable words. An encoded pool lasts as long as its lists do. */
const built = new WeakMap<object, WeakMap<object, EncodedPool>>()

export function encodePool(kind: Feedback['kind'], pool: Pool): EncodedPool {
  const alike = built.get(pool.secrets) ?? new WeakMap<object, EncodedPool>()
  const known = alike.get(pool.advisable)
  const encoded =
    known?.coding.kind === kind && known.isWeighed === Boolean(pool.weights) ? known : build(kind, pool)
  built.set(pool.secrets, alike.set(pool.advisable, encoded))
  return encoded
}

export function tilesOf({ tiles, length }: EncodedPool, id: number): Int32Array {
  return tiles.subarray(id * length, (id + 1) * length)
}

/** Any word's tiles, whether it is listed or not. */
export function encodeWord({ tileIds }: EncodedPool, word: string): Int32Array {
  return new Int32Array(spell(word).map((name) => tileIds.get(name) ?? UNKNOWN_TILE))
}

/** A copy whose last word is `word`, which may not be named. */
export function withWord(pool: EncodedPool, word: string): EncodedPool {
  const { words, length } = pool
  const tiles = joined(pool.tiles.subarray(0, words.length * length), encodeWord(pool, word))
  const advisable = new Uint8Array(words.length + 1)
  advisable.set(pool.advisable.subarray(0, words.length))
  const weights = new Uint16Array(words.length + 1)
  weights.set(pool.weights)
  return { ...pool, tiles, words: [...words, word], advisable, weights }
}

export function massOf({ weights }: EncodedPool, ids: ArrayLike<number>): number {
  let mass = 0
  for (let at = 0; at < ids.length; at++) mass += weights[ids[at]]
  return mass
}

/** How well a player knows a word, on the scale of `WEIGHTS`. An unweighed list's own words are all everyday ones. */
export function standingOf({ isWeighed, weights, advisable }: EncodedPool, id: number): number {
  if (!advisable[id]) return 0
  return isWeighed ? weights[id] : WEIGHTS.everyday
}

const fingerprints = new WeakMap<EncodedPool, string>()

function sumOfHashes(pool: EncodedPool): number {
  const { tiles, length, secretCount, advisable, words, tileNames, weights } = pool
  const letters = tileNames.map((name) =>
    [...name].reduce((sum, part) => 31 * sum + (part.codePointAt(0) ?? 0), 0),
  )
  let sum = 0
  for (let id = 0; id < words.length; id++) {
    let hash = advisable[id] + (id < secretCount ? 2 * weights[id] : 0)
    for (let at = id * length; at < (id + 1) * length; at++) hash = scramble(hash + letters[tiles[at]])
    sum += hash
  }
  return sum
}

/** Changes with any word or weight of the pool, but not with their order. */
export function fingerprintOf(pool: EncodedPool): string {
  const print = fingerprints.get(pool) ?? `${pool.secretCount}-${sumOfHashes(pool).toString(36)}`
  fingerprints.set(pool, print)
  return print
}

/** Like `ids.filter`, which is several times slower and, for a long list, far heavier. */
export function select(ids: Int32Array, keeps: (id: number) => boolean): Int32Array {
  const kept = new Int32Array(ids.length)
  let count = 0
  for (let at = 0; at < ids.length; at++) if (keeps(ids[at])) kept[count++] = ids[at]
  return count > ids.length / 2 ? kept.subarray(0, count) : kept.slice(0, count)
}

export function range(from: number, to: number): Int32Array {
  const ids = new Int32Array(to - from)
  for (let at = 0; at < ids.length; at++) ids[at] = from + at
  return ids
}

export function joined(first: Int32Array, second: Int32Array): Int32Array {
  const ids = new Int32Array(first.length + second.length)
  ids.set(first)
  ids.set(second, first.length)
  return ids
}

/** One id from each of `count` even stretches, always the same one. */
export function sampleOf(ids: Int32Array, count: number): Int32Array {
  if (ids.length <= count) return ids
  const edge = (stretch: number): number => Math.floor((stretch * ids.length) / count)
  return range(0, count).map((at) => ids[edge(at) + (scramble(at + 1) % (edge(at + 1) - edge(at)))])
}

/** `some` are among `ids`, in the same order. */
export function without(ids: Int32Array, some: Int32Array): Int32Array {
  let next = 0
  return select(ids, (id) => {
    const found = next < some.length && id === some[next]
    if (found) next++
    return !found
  })
}

export function areEqual(first: Int32Array, second: Int32Array): boolean {
  return first.length === second.length && first.every((id, at) => id === second[at])
}
