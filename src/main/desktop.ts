import {
  app,
  dialog,
  Menu,
  nativeTheme,
  shell,
  type BrowserWindow,
  type FileFilter,
  type OpenDialogOptions,
} from 'electron'
import { existsSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import type { SentEvent } from '../bridge/events'
import { FILE_KINDS, type FileKind } from '../bridge/files'
import { EVENT_CHANNEL } from '../bridge/transport'
import type { Messages } from '../messages'
import { languageOf, loadMessages, type Language } from '../messages/language'
import type { MenuText } from '../messages/menu-text'
import { readMemo, writeMemo } from './data-folder'
import { buildMenu } from './menu'
import type { Host } from './services-thread'
import { background } from './window'

const THEME_SOURCES = { system: 'system', day: 'light', night: 'dark' } as const

/** The system's file dialogs. Each gives `undefined` when it is dismissed. */
class NativeDialogs {
  private readonly memo: string

  constructor(
    private readonly window: BrowserWindow,
    dataFolder: string,
    private readonly messages: Messages,
  ) {
    this.memo = join(dataFolder, 'dialogs.json')
  }

  /** Where the last export went, so that an import finds it. */
  private startFolder(): string {
    const { exportedTo } = readMemo(this.memo)
    return typeof exportedTo === 'string' && existsSync(exportedTo) ? exportedTo : app.getPath('documents')
  }

  private filter(kind: keyof Messages['menu']['files'], extensions: string[]): FileFilter {
    return { name: this.messages.menu.files[kind], extensions }
  }

  async open(kind: FileKind): Promise<string | undefined> {
    const filters = [this.filter(kind, FILE_KINDS[kind].extensions), this.filter('any', ['*'])]
    const options = { defaultPath: this.startFolder(), filters }
    return (await dialog.showOpenDialog(this.window, { ...options, properties: ['openFile'] })).filePaths[0]
  }

  async folder(): Promise<string | undefined> {
    const properties: OpenDialogOptions['properties'] = ['openDirectory', 'createDirectory']
    // From Electron 43 it would start in Downloads, and a synced folder is usually in the home folder.
    const defaultPath = app.getPath('home')
    return (await dialog.showOpenDialog(this.window, { defaultPath, properties })).filePaths[0]
  }

  /** The path has its extension, and the player has agreed to replace any file that is there. */
  async save(name: string, format: 'json' | 'csv', folder = this.startFolder()): Promise<string | undefined> {
    const { canceled, filePath } = await dialog.showSaveDialog(this.window, {
      defaultPath: join(folder, name),
      filters: [this.filter(format === 'csv' ? 'csv' : 'backup', [format])],
      properties: ['createDirectory', 'showOverwriteConfirmation'],
    })
    if (canceled) return undefined
    const path = filePath.toLowerCase().endsWith(`.${format}`) ? filePath : `${filePath}.${format}`
    // Linux's dialog adds no extension, so its own question was about another file.
    if (path !== filePath && existsSync(path) && !(await this.mayReplace(path)))
      return this.save(basename(path), format, dirname(path))
    writeMemo(this.memo, { exportedTo: dirname(path) })
    return path
  }

  private async mayReplace(path: string): Promise<boolean> {
    const { title, exists, replaceHelp, replace, keep } = this.messages.files
    const question = { title, message: exists(basename(path)), detail: replaceHelp, buttons: [keep, replace] }
    const safely = { defaultId: 0, cancelId: 0, noLink: true }
    return (
      (await dialog.showMessageBox(this.window, { type: 'warning', ...question, ...safely })).response === 1
    )
  }
}

/** The dialogs, the menu and the rest of what the services ask of Electron. */
export function desktopOf(
  window: BrowserWindow,
  dataFolder: string,
  menuTextIn: (language: Language) => Promise<MenuText>,
): Host {
  let spoken: Language | undefined
  const dialogs = async (): Promise<NativeDialogs> =>
    new NativeDialogs(window, dataFolder, await loadMessages(spoken ?? 'en'))

  /** There is one page, so an event that leaves out its cause's page is for nobody. */
  function tellPage(event: SentEvent): void {
    if (!event.except && !window.isDestroyed()) window.webContents.send(EVENT_CHANNEL, event)
  }

  async function speak(language: Language): Promise<void> {
    if (language === spoken) return
    const text = await menuTextIn((spoken = language))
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
