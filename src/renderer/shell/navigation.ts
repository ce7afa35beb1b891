import type { Command } from '../../bridge/transport'
import type { GameName } from '../../domain/games'
import { app, type Screen } from '../app.svelte'
import { call } from '../bridge'
import { followToday, newGame } from '../play/actions'
import { help } from '../play/help.svelte'
import { tables } from '../play/board.svelte'

export const SCREENS: readonly Screen[] = ['baseball', 'word', 'stats', 'settings']

/** Games whose table shows a play from the history, which the navigation shouldn't lead back to. */
const visiting = new Set<GameName>()

export function isGame(screen: Screen): screen is GameName {
  return screen in tables
}

/** Starts the thread behind Stats as soon as the player heads there, so that it and the screen load side by side. */
export function anticipate(screen: Screen): void {
  if (screen === 'stats') void call('prepareStats', {})
}

export function go(screen: Screen): void {
  anticipate(screen)
  app.screen = screen
  if (!isGame(screen)) return
  const table = tables[screen]
  table.fresh = false
  table.arrivals++
  if ((visiting.delete(screen) && table.view?.ending) || !table.view)
    table.open(() => call('openLatest', { game: screen }))
  else followToday(table)
}

export function visit(game: GameName, id: string): void {
  visiting.add(game)
  tables[game].open(() => call('openPlay', { id }))
  app.screen = game
}

/** The address names the screen and its play, so that a reload or a crash comes back to them. */
export function address(): string {
  const id = isGame(app.screen) ? tables[app.screen].view?.id : undefined
  return `#${app.screen}${id ? `/${encodeURIComponent(id)}` : ''}`
}

export function enterFromAddress(latestGame: GameName): void {
  const [name, id] = location.hash.slice(1).split('/')
  const screen = SCREENS.find((known) => known === name) ?? latestGame
  if (!id || !isGame(screen)) return go(screen)
  app.screen = screen
  tables[screen].open(async () => {
    const reply = await call('openPlay', { id: decodeURIComponent(id) })
    return reply.ok ? reply : call('openLatest', { game: screen })
  })
}

export function obey(command: Command): void {
  if (!app.started) return
  app.dialog = undefined
  if (command === 'about' || command === 'shortcuts') return void (app.dialog = { name: command })
  if (command !== 'newGame' && command !== 'rules') return go(command)
  const game = isGame(app.screen) ? app.screen : app.lastGame
  if (game !== app.screen) go(game)
  if (command === 'rules') help.open = !help.open
  else tables[game].next(() => newGame(tables[game]))
}
