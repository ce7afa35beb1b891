import type { GameName } from '../../domain/games'
import type { TerminalGame } from './contract'
import * as REGISTRY from './registry'

export const GAMES: Record<GameName, TerminalGame> = REGISTRY
export const GAME_NAMES = Object.keys(GAMES).sort() as GameName[]
