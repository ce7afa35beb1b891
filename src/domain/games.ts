import { baseball } from './baseball/game'
import type { Game } from './game'
import type { Clue } from './marks'
import type { GameName, Rules } from './rules'
import { notation, score } from './scorer'
import { word } from './word/game'

const GAMES: { [Name in GameName]: Game<Extract<Rules, { game: Name }>> } = { baseball, word }

export function gameOf(rules: Rules): Game<Rules> {
  return GAMES[rules.game]
}

export function clueFor(rules: Rules, secret: string, guess: string): Clue {
  return { guess, feedback: gameOf(rules).feedback(score(secret, guess)) }
}

/** Whether `secret` would have given every one of the clues. */
export function fits(rules: Rules, secret: string, clues: readonly Clue[]): boolean {
  return clues.every(
    ({ guess, feedback }) => notation(clueFor(rules, secret, guess).feedback) === notation(feedback),
  )
}
