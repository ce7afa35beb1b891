import type { ListView } from '../bridge/calls/lists'
import type { PlayView } from '../bridge/calls/play'
import { hasDotlessI, isMark } from '../domain/clues/spelling'
import type { Fact, GroupFact } from '../domain/coach/reasons/reason'

/** A sentence for every code of `Coded`. Leaving one out is a type error. */
export type Wording<Coded extends { code: string }> = {
  [Code in Coded['code']]: string | ((coded: Coded & { code: Code }) => string)
}

export function worded<Coded extends { code: string }>(wording: Wording<Coded>): (coded: Coded) => string {
  return (coded) => {
    const entry = wording[coded.code as Coded['code']]
    return typeof entry === 'string' ? entry : entry(coded)
  }
}

/** Unicode gives Georgian capitals that nobody writes. */
const GEORGIAN = /\p{sc=Georgian}/u

function capital(letter: string): string {
  const upper = letter.toUpperCase()
  return upper.toLowerCase() === letter && !GEORGIAN.test(letter) ? upper : letter
}

/** Tiles are shown as capitals, unless the capital is another letter's too, as with ß. A lone mark sits on a ring. */
export function capitals(word: string, language?: string): string {
  if (isMark(word)) return `◌${word}`
  const dotted = hasDotlessI(language) ? word.replaceAll('i', 'İ').replaceAll('ı', 'I') : word
  return [...dotted].map(capital).join('')
}

/** Those that have something to say. */
export function sentences(...parts: (string | 0 | false | undefined)[]): string {
  return parts.filter(Boolean).join(' ')
}

/** Both languages group digits alike, and `Intl` is slow to start. */
export function grouped(count: number): string {
  return String(count).replace(/\B(?=(\d{3})+$)/g, ',')
}

/** What a terminal would obey instead of showing: controls, and the marks that reorder or break a line. */
const UNPRINTABLE = /[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu

/** The escapes are JSON's, so JSON keeps its meaning. Line breaks are escaped too, unless they are `kept`. */
export function printable(text: string, kept = ''): string {
  const escaped = (unit: string): string => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`
  return text.replace(UNPRINTABLE, (unit) => (kept.includes(unit) ? unit : escaped(unit)))
}

/** What shared code may ask of any game's text. A game's own screens add what else they need. */
export interface GameText<R> {
  name: string
  /** Names a series, so it leaves the strictness out. */
  series(rules: R, lists: readonly ListView[]): string
  /** The goal and how to begin, for an empty board. */
  goal(view: Pick<PlayView, 'length' | 'keys'> & { rules: R }): string
  /** The goal, at the start of a guided game. */
  lessonGoal(rules: R): string
  howToPlay: string[]
  /** What its card for working things out is called. */
  notes: string
}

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
