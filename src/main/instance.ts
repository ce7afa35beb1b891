import { app } from 'electron'
import { mkdirSync, rmSync, writeFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { defaultDataFolder } from '../services/data-folder'

function isWritable(folder: string): boolean {
  const probe = join(folder, `probe-${process.pid}`)
  try {
    mkdirSync(folder, { recursive: true })
    writeFileSync(probe, 'probe')
    rmSync(probe)
    return true
  } catch {
    return false
  }
}

/** Gives the data folder, unless the app is already running on it. That one then comes forward. */
export function claimDataFolder(): string | undefined {
  const folder = resolve(app.commandLine.getSwitchValue('user-data-dir') || defaultDataFolder())
  app.setPath('userData', folder)
  // The lock also fails in a full or read-only folder. The window must open then, to say so.
  return app.requestSingleInstanceLock() || !isWritable(folder) ? folder : undefined
}
