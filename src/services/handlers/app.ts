import { memoryAfter, PageMemory, type APP_CALLS } from '../../bridge/calls/app'
import { GAME_NAMES } from '../../domain/games'
import { existsSync } from 'node:fs'
import type { Context } from '../context'
import { log, logPath } from '../log'
import { LATEST } from '../plays'
import { listViews } from '../store/lists'
import { gamesWon } from '../store/queries'
import { chosenSettings, saveSettings, settingsOf } from '../store/settings'
import { readState, writeState } from '../store/state'
import { databasePath } from '../store/store'
import type { Handlers } from '.'

const PAGE_MEMORY = { name: 'page', schema: PageMemory }

export function appHandlers(context: Context): Handlers<typeof APP_CALLS> {
  const { connection, clock } = context
  const { folder, version, desktop } = context.surroundings
  return {
    welcome() {
      const { store } = connection
      const [settings, latest, chosen] = [settingsOf(store), readState(store, LATEST), chosenSettings(store)]
      const game = latest?.game ?? GAME_NAMES[0]
      const untried = GAME_NAMES.filter((name) => !latest?.[name] && !chosen[name])
      desktop?.applySettings(settings)
      const memory = readState(store, PAGE_MEMORY) ?? {}
      return {
        settings,
        memory,
        lists: listViews(store),
        game,
        untried,
        won: gamesWon(store),
        desktop: Boolean(desktop),
        version,
      }
    },
    tick({ minutesEastOfUtc }) {
      clock.minutesEastOfUtc = minutesEastOfUtc
      context.watch.start()
      return { today: clock.today(), nowMs: clock.nowMs(), notices: context.safekeeping.notices() }
    },
    saveSettings({ changes, byApp }) {
      saveSettings(connection.store, changes, byApp)
      const settings = settingsOf(connection.store)
      desktop?.applySettings(settings)
      return settings
    },
    remember: ({ changes }) =>
      writeState(
        connection.store,
        PAGE_MEMORY,
        memoryAfter(readState(connection.store, PAGE_MEMORY) ?? {}, changes),
      ),
    async reveal({ what }) {
      if (what === 'log' && !existsSync(logPath(folder))) await log(folder, 'info', 'No errors so far')
      context.desktop.reveal(what === 'log' ? logPath(folder) : databasePath(folder))
    },
    logError: ({ message }) => log(folder, 'error', 'In the window:', message),
    quit: () => context.desktop.quit(),
  }
}
