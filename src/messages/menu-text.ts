import type { Command } from '../bridge/events'
import { GAME_NAMES, type GameName } from '../domain/games'
import type { Messages } from '.'

/** The menu's words as plain data, so that the main thread needn't load a language to show it. */
export interface MenuText {
  name: string
  menu: Messages['menu']
  games: GameName[]
  commands: Record<Command, string>
}

export function menuTextOf({ app, menu, games, play, stats, today, coach }: Messages): MenuText {
  const names = Object.fromEntries(GAME_NAMES.map((game) => [game, games[game].name]))
  const screens = { today: today.title, stats: stats.title, coach: coach.title, settings: app.settings }
  const others = { newGame: menu.newGame, rules: play.howToPlay, shortcuts: app.shortcuts, about: app.about }
  const commands = { ...(names as Record<GameName, string>), ...screens, ...others }
  return { name: app.name, menu, games: GAME_NAMES, commands }
}
