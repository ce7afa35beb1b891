import { DEFAULT_SETTINGS, type Settings } from '../../bridge/schemas'
import { app } from '../app.svelte'
import { boards, GAME_NAMES, GAMES } from '../games'
import { isSameSeries, switchRules } from '../play/actions'

/** What a player who is added as a beginner starts with. */
export function beginnersSettings(): Partial<Settings> {
  return {
    beginner: true,
    ...Object.fromEntries(GAME_NAMES.map((game) => [game, GAMES[game].beginnersRules])),
  }
}

/** Growing out of it leads to the usual games, but leaves alone the rules that the player has chosen since. */
export function setBeginner(beginner: boolean): void {
  void app.change({ beginner })
  for (const game of GAME_NAMES) {
    const { beginnersRules, firstRules } = GAMES[game]
    if (beginner) switchRules(boards[game], beginnersRules)
    else if (isSameSeries(app.settings[game], beginnersRules))
      switchRules(boards[game], firstRules?.(app.language) ?? DEFAULT_SETTINGS[game])
  }
}
