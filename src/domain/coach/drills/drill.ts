import type { Clue } from '../../clues/marks'
import { spell } from '../../clues/spelling'
import { clueFor, gameOf, limitOf, type Rules } from '../../games'
import type { Evidence } from '../reasons'
import type { Pool, Position } from '../types'

/** From the easiest to the hardest. */
export const DRILL_KINDS = ['deduce', 'finish', 'probe'] as const
export type DrillKind = (typeof DRILL_KINDS)[number]

export const DRILLS_A_GAME = 3

/** A position and a question about it. The secret serves to give the guesses their feedback. */
export interface Drill {
  kind: DrillKind
  rules: Rules
  secret: string
  guesses: string[]
  /** What a `deduce` drill asks about. */
  tile?: string
}

export type Played = Pick<Drill, 'rules' | 'secret' | 'guesses'>

export function cluesOf({ rules, secret, guesses }: Played): Clue[] {
  return guesses.map((guess) => clueFor(rules, secret, guess))
}

export function positionOf(played: Played, pool: Pool): Position {
  return { rules: played.rules, pool, clues: cluesOf(played) }
}

export function evidenceOf(played: Played, pool: Pool): Evidence {
  return { rules: played.rules, secrets: pool.secrets, clues: cluesOf(played) }
}

/** Whether a drill that came from outside can be replayed. */
export function isWellFormed({ kind, rules, secret, guesses, tile }: Drill): boolean {
  const isRead = (word: string): boolean => gameOf(rules).read(rules, word, secret).ok
  return [secret, ...guesses].every(isRead) && (kind !== 'deduce' || tile !== undefined)
}

export function turnsLeft({ rules, guesses }: Played): number | null {
  const limit = limitOf(rules)
  return limit === null ? null : limit - guesses.length
}

/** What a `deduce` drill can be answered with. Marks have shown already that its tile is in. */
export function choicesOf({ rules, secret }: Drill): string[] {
  const places = spell(secret).map((_, index) => String(index + 1))
  return gameOf(rules).feedback === 'marks' ? places : ['out', 'in', ...places]
}
