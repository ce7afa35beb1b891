import type { GameName } from '../../domain/games'
import { Board } from '../play/board.svelte'
import type { GameScreens } from './contract'
import * as REGISTRY from './registry'

export const GAMES: Record<GameName, GameScreens> = REGISTRY
export const GAME_NAMES = Object.keys(GAMES).sort() as GameName[]

export const boards = Object.fromEntries(
  GAME_NAMES.map((game) => [game, new Board(game, GAMES[game])]),
) as Record<GameName, Board>
