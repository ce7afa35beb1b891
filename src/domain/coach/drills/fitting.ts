import type { Clue } from '../../clues/marks'
import { gameOf } from '../../games'
import { lineOf } from '../book'
import { encodePool, range, select, type EncodedPool } from '../position/pool'
import { givesClue, scoredOf } from '../position/situation'
import type { Pool } from '../types'
import { cluesOf, type Played } from './drill'

/* A drill is picked from thousands of positions, each a row longer than the last, so each starts from what that left. */

/** For each number of rows, the latest position that had so many. */
const latest = new WeakMap<EncodedPool, { line: string; ids: Int32Array }[]>()

function fittingIds(pool: EncodedPool, clues: readonly Clue[]): Int32Array {
  if (clues.length === 0) return range(0, pool.secretCount)
  const [known, line] = [latest.get(pool) ?? [], lineOf(clues)]
  if (known[clues.length]?.line === line) return known[clues.length].ids
  latest.set(pool, known)
  const last = scoredOf(pool, clues[clues.length - 1])
  const ids = select(fittingIds(pool, clues.slice(0, -1)), (id) => givesClue(pool, id, last))
  known[clues.length] = { line, ids }
  return ids
}

/** The familiar words that fit, likeliest first. */
export function fittingWords(played: Played, words: Pool): string[] {
  const pool = encodePool(gameOf(played.rules).feedback, words)
  return Array.from(fittingIds(pool, cluesOf(played)), (id) => pool.words[id])
}
