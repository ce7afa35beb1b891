import { readFileSync } from 'node:fs'
import { fileURLToPath } from 'node:url'
import type { Pool, Position } from '../../src/domain/coach/reports'
import { BUNDLED_LISTS, type BundledList } from '../../src/domain/lists/bundled'
import { STRICTNESSES, type Strictness } from '../../src/domain/clues/strictness'
import { DIGIT_COUNTS } from '../../src/domain/games/baseball/rules'

export type Game = Omit<Position, 'clues'>

export function readWords(path: string): string[] {
  return readFileSync(path, 'utf8').trim().split(/\s+/)
}

export function bundledWords(list: BundledList, file: 'answers' | 'guesses'): string[] {
  return readWords(fileURLToPath(new URL(`../../resources/words/${list}/${file}.txt`, import.meta.url)))
}

export function wordGame(list: string, strictness: Strictness, pool: Pool): Game {
  return { rules: { game: 'word', list, strictness }, pool }
}

export function bundledGames(list: BundledList): Game[] {
  const answers = bundledWords(list, 'answers')
  return STRICTNESSES.map((strictness) =>
    wordGame(list, strictness, { secrets: answers, advisable: answers }),
  )
}

/** Nine innings share the book of the game with no limit, whose strategy ends sooner. */
export function bookedGames(): Game[] {
  const baseball = DIGIT_COUNTS.flatMap((digits) =>
    [false, true].map((zero): Game => ({ rules: { game: 'baseball', digits, zero, innings: null } })),
  )
  return [...baseball, ...BUNDLED_LISTS.flatMap(bundledGames)]
}
