import { homedir } from 'node:os'
import { join } from 'node:path'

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
