import { app, dialog, Menu, nativeTheme, shell, type BrowserWindow } from 'electron'
import { join } from 'node:path'
import { COMMAND_CHANNEL } from '../bridge/transport'
import { MESSAGES, type Messages } from '../messages'
import { languageOf } from '../messages/language'
import type { Desktop } from '../services/context'
import { buildMenu } from './menu'
import { background } from './window'

const THEME_SOURCES = { system: 'system', day: 'light', night: 'dark' } as const
const EXTENSIONS = {
  backup: ['json'],
  csv: ['csv'],
  list: ['txt', 'csv', 'tsv', 'json'],
  results: ['txt', 'zip', 'csv', 'json'],
  any: ['*'],
}

/** The dialogs, the menu and the rest of what the services ask of Electron. */
export function desktopOf(window: BrowserWindow): Desktop {
  let spoken: Messages | undefined
  const filter = (kind: keyof typeof EXTENSIONS): Electron.FileFilter => ({
    name: (spoken ?? MESSAGES.en).menu.files[kind],
    extensions: EXTENSIONS[kind],
  })

  return {
    applySettings({ language, theme }) {
      if (nativeTheme.themeSource !== THEME_SOURCES[theme]) {
        nativeTheme.themeSource = THEME_SOURCES[theme]
        window.setBackgroundColor(background())
      }
      const messages = MESSAGES[languageOf(language, app.getLocale())]
      if (messages === spoken) return
      spoken = messages
      Menu.setApplicationMenu(
        buildMenu(messages, (command) => window.webContents.send(COMMAND_CHANNEL, command)),
      )
    },
    async pickFile(kind) {
      const filters = [filter(kind), filter('any')]
      return (await dialog.showOpenDialog(window, { properties: ['openFile'], filters })).filePaths[0]
    },
    async pickSavePath(name, format) {
      const filters = [filter(format === 'csv' ? 'csv' : 'backup')]
      const defaultPath = join(app.getPath('documents'), name)
      const { canceled, filePath } = await dialog.showSaveDialog(window, { defaultPath, filters })
      return canceled ? undefined : filePath
    },
    reveal: (path) => shell.showItemInFolder(path),
    quit: () => app.quit(),
  }
}
