import { fileURLToPath } from 'node:url'
import type { Clue } from '../domain/clues/marks'
import type { Strictness } from '../domain/clues/strictness'
import { poolOf, type Position, type Setting } from '../domain/coach'
import { clueFor, type Rules } from '../domain/games'
import type { Stock } from '../domain/games/contract'
import type { WordRules } from '../domain/games/word/rules'
import type { Result } from '../domain/result'
import { scramble } from '../domain/scramble'
import { WordLists } from '../services/word-lists'

const wordLists = new WordLists(fileURLToPath(new URL('../../resources', import.meta.url)))

export function bundledStock(rules: Rules): Stock {
  const stock = wordLists.stock(rules)
  if (!stock) throw new Error(`Nothing is bundled for ${JSON.stringify(rules)}`)
  return stock
}

/** The coach's setting in the app. */
export function settingOf(rules: Rules): Setting {
  return { rules, pool: poolOf(bundledStock(rules)) }
}

export function wordRules(list: string, strictness: Strictness = 'normal'): WordRules {
  return { game: 'word', list, strictness }
}

/** `probes` may be advised, and `rare` words are only accepted. */
export function listOf(
  secrets: string[],
  {
    probes = [],
    rare = [],
    strictness,
  }: { probes?: string[]; rare?: string[]; strictness?: Strictness } = {},
): Setting {
  const advisable = [...secrets, ...probes]
  return {
    rules: wordRules('own', strictness),
    pool: { secrets, advisable, accepted: [...advisable, ...rare] },
  }
}

export function cluesAgainst({ rules }: Setting, secret: string, guesses: readonly string[]): Clue[] {
  return guesses.map((guess) => clueFor(rules, secret, guess))
}

export function positionAfter(setting: Setting, secret: string, guesses: readonly string[]): Position {
  return { ...setting, clues: cluesAgainst(setting, secret, guesses) }
}

/** Words of the first `letters` characters from `first` on, always the same ones. */
export function madeUpWords(size: number, length: number, letters: number, first = 0x61): string[] {
  const letter = (seed: number): string => String.fromCodePoint(first + (scramble(seed + 1) % letters))
  const word = (index: number): string =>
    Array.from({ length }, (_, place) => letter(index * length + place)).join('')
  return [...new Set(Array.from({ length: size }, (_, index) => word(index)))]
}

/** Every row of `length` of these tiles, with repeats. */
export function everyRow(tiles: string, length: number): string[] {
  return length === 0
    ? ['']
    : everyRow(tiles, length - 1).flatMap((start) => [...tiles].map((tile) => start + tile))
}

export function valueOf<Value>(result: Result<Value, { code: string }>): Value {
  if (!result.ok) throw new Error(`Refused: ${result.refusal.code}`)
  return result.value
}
