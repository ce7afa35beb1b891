import { mkdirSync } from 'node:fs'
import { dirname, join } from 'node:path'

const ROTATE_AT_BYTES = 1_000_000

export function logPath(folder: string): string {
  return join(folder, 'logs', 'full-count.log')
}

/** Loads the logger only when there is something to say, to keep it out of start-up. Never fails. */
export async function log(folder: string, level: 'error' | 'info', ...parts: unknown[]): Promise<void> {
  try {
    mkdirSync(dirname(logPath(folder)), { recursive: true })
    const { default: logger } = await import('electron-log/node')
    logger.transports.console.level = false
    logger.transports.file.maxSize = ROTATE_AT_BYTES
    logger.transports.file.resolvePathFn = () => logPath(folder)
    logger[level](...parts)
  } catch {
    // The folder can't be written to, and the player hears of that from the call that failed.
  }
}
