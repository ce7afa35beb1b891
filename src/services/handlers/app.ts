import { existsSync } from 'node:fs'
import type { Context } from '../context'
import { log, logPath } from '../log'
import { listViews } from '../store/lists'
import { recall, remember, saveSettings, settingsOf } from '../store/settings'
import { databasePath } from '../store/store'
import type { Handlers } from './handler'

type Names = 'welcome' | 'tick' | 'dismissRecovery' | 'saveSettings' | 'reveal' | 'logError' | 'quit'

export function appHandlers(context: Context): Pick<Handlers, Names> {
  const { connection, clock } = context
  const { folder, version, desktop } = context.surroundings
  return {
    welcome() {
      const { store } = connection
      const [settings, game] = [settingsOf(store), recall(store, 'latest')?.game ?? 'baseball']
      desktop?.applySettings(settings)
      return { settings, lists: listViews(store), game, desktop: Boolean(desktop), version }
    },
    tick({ minutesEastOfUtc }) {
      clock.minutesEastOfUtc = minutesEastOfUtc
      return { today: clock.today(), nowMs: Date.now(), recovery: recall(connection.store, 'recovery') }
    },
    dismissRecovery: () => remember(connection.store, 'recovery', null),
    saveSettings({ changes }) {
      saveSettings(connection.store, changes)
      const settings = settingsOf(connection.store)
      desktop?.applySettings(settings)
      return settings
    },
    async reveal({ what }) {
      if (what === 'log' && !existsSync(logPath(folder))) await log(folder, 'info', 'No errors so far')
      context.desktop.reveal(what === 'log' ? logPath(folder) : databasePath(folder))
    },
    logError: ({ message }) => log(folder, 'error', 'In the window:', message),
    quit: () => context.desktop.quit(),
  }
}
