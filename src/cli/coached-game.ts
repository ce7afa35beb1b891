import { gameOf, type GameName, type Rules } from '../domain/games'
import type { Stock } from '../domain/games/contract'
import { tidyFor } from '../domain/lists/word-list'
import type { Messages } from '../messages'
import { loadMessages } from '../messages/language'
import { orFail } from './terminal'
import { GAMES } from './games'
import type { Spoken } from './options'

export type GameFlags = Spoken & { json?: boolean }

/** The game that a command's flags describe. */
export interface CoachedGame {
  rules: Rules
  stock: Stock
  messages: Messages
}

export async function coachedGame(game: GameName, flags: GameFlags, resources: string): Promise<CoachedGame> {
  const messages = await loadMessages(flags.lang)
  return { ...(await GAMES[game].setUp(flags, resources, messages)), messages }
}

/** A guess of the game's shape. Another game's list may accept what ours doesn't. */
export function readGuess({ rules, stock, messages }: CoachedGame, text: string): string {
  return orFail(gameOf(rules).read(rules, tidyFor(stock, text), stock.answers[0]), messages, text)
}
