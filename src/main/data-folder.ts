import { app } from 'electron'
import { mkdirSync, readFileSync, unlinkSync, writeFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { defaultDataFolder } from '../services/installation'

function isWritable(folder: string): boolean {
  const probe = join(folder, `probe-${process.pid}`)
  try {
    writeFileSync(probe, 'probe')
    unlinkSync(probe)
    return true
  } catch {
    return false
  }
}

function chosenFolder(): string {
  // The portable program runs in a temporary folder that it deletes, and names its own in this variable.
  const base = process.env.PORTABLE_EXECUTABLE_DIR ?? ''
  return resolve(base, app.commandLine.getSwitchValue('user-data-dir') || defaultDataFolder())
}

function create(folder: string): void {
  try {
    mkdirSync(folder, { recursive: true })
  } catch {
    // The store meets the same fault, and the window then names it.
  }
}

/** Gives the data folder, unless the app is already running on it. That one then comes forward. */
export function claimDataFolder(): string | undefined {
  const folder = chosenFolder()
  create(folder)
  app.setPath('userData', folder)
  // The lock also fails in a full or read-only folder. The window must open then, to say so.
  return app.requestSingleInstanceLock() || !isWritable(folder) ? folder : undefined
}

/* Small files of the desktop's own, such as the window's place. One that is lost or garbled is not worth a message. */

export function readMemo(file: string): Record<string, unknown> {
  try {
    return Object(JSON.parse(readFileSync(file, 'utf8')))
  } catch {
    return {}
  }
}

export function writeMemo(file: string, memo: Record<string, unknown>): void {
  try {
    writeFileSync(file, JSON.stringify(memo))
  } catch {
    // The defaults will do.
  }
}
