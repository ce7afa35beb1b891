import { notation, type Clue } from '../../clues/marks'
import { spell } from '../../clues/spelling'
import { fits } from '../../games'
import { factKey, holds, type Evidence, type Fact } from './reason'

/** Some of the secrets: bit `n` stands for the secret at index `n`. */
export type Subset = bigint

/** What the possible secrets have in common. */
export interface Shape {
  length: number
  /** From 1. */
  places: number[]
  alphabet: string[]
  /** Whether a secret may hold a tile twice. */
  repeats: boolean
}

interface Index extends Shape {
  spelled: string[][]
  subsets: Map<string, Subset>
}

const MOST_SUBSETS_KEPT = 1000
const indexes = new WeakMap<readonly string[], Index>()

function newIndex(secrets: readonly string[]): Index {
  const spelled = secrets.map(spell)
  const places = (spelled[0] ?? []).map((_, index) => index + 1)
  const alphabet = [...new Set(spelled.flat())].sort()
  const repeats = spelled.some((tiles) => new Set(tiles).size < tiles.length)
  return { length: places.length, places, alphabet, repeats, spelled, subsets: new Map() }
}

function indexOf({ secrets }: Evidence): Index {
  if (!indexes.has(secrets)) indexes.set(secrets, newIndex(secrets))
  return indexes.get(secrets)!
}

export const shapeOf: (evidence: Evidence) => Shape = indexOf

function subset(evidence: Evidence, key: string, has: (tiles: string[], index: number) => boolean): Subset {
  const { spelled, subsets } = indexOf(evidence)
  if (subsets.has(key)) return subsets.get(key)!
  if (subsets.size >= MOST_SUBSETS_KEPT) subsets.clear()
  const bits = spelled.map((tiles, index) => (has(tiles, index) ? 1 : 0)).reverse()
  return subsets.set(key, BigInt(`0b0${bits.join('')}`)).get(key)!
}

export function everySecret({ secrets }: Evidence): Subset {
  return (1n << BigInt(secrets.length)) - 1n
}

export function fittingClue(evidence: Evidence, clue: Clue): Subset {
  const key = `${clue.guess}=${notation(clue.feedback)}`
  return subset(evidence, key, (_, index) => fits(evidence.rules, evidence.secrets[index], [clue]))
}

/** The secrets that fit these rows, or all of them. */
export function fittingRows(evidence: Evidence, rows?: readonly number[]): Subset {
  const clues = rows?.map((row) => evidence.clues[row - 1]) ?? evidence.clues
  return clues.reduce((left, clue) => left & fittingClue(evidence, clue), everySecret(evidence))
}

export function agreeing(evidence: Evidence, facts: readonly Fact[]): Subset {
  const agreeingWith = (fact: Fact): Subset => subset(evidence, factKey(fact), (tiles) => holds(fact, tiles))
  return facts.reduce((left, fact) => left & agreeingWith(fact), everySecret(evidence))
}

/** Likeliest first. */
export function membersOf({ secrets }: Evidence, some: Subset): string[] {
  const bits = some.toString(2)
  return secrets.filter((_, index) => bits[bits.length - 1 - index] === '1')
}
