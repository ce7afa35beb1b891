import type { Clue, Feedback, Mark } from '../clues/marks'
import type { BrokenClue, ShapeRefusal } from '../play/refusal'
import type { Result } from '../result'
import type { Rules } from '.'

/** All that differs between the games. The play loop, the log and the statistics are shared. */
export interface Game<R extends Rules> {
  /** Turns text into a guess at `secret`, or without one, into a secret. */
  read(rules: R, text: string, secret?: string): Result<string, ShapeRefusal>
  feedback(marks: Mark[]): Feedback
  /** The most guesses that a play may take, if there is a limit. */
  limit(rules: R): number | null
  /** The clue that `guess` ignores although the rules bind the player to it. */
  brokenClue(rules: R, clues: readonly Clue[], guess: string): BrokenClue | undefined
}

/** The secrets of a series, and the guesses that it accepts. */
export interface Stock {
  answers: readonly string[]
  /** The dailies in order, if the series has any. */
  dailies: readonly string[] | null
  /** How the list spells `guess`, if it accepts it. */
  lookUp(guess: string): string | undefined
}
