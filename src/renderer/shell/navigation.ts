import type { Reply } from '../../bridge/calls'
import type { PlayView } from '../../bridge/calls/play'
import type { Command } from '../../bridge/events'
import type { GameName } from '../../domain/games'
import type { Language } from '../../messages/language'
import { app, type Screen } from '../app.svelte'
import { call } from '../bridge'
import { boards, GAME_NAMES, GAMES } from '../games'
import { memory, remember, saveMemory } from '../memory'
import { followToday, newGame, openView } from '../play/actions'
import { playInPlace, type Board } from '../play/board.svelte'
import { askForStatsEarly } from '../stats/remembered'

export const SCREENS: readonly Screen[] = ['today', ...GAME_NAMES, 'coach', 'stats', 'settings']

/** Games whose board shows a play from the history, which the navigation shouldn't lead back to. */
const visiting = new Set<GameName>()

export function isGame(screen: Screen): screen is GameName {
  return Object.hasOwn(boards, screen)
}

/** The log doesn't know of a board with no guess, so the page keeps its rules. */
export function rememberBoard({ game, view }: Board): void {
  const isUntouched = view?.clues.length === 0 && (view.day || view.mode === 'practice')
  const own = isUntouched ? [{ rules: view.rules, mode: view.mode, day: view.day }] : []
  if (view) remember('boards', [...own, ...(memory.boards?.filter(({ rules }) => rules.game !== game) ?? [])])
  remember('game', game)
}

function latestBoard(game: GameName): Promise<Reply<'openLatest'>> {
  return playInPlace(
    game,
    memory.boards?.find(({ rules }) => rules.game === game),
  )
}

function arrive(board: Board): void {
  Object.assign(board, { fresh: false, choosing: undefined })
  board.typing.focus()
}

export function go(screen: Screen, place = ''): void {
  if (screen === 'stats' && app.screen !== screen) askForStatsEarly()
  Object.assign(app, { screen, place })
  if (!isGame(screen)) return
  const board = boards[screen]
  arrive(board)
  if ((visiting.delete(screen) && board.view?.ending) || !board.view) board.open(() => latestBoard(screen))
  else followToday(board)
}

export function showPlay(view: PlayView): void {
  openView(boards[view.rules.game], view)
  app.screen = view.rules.game
}

export function visit(game: GameName, id: string): void {
  visiting.add(game)
  boards[game].open(() => call('openPlay', { id }))
  app.screen = game
}

/** The first start of each day opens on Today, except the very first of all. */
export function firstScreen(): Screen {
  const { game, untried } = app.facts
  const isNewDay = memory.startedOn ? memory.startedOn !== app.today : untried.length < GAME_NAMES.length
  remember('startedOn', app.today)
  saveMemory()
  return isNewDay ? 'today' : (memory.game ?? game)
}

/** A game that the player hasn't met yet begins in their language. */
export function suitLanguage(language: Language): void {
  for (const game of app.facts.untried.filter((name) => !boards[name].view)) {
    const rules = GAMES[game].firstRules?.(language)
    if (rules && JSON.stringify(rules) !== JSON.stringify(app.settings[game]))
      void app.change({ [game]: rules }, true)
  }
}

let shownAddress: string | undefined

/** The address names the screen and its play or place, so that a reload, a crash or Back comes to them. */
export function updateAddress(): void {
  const place = isGame(app.screen) ? boards[app.screen].view?.id : app.place
  const address = `#${app.screen}${place ? `/${encodeURIComponent(place.toWellFormed())}` : ''}`
  const isSameScreen = !location.hash || location.hash.slice(1).split('/')[0] === app.screen
  if (address !== location.hash) history[isSameScreen ? 'replaceState' : 'pushState'](null, '', address)
  // The screens share one scrolling area, and each opens at its top.
  if (shownAddress && shownAddress !== address) document.querySelector('main')?.scrollTo(0, 0)
  shownAddress = address
}

export function enterFromAddress(fallback: Screen): void {
  const [name, encoded = ''] = location.hash.slice(1).split('/')
  const [screen, place] = [
    SCREENS.find((known) => known === name) ?? fallback,
    new URLSearchParams(`p=${encoded}`).get('p') ?? '',
  ]
  app.dialog = undefined
  if (!place || !isGame(screen)) return go(screen, place)
  const board = boards[screen]
  app.screen = screen
  arrive(board)
  if (board.view?.id === place) return board.view.ending ? undefined : followToday(board)
  if (board.view) visiting.add(screen)
  board.open(async () => {
    const reply = await call('openPlay', { id: place })
    return reply.ok ? reply : latestBoard(screen)
  })
}

export function obey(command: Command): void {
  if (!app.started) return
  app.dialog = undefined
  if (command === 'about') return app.open(() => import('../settings/About.svelte'), {})
  if (command === 'shortcuts') return app.open(() => import('../settings/Shortcuts.svelte'), {})
  if (command !== 'newGame' && command !== 'rules') return go(command)
  const board = boards[isGame(app.screen) ? app.screen : (memory.game ?? app.facts.game)]
  if (board.game !== app.screen || board.choosing) go(board.game)
  if (command === 'rules') board.helpOpen = !board.helpOpen
  else board.next(() => newGame(board))
}
