import { app, dialog, type BrowserWindow, type FileFilter, type OpenDialogOptions } from 'electron'
import { existsSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import { FILE_KINDS, type FileKind } from '../bridge/files'
import type { Messages } from '../messages'
import { readMemo, writeMemo } from './memo'

/** The system's file dialogs. Each gives `undefined` when it is dismissed. */
export class NativeDialogs {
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
    return (await dialog.showOpenDialog(this.window, { properties })).filePaths[0]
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
