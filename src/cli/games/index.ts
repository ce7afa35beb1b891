import type { Command } from 'commander'
import type { GameName, Rules } from '../../domain/games'
import type { Stock } from '../../domain/games/contract'
import type { Messages } from '../../messages'
import * as REGISTRY from './registry'

/** A game in the terminal. All but its flags is loaded only when a command runs. */
export interface TerminalGame<Flags = object> {
  withRuleFlags(command: Command): Command
  /** Those of its variants that `review` takes too. */
  withReviewFlags?(command: Command): Command
  /** Makes `command` play the game. */
  addPlay(command: Command, resources: string): Command
  /** What its help says after the rules. */
  moreHelp(messages: Messages): string[]
  exampleClue: string
  /** Whether it has a list, to which `--guesses` can add. */
  listed?: boolean
  setUp(flags: Flags, resources: string, messages: Messages): Promise<{ rules: Rules; stock: Stock }>
}

export const GAMES: Record<GameName, TerminalGame> = REGISTRY
export const GAME_NAMES = Object.keys(GAMES).sort() as GameName[]
