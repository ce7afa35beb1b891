import type { Clue, Feedback } from '../../clues/marks'
import type { Rules } from '../../games'

/** All that an argument may use. It holds no secret. */
export interface Evidence {
  rules: Rules
  clues: readonly Clue[]
  /** What could be the secret before any clue, likeliest first. */
  secrets: readonly string[]
  /** Whether these are words that may be counted, but not named. */
  unvetted?: boolean
}

/** Places count from 1. */
export type TileFact =
  { tile: string; is: 'in' | 'out' } | { tile: string; is: 'at' | 'notAt'; place: number }

/** So many of the tiles are in. */
export interface GroupFact {
  is: 'among'
  tiles: string[]
  count: number
  orMore?: true
}

export type Fact = TileFact | GroupFact

/** An argument that people use on paper. A hit is a strike or a ball. */
type PaperArgument =
  | { code: 'marked'; guess: string }
  | { code: 'hitsFound' | 'hitsNeeded'; guess: string; hits: number }
  | { code: 'strikesFound' | 'strikesNeeded'; guess: string; strikes: number }
  | { code: 'groups'; guesses: string[]; hits: number }
  | { code: 'atMost'; guesses: string[]; hits: number }
  | { code: 'overlap'; guesses: string[]; hits: number; length: number }
  | { code: 'hitsDiffer'; from: string; to: string; dropped: string[]; added: string[]; rise: number }
  | { code: 'strikesDiffer'; from: string; to: string; rise: number }
  | { code: 'strikesSame'; from: string; to: string; place: number }
  | { code: 'againstGroup'; guess: string; hits: number }
  | { code: 'swap'; from: string; to: string; moved: string[]; strikes: number }
  | { code: 'noBalls'; guess: string }
  | { code: 'twoPlaces'; guesses: string[]; tile: string }
  | { code: 'neitherHit'; ballFree: string; strikeFree: string; tiles: string[] }
  | { code: 'onlyPlace'; tile: string }
  | { code: 'onlyTile'; place: number }
  | { code: 'allFound' | 'onlyTilesLeft'; length: number }

/** What is said where no short argument exists. Rows count from 1. */
type Observation =
  | { code: 'allFit'; count: number; examples: string[]; kind: Feedback['kind'] }
  | { code: 'onlyFit'; secret?: string }
  | { code: 'elimination'; secret: string; others: { secret: string; row: number }[] }
  | { code: 'breaks'; secret: string; clue: Clue; instead: Feedback }
  | { code: 'tryTile'; tile: string; place?: number; having: number; count: number }
  | { code: 'anyOpening' }

export type Argument = PaperArgument | Observation

export interface Reason {
  /** What follows. */
  facts: Fact[]
  argument: Argument
  /** What the argument takes from the board, or from what was said before. */
  given: Fact[]
  /** The clues that it rests on, from 1. */
  rows: number[]
}

export const isIn = (tile: string): TileFact => ({ tile, is: 'in' })
export const isOut = (tile: string): TileFact => ({ tile, is: 'out' })
export const isAt = (tile: string, place: number): TileFact => ({ tile, is: 'at', place })
export const isNotAt = (tile: string, place: number): TileFact => ({ tile, is: 'notAt', place })

function groupHolds({ tiles, count, orMore }: GroupFact, secret: readonly string[]): boolean {
  const found = tiles.filter((tile) => secret.includes(tile)).length
  return orMore ? found >= count : found === count
}

/** Whether the fact is true of a secret with these tiles. */
export function holds(fact: Fact, tiles: readonly string[]): boolean {
  if (fact.is === 'among') return groupHolds(fact, tiles)
  if ('place' in fact) return (tiles[fact.place - 1] === fact.tile) === (fact.is === 'at')
  return tiles.includes(fact.tile) === (fact.is === 'in')
}

/** Equal facts have equal keys. */
export function factKey(fact: Fact): string {
  if (fact.is === 'among')
    return `${fact.count}${fact.orMore ? '+' : ''} of ${[...fact.tiles].sort().join('')}`
  return `${fact.tile} ${fact.is} ${'place' in fact ? fact.place : ''}`
}

export function distinctFacts<Some extends Fact>(facts: readonly Some[]): Some[] {
  return [...new Map(facts.map((fact) => [factKey(fact), fact])).values()]
}

export function sortedRows(rows: readonly number[]): number[] {
  return [...new Set(rows)].sort((a, b) => a - b)
}
