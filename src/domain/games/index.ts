import { secretsIn } from '../clues/boards'
import { feedbackOf, notation, score, type Clue } from '../clues/marks'
import type { Game, Variant } from './contract'
import * as GAMES from './registry'

export type GameName = keyof typeof GAMES
export type RulesOf<Name extends GameName> = (typeof GAMES)[Name]['defaults']
export type Rules = RulesOf<GameName>

export const GAME_NAMES = Object.keys(GAMES).sort() as GameName[]

export function gameOf({ game }: { game: GameName }): Game<Rules> {
  return GAMES[game]
}

export function seriesOf(rules: Rules): string {
  return gameOf(rules).series(rules)
}

export function limitOf(rules: Rules): number | null {
  return gameOf(rules).limit(rules)
}

export function variantOf(rules: Rules): Variant<Rules> {
  return gameOf(rules).variant?.(rules) ?? { boards: 1, dodges: false, plain: rules }
}

/** Whether there is one secret that stays, as duels, drills and kept games need. */
export function isPlain(rules: Rules): boolean {
  const { boards, dodges } = variantOf(rules)
  return boards === 1 && !dodges
}

export function clueFor(rules: Rules, secret: string, guess: string): Clue {
  const marks = secretsIn(secret).flatMap((one) => score(one, guess))
  return { guess, feedback: feedbackOf(gameOf(rules).feedback, marks) }
}

/** Whether `secret` would have given every one of the clues. */
export function fits(rules: Rules, secret: string, clues: readonly Clue[]): boolean {
  return clues.every(
    ({ guess, feedback }) => notation(clueFor(rules, secret, guess).feedback) === notation(feedback),
  )
}
