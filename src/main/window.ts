import { app, BrowserWindow, nativeTheme, screen } from 'electron'
import { join } from 'node:path'
import type { Installation } from '../services/installation'
import { log } from '../services/log'
import { PAGE_URL, pagePreferences } from './hardening'
import { readMemo, writeMemo } from './data-folder'
import { placeOn } from './placement'

/** The page's own background in each theme, so that nothing flashes before it paints. */
const BACKGROUNDS = { day: '#f2eee3', night: '#06130f' }
const CLOSING_MS = 1000
const FIRST_PAUSE_MS = 250
const LONGEST_PAUSE_MS = 30_000

function comeForward(window: BrowserWindow): void {
  if (window.isDestroyed()) return
  if (window.isMinimized()) window.restore()
  window.show()
  window.focus()
}

export function background(): string {
  return BACKGROUNDS[nativeTheme.shouldUseDarkColors ? 'night' : 'day']
}

export function openWindow(folder: string, { preload, resources }: Installation): BrowserWindow {
  const file = join(folder, 'window.json')
  const { bounds, maximized } = readMemo(file)
  const screens = [screen.getPrimaryDisplay(), ...screen.getAllDisplays()].map(({ workArea }) => workArea)
  const window = new BrowserWindow({
    ...placeOn(screens, bounds),
    minWidth: 480,
    minHeight: 400,
    backgroundColor: background(),
    // Windows and macOS take the icon from the program itself.
    ...(process.platform === 'linux' && { icon: join(resources, 'icon.png') }),
    webPreferences: pagePreferences(preload),
  })
  void window.loadURL(PAGE_URL)
  if (maximized === true) window.maximize()
  window.on('close', () => {
    writeMemo(file, { bounds: window.getNormalBounds(), maximized: window.isMaximized() })
    // Electron loses a close that meets a reload half-way.
    setTimeout(() => window.isDestroyed() || window.destroy(), CLOSING_MS)
  })
  reloadAfterCrash(window, folder)
  app.on('second-instance', () => comeForward(window))
  app.on('window-all-closed', () => app.quit())
  return window
}

/** The page's address names its screen and play, so a reload brings the board back. */
function reloadAfterCrash(window: BrowserWindow, folder: string): void {
  let [pauseMs, crashedAt] = [0, -Infinity]
  window.webContents.on('render-process-gone', (_event, { reason }) => {
    if (reason === 'clean-exit') return
    void log(folder, 'error', `The window's process ended: ${reason}`)
    // A page that can't start at all mustn't keep a core busy and flood the log.
    const isRepeat = performance.now() - crashedAt < 2 * LONGEST_PAUSE_MS
    pauseMs = isRepeat ? Math.min(2 * pauseMs, LONGEST_PAUSE_MS) : FIRST_PAUSE_MS
    crashedAt = performance.now()
    setTimeout(() => window.isDestroyed() || window.webContents.reload(), pauseMs)
  })
}
