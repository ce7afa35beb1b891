import { app, Menu, nativeTheme, shell, type BrowserWindow } from 'electron'
import { COMMAND_CHANNEL } from '../bridge/transport'
import { MESSAGES, type Messages } from '../messages'
import { languageOf } from '../messages/language'
import type { Desktop } from '../services/context'
import { NativeDialogs } from './native-dialogs'
import { buildMenu } from './menu'
import { background } from './window'

const THEME_SOURCES = { system: 'system', day: 'light', night: 'dark' } as const

/** The dialogs, the menu and the rest of what the services ask of Electron. */
export function desktopOf(window: BrowserWindow, dataFolder: string): Desktop {
  let spoken: Messages | undefined
  const dialogs = new NativeDialogs(window, dataFolder, () => spoken ?? MESSAGES.en)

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
    pickFile: (kind) => dialogs.open(kind),
    pickSavePath: (name, format) => dialogs.save(name, format),
    reveal: (path) => shell.showItemInFolder(path),
    quit: () => app.quit(),
  }
}
