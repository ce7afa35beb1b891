import { asOneSecret, secretsIn } from '../domain/clues/boards'
import { gameOf, variantOf, type Rules } from '../domain/games'
import type { Stock } from '../domain/games/contract'
import { tidyFor } from '../domain/lists/word-list'
import type { Messages } from '../messages'
import { loadMessages } from '../messages/language'
import { orFail } from './terminal'
import type { TerminalGame } from './games'
import type { Spoken } from './options'

export type GameFlags = Spoken & { json?: boolean }

/** The game that a command's flags describe. */
export interface CoachedGame {
  rules: Rules
  stock: Stock
  messages: Messages
}

export async function coachedGame(
  game: TerminalGame,
  flags: GameFlags,
  resources: string,
): Promise<CoachedGame> {
  const messages = await loadMessages(flags.lang)
  return { ...(await game.setUp(flags, resources, messages)), messages }
}

/** A guess of the game's shape. Another game's list may accept what ours doesn't. */
export function readGuess({ rules, stock, messages }: CoachedGame, text: string): string {
  return orFail(gameOf(rules).read(rules, tidyFor(stock, text), stock.answers[0]), messages, text)
}

/** A word for each board, as the list spells it if it has it. */
export function readSecret({ rules, stock, messages }: CoachedGame, text: string, status?: number): string {
  const read = (one: string, like?: string): string =>
    orFail(gameOf(rules).read(rules, tidyFor(stock, one), like), messages, text, status)
  const words = variantOf(rules).boards > 1 ? secretsIn(read(text)) : [text]
  return asOneSecret(
    words.map((word) => read(word, stock.answers[0])).map((word) => stock.lookUp(word) ?? word),
  )
}
