import { baseball } from './baseball/game'
import type { Game } from './contract'
import type { Clue } from '../clues/marks'
import { notation, score } from '../clues/scorer'
import { word } from './word/game'
import type { BaseballRules } from './baseball/rules'
import type { WordRules } from './word/rules'

export const GAME_NAMES = ['baseball', 'word'] as const
export type GameName = (typeof GAME_NAMES)[number]
export type Rules = BaseballRules | WordRules

export function seriesOf(rules: Rules): string {
  if (rules.game === 'word') return `word:${rules.list}`
  return `baseball:${rules.digits}:${rules.zero ? 0 : 1}:${rules.innings ?? 0}`
}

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
