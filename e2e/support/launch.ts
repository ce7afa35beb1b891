import { _electron, type ElectronApplication, type Page } from '@playwright/test'
import { execFileSync } from 'node:child_process'
import { join } from 'node:path'
import { ROOT_FLAGS } from '../../build/tools/machine'
import { ROOT } from '../../build/tools/run'
import { USUAL_SIZE } from '../../src/main/placement'

export { ROOT }
export const COMMAND = join(ROOT, 'out/main/cli.cjs')

export interface Running {
  electron: ElectronApplication
  page: Page
  folder: string
}

export function electronArguments(folder: string, more: string[] = []): string[] {
  return [ROOT, `--user-data-dir=${folder}`, '--lang=en-US', ...ROOT_FLAGS, ...more]
}

/** Waits for the first screen. A display too small for the usual window, like a hosted runner's, would change its layout. */
export async function awaitScreen(page: Page): Promise<void> {
  await page.getByRole('main').waitFor()
  const isCramped = await page.evaluate(
    ({ width, height }) => screen.availWidth < width || screen.availHeight < height,
    USUAL_SIZE,
  )
  if (isCramped) await page.setViewportSize(USUAL_SIZE)
}

/** Starts the real app on a data folder, and waits for its first screen. */
export async function launchApp(folder: string, more: string[] = []): Promise<Running> {
  const executablePath = process.env.ELECTRON_EXEC_PATH
  const electron = await _electron.launch({
    executablePath,
    args: electronArguments(folder, more),
    colorScheme: null,
  })
  const page = await electron.firstWindow()
  await awaitScreen(page)
  return { electron, page, folder }
}

/** Runs the built command on a data folder, and gives its output. */
export function command(folder: string, ...words: string[]): string {
  return execFileSync(process.execPath, [COMMAND, ...words, '--data', folder], { encoding: 'utf8' })
}

/** Sets the page's size in CSS pixels, which may be more than the display has. */
export async function resize({ page }: Running, width: number, height: number): Promise<void> {
  await page.setViewportSize({ width, height })
}

/** Moves the main process's clock, as a sleep or the system's settings would. It runs on from there. */
export async function setClock({ electron, page }: Running, localTime: string): Promise<void> {
  await electron.evaluate((_, time) => {
    const lead = new Date(time).getTime() - new Date().getTime()
    Date.now = () => new Date().getTime() + lead
  }, localTime)
  await page.evaluate(() => dispatchEvent(new Event('focus')))
}

/** Has the next native file dialogs answer with `path`, since no test can click in them. */
export async function answerDialogs({ electron }: Running, path: string): Promise<void> {
  await electron.evaluate(({ dialog }, filePath) => {
    dialog.showOpenDialog = async () => ({ canceled: false, filePaths: [filePath] })
    dialog.showSaveDialog = async () => ({ canceled: false, filePath })
  }, path)
}

export async function clickMenu({ electron }: Running, id: string): Promise<void> {
  await electron.evaluate(({ Menu }, item) => Menu.getApplicationMenu()?.getMenuItemById(item)?.click(), id)
}
