import type { BrowserWindow } from 'electron'
import { log } from '../services/log'

const FIRST_PAUSE_MS = 250
const LONGEST_PAUSE_MS = 30_000

/** The page's address names its screen and play, so a reload brings the board back. */
export function reloadAfterCrash(window: BrowserWindow, folder: string): void {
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
