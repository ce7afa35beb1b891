import { once } from 'node:events'
import { app, Menu, nativeTheme, shell, type BrowserWindow } from 'electron'
import type { SentEvent } from '../bridge/events'
import { EVENT_CHANNEL } from '../bridge/transport'
import { languageOf, loadMessages, type Language } from '../messages/language'
import type { MenuText } from '../messages/menu-text'
import { NativeDialogs } from './native-dialogs'
import { buildMenu } from './menu'
import type { Host } from './services-thread'
import { background } from './window'

const THEME_SOURCES = { system: 'system', day: 'light', night: 'dark' } as const

/** The dialogs, the menu and the rest of what the services ask of Electron. */
export function desktopOf(
  window: BrowserWindow,
  dataFolder: string,
  menuTextIn: (language: Language) => Promise<MenuText>,
): Host {
  let spoken: Language | undefined
  // Drawing the menu bar any sooner would hold up the page's files, and any later would lay the page out twice.
  const pageArrived = once(window.webContents, 'page-title-updated')
  const dialogs = async (): Promise<NativeDialogs> =>
    new NativeDialogs(window, dataFolder, await loadMessages(spoken ?? 'en'))

  /** There is one page, so an event that leaves out its cause's page is for nobody. */
  function tellPage(event: SentEvent): void {
    if (!event.except && !window.isDestroyed()) window.webContents.send(EVENT_CHANNEL, event)
  }

  async function speak(language: Language): Promise<void> {
    if (language === spoken) return
    const [text] = await Promise.all([menuTextIn((spoken = language)), pageArrived])
    if (language !== spoken || window.isDestroyed()) return
    Menu.setApplicationMenu(buildMenu(text, (command) => tellPage({ name: 'command', data: command })))
  }

  return {
    tellPage,
    applySettings({ language, theme }) {
      if (window.isDestroyed()) return
      if (nativeTheme.themeSource !== THEME_SOURCES[theme]) {
        nativeTheme.themeSource = THEME_SOURCES[theme]
        window.setBackgroundColor(background())
      }
      void speak(languageOf(language, app.getLocale()))
    },
    pickFile: async (kind) => (await dialogs()).open(kind),
    pickFolder: async () => (await dialogs()).folder(),
    pickSavePath: async (name, format) => (await dialogs()).save(name, format),
    reveal: (path) => shell.showItemInFolder(path),
    quit: () => app.quit(),
  }
}
