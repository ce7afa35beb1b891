import { createHash } from 'node:crypto'
import { keyOf } from '../../src/domain/clues/spelling'
import type { Zipf } from './sources'
import type { Rarity } from './weights'

/** Changing this changes everybody's daily word. */
const SEED = 'full-count'

interface Words {
  answers: string[]
  guesses: string[]
}

/** The coach's words, to which the answers are added, and what orders and weighs them. */
interface Familiar {
  words: string[]
  zipf: Zipf
  rarity: Rarity
}

function distinct(words: string[]): string[] {
  const byKey = new Map<string, string>()
  for (const word of words) if (!byKey.has(keyOf(word))) byKey.set(keyOf(word), word)
  return [...byKey.values()]
}

/** Ordered by a hash, so the order depends on no generator's version and not on the input's order. */
function shuffled(words: string[]): string[] {
  const hashed = words.map(
    (word) => `${createHash('sha256').update(`${SEED}:${word}`).digest('hex')} ${word}`,
  )
  return hashed.sort().map((line) => line.slice(line.indexOf(' ') + 1))
}

function replaced(answers: string[], [old = '', next = '']: string[], guesses: string[]): string[] {
  if (!answers.includes(old)) throw new Error(`Cannot replace "${old}": it is not an answer.`)
  if (!guesses.includes(next)) throw new Error(`Cannot use "${next}": it is not a guess.`)
  if (answers.map(keyOf).includes(keyOf(next))) throw new Error(`Cannot use "${next}": it is an answer.`)
  return answers.map((answer) => (answer === old ? next : answer))
}

/** Puts a list in its final order. Replacements come after the shuffle, so no other day moves. */
export function arrange(list: Words, replacements: string[][]): Words {
  const answers = replacements.reduce(
    (current, replacement) => replaced(current, replacement, list.guesses),
    shuffled(distinct(list.answers)),
  )
  return { answers, guesses: distinct([...answers, ...list.guesses]).sort() }
}

/** The answers and the other familiar words: the least rare first, then the most frequent, then by spelling. */
export function likeliestFirst(list: Words, { words: familiar, zipf, rarity }: Familiar): string[] {
  const guesses = new Set(list.guesses)
  const words = distinct([...list.answers, ...familiar])
  const refused = words.filter((word) => !guesses.has(word))
  if (refused.length > 0) throw new Error(`Familiar, but not a guess: ${refused.join(' ')}`)
  return words.sort().sort((a, b) => rarity(a) - rarity(b) || zipf(b) - zipf(a))
}

/** What a bundled list is made from. The order of its words doesn't matter. */
export interface Recipe extends Words {
  familiar: Familiar
  /** The lines of definitions.tsv, given the final answers and familiar words. */
  define?: (answers: string[], familiar: string[]) => string[]
}
