import { gameOf, type GameName, type Rules } from '../domain/games'
import { numberStock } from '../domain/games/baseball/numbers'
import type { Stock } from '../domain/games/contract'
import { tidyFor, wordStock } from '../domain/lists/word-list'
import { MESSAGES, type Messages } from '../messages'
import { orFail } from './failure'
import type { BaseballFlags, Spoken, WordFlags } from './options'
import { baseballRules, wordSetup } from './setup'

export type GameFlags = BaseballFlags & WordFlags & Spoken & { json?: boolean }

/** The game that a command's flags describe. */
export interface CoachedGame {
  rules: Rules
  stock: Stock
  messages: Messages
}

export async function coachedGame(game: GameName, flags: GameFlags, resources: string): Promise<CoachedGame> {
  const messages = MESSAGES[flags.lang]
  if (game === 'baseball')
    return { rules: baseballRules(flags), stock: numberStock(baseballRules(flags)), messages }
  const { rules, list } = await wordSetup(flags, resources, messages)
  return { rules, stock: wordStock(list), messages }
}

/** A guess of the game's shape. Another game's list may accept what ours doesn't. */
export function readGuess({ rules, stock, messages }: CoachedGame, text: string): string {
  return orFail(gameOf(rules).read(rules, tidyFor(stock, text), stock.answers[0]), messages, text)
}
