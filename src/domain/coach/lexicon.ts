import { numbersOf } from '../games/baseball/numbers'
import type { Rules } from '../games'
import { scramble } from '../scramble'
import { spell } from '../clues/spelling'
import { codingOf, type Coding } from './kernel'
import type { Pool } from './reports'

/** A tile that no word of the lexicon has. */
const UNKNOWN_TILE = -1

/** A game's words as numbers. A word's id is its index, and the secrets come first. */
export class Lexicon {
  readonly words: string[] = []
  /** The tile ids of all the words, end to end. */
  readonly tiles: Int32Array
  readonly tileNames: string[] = []
  readonly length: number
  readonly coding: Coding
  readonly secretCount: number
  /** 1 for each word that the coach may advise. */
  readonly advisable: Uint8Array
  private readonly tilesByCharacter = new Map<string, number[]>()
  private readonly tileIds = new Map<string, number>()

  constructor(game: Rules['game'], { secrets, advisable }: Pool) {
    const most = secrets.length + (advisable === secrets ? 0 : advisable.length)
    this.length = spell(secrets[0] ?? '').length
    this.coding = codingOf(game, this.length)
    this.tiles = new Int32Array((most + 1) * this.length)
    this.advisable = new Uint8Array(most).fill(advisable === secrets ? 1 : 0)
    const slots = new Int32Array(2 * most + 1).fill(-1)
    for (const word of secrets) this.add(word, slots)
    this.secretCount = this.words.length
    if (advisable !== secrets) for (const word of advisable) this.advisable[this.add(word, slots)] = 1
  }

  tilesOf(id: number): Int32Array {
    return this.tiles.subarray(id * this.length, (id + 1) * this.length)
  }

  /** Any word's tiles, whether it is listed or not. */
  encode(word: string): Int32Array {
    return Int32Array.from(spell(word), (name) => this.tileIds.get(name) ?? UNKNOWN_TILE)
  }

  /** Gives the word's id, or −1 for another length. A set of strings would be too heavy for a long list. */
  private add(word: string, slots: Int32Array): number {
    const id = this.words.length
    if (!this.write(word, id)) return -1
    let slot = this.hashOf(id) % slots.length
    for (; slots[slot] >= 0; slot = (slot + 1) % slots.length)
      if (this.areAlike(slots[slot], id)) return slots[slot]
    this.words.push(word)
    return (slots[slot] = id)
  }

  private write(word: string, id: number): boolean {
    let at = id * this.length
    for (const character of word) {
      const tiles = this.tilesByCharacter.get(character) ?? this.learn(character)
      for (let index = 0; index < tiles.length; index++) this.tiles[at++] = tiles[index]
    }
    return at === (id + 1) * this.length
  }

  private learn(character: string): number[] {
    const tiles = spell(character).map((name) => {
      if (!this.tileIds.has(name)) this.tileIds.set(name, this.tileNames.push(name) - 1)
      return this.tileIds.get(name) ?? UNKNOWN_TILE
    })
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

const NO_WORDS: Pool = { secrets: [], advisable: [] }

/** Beside the latest lexicon, a few small ones are kept. */
const KEPT = { lexicons: 4, words: 100_000 }

/** The latest first. */
let recent: { secrets: unknown; advisable: unknown; lexicon: Lexicon }[] = []

function build(rules: Rules, pool: Pool): Lexicon {
  if (rules.game === 'word') return new Lexicon('word', pool)
  const numbers = numbersOf(rules)
  return new Lexicon('baseball', { secrets: numbers, advisable: numbers })
}

/** A pool is known again by the identity of its arrays. */
export function lexiconOf(rules: Rules, pool: Pool = NO_WORDS): Lexicon {
  const { secrets, advisable } =
    rules.game === 'word' ? pool : { secrets: rules.digits, advisable: rules.zero }
  const known = recent.find((entry) => entry.secrets === secrets && entry.advisable === advisable)
  const latest = known ?? { secrets, advisable, lexicon: build(rules, pool) }
  const others = recent.filter((entry) => entry !== latest && entry.lexicon.words.length <= KEPT.words)
  recent = [latest, ...others].slice(0, KEPT.lexicons)
  return latest.lexicon
}
