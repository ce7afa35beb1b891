import { secretsIn } from '../clues/boards'
import type { Clue, Count } from '../clues/marks'
import { keyOf, spell } from '../clues/spelling'
import { clueFor, limitOf, type Rules } from '../games'

/** A player's notes. Each string is a set of digits; `notAt` and `at` have one for each place. */
export interface Notes {
  in: string
  out: string
  notAt: string[]
  at?: string[]
}

/** One side's search for one secret. A play is one half, and a duel is two. */
export interface Half {
  /** Missing if it is only in the other side's head. */
  secret?: string
  guesses: string[]
  /** What the computer was told. The last is missing while the player has yet to give it. */
  answers?: Count[]
  gaveUp?: boolean
  notes?: Notes
}

/** The guesses that have had their feedback. */
export function cluesIn(rules: Rules, { secret = '', guesses, answers }: Half): Clue[] {
  if (!answers) return guesses.map((guess) => clueFor(rules, secret, guess))
  return answers.map((answer, turn) => ({ guess: guesses[turn], feedback: { kind: 'count', ...answer } }))
}

export function turnsIn({ guesses, answers }: Half): number {
  return (answers ?? guesses).length
}

/** With several boards, whether all are solved by then. */
export function isSolvedAt({ secret = '', guesses, answers }: Half, turn: number): boolean {
  if (guesses[turn] === undefined) return false
  if (answers) return answers[turn]?.strikes === spell(guesses[turn]).length
  const secrets = secretsIn(secret)
  const made = guesses.slice(secrets.length > 1 ? 0 : turn, turn + 1).map(keyOf)
  return secrets.every((one) => made.includes(keyOf(one)))
}

export function isSolved(half: Half): boolean {
  return isSolvedAt(half, turnsIn(half) - 1)
}

export function isOutOfTurns(rules: Rules, half: Half): boolean {
  return turnsIn(half) >= (limitOf(rules) ?? Infinity)
}
