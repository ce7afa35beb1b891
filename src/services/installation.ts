import { homedir } from 'node:os'
import { join } from 'node:path'

/* Where the app is on this computer, and where it keeps the players' data. */

/** Where the built app keeps its parts. */
export interface Installation {
  resources: string
  screens: string
  preload: string
}

/** `mainFolder` holds the entry points of the app and of the command. */
export function installationAround(mainFolder: string): Installation {
  return {
    resources: join(mainFolder, '../../resources'),
    screens: join(mainFolder, '../renderer'),
    preload: join(mainFolder, '../preload/index.cjs'),
  }
}

function applicationData(): string {
  const { platform, env } = process
  if (platform === 'win32') return env.APPDATA || join(homedir(), 'AppData', 'Roaming')
  if (platform === 'darwin') return join(homedir(), 'Library', 'Application Support')
  return env.XDG_CONFIG_HOME || join(homedir(), '.config')
}

/** The app and the command both ask here, so they always agree. */
export function defaultDataFolder(): string {
  return join(applicationData(), 'full-count')
}
