import type { Rules } from '../../domain/games'
import { GAME_NAMES, GAMES } from '../games'

/** The dailies that can be followed. */
export function offeredDailies(): Rules[] {
  return GAME_NAMES.flatMap((game) => GAMES[game].dailies())
}
