import type { GameName, Rules } from '../../domain/games'
import { on } from '../bridge'
import { Board } from '../play/board.svelte'
import type { GameScreens } from './contract'
import * as REGISTRY from './registry'

export const GAMES: Record<GameName, GameScreens> = REGISTRY
export const GAME_NAMES = Object.keys(GAMES).sort() as GameName[]

export const boards = Object.fromEntries(
  GAME_NAMES.map((game) => [game, new Board(game, GAMES[game])]),
) as Record<GameName, Board>

on('changed', () => GAME_NAMES.forEach((game) => boards[game].refresh()))

/** The dailies that can be followed. */
export function offeredDailies(): Rules[] {
  return GAME_NAMES.flatMap((game) => GAMES[game].dailies())
}
