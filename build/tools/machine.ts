import { spawnSync } from 'node:child_process'
import { existsSync, readFileSync } from 'node:fs'
import { delimiter, join, resolve } from 'node:path'
import { accept, refuse, type Result } from '../../src/domain/result'
import { ROOT, type Command } from './run'

/** What was looked for, or why this computer lacks it and how to get it. */
export type Found<Value> = Result<Value, { why: string; remedy: string }>

const DOWNLOAD_PATIENCE_MS = 600_000
const ELECTRON_PACKAGE = join(ROOT, 'node_modules', 'electron')
const ELECTRON_REMEDY =
  'Set ELECTRON_MIRROR to a mirror, or ELECTRON_OVERRIDE_DIST_PATH to an unpacked Electron.'
const CHROMIUM_NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable']

/** Chromium refuses to start its sandbox as root. */
export const ROOT_FLAGS = process.getuid?.() === 0 ? ['--no-sandbox'] : []

function onPath(name: string): string | undefined {
  const folders = (process.env.PATH ?? '').split(delimiter)
  return folders.map((folder) => join(folder, name)).find((path) => existsSync(path))
}

function electronIn(folder: string): string {
  if (process.platform === 'darwin') return join(folder, 'Electron.app/Contents/MacOS/Electron')
  return join(folder, process.platform === 'win32' ? 'electron.exe' : 'electron')
}

function hasPinnedElectron(): boolean {
  const { version } = JSON.parse(readFileSync(join(ELECTRON_PACKAGE, 'package.json'), 'utf8'))
  // The installer writes path.txt last.
  if (!['path.txt', 'dist/version'].every((name) => existsSync(join(ELECTRON_PACKAGE, name)))) return false
  return readFileSync(join(ELECTRON_PACKAGE, 'dist/version'), 'utf8').trim().replace(/^v/, '') === version
}

/** Gives the reason if it failed. */
function downloadElectron(): string | undefined {
  console.error('Downloading Electron…')
  const options = { encoding: 'utf8', timeout: DOWNLOAD_PATIENCE_MS } as const
  const { status, stderr, error } = spawnSync(
    process.execPath,
    [join(ELECTRON_PACKAGE, 'install.js')],
    options,
  )
  return status === 0 ? undefined : (error?.message ?? /^\w*Error.*/m.exec(stderr)?.[0] ?? 'no reason given')
}

/** The path of Electron's program, which is downloaded on first use. */
export function findElectron(): Found<string> {
  const override = process.env.ELECTRON_OVERRIDE_DIST_PATH
  const failure = override || hasPinnedElectron() ? undefined : downloadElectron()
  if (failure)
    return refuse({ why: `Electron could not be downloaded (${failure}).`, remedy: ELECTRON_REMEDY })
  const path = electronIn(override || join(ELECTRON_PACKAGE, 'dist'))
  return existsSync(path) ? accept(path) : refuse({ why: `There is no ${path}.`, remedy: ELECTRON_REMEDY })
}

function usualChromiums(): (string | undefined)[] {
  const { PROGRAMFILES, LOCALAPPDATA, 'PROGRAMFILES(X86)': older } = process.env
  const onWindows = ['Google/Chrome/Application/chrome.exe', 'Microsoft/Edge/Application/msedge.exe']
  return [
    ...CHROMIUM_NAMES.map(onPath),
    ...['Chromium', 'Google Chrome'].map((name) => `/Applications/${name}.app/Contents/MacOS/${name}`),
    ...onWindows.flatMap((path) =>
      [PROGRAMFILES, older, LOCALAPPDATA].map((base) => base && join(base, path)),
    ),
  ]
}

export function findChromium(): Found<string> {
  const { CHROMIUM_PATH } = process.env
  const path = (CHROMIUM_PATH ? [CHROMIUM_PATH] : usualChromiums()).find((path) => path && existsSync(path))
  if (path) return accept(path)
  return refuse({
    why: 'No Chromium was found.',
    remedy: 'Install Chromium or Chrome, or set CHROMIUM_PATH.',
  })
}

/** What the tests of a whole Linux desktop start. */
export function findDesktopPrograms(): Found<string[]> {
  const names = ['Xvfb', 'openbox', 'xdotool', 'dbus-daemon', 'weston', 'ibus-daemon', 'ibus-setup-hangul']
  const missing = names.filter((name) => !onPath(name))
  if (missing.length === 0) return accept(names)
  return refuse({ why: `There is no ${missing.join(', ')}.`, remedy: '.ci/run names their Debian packages.' })
}

/** Node's program for Windows, where there is a Wine to run it. */
export function findWindowsNode(): Found<string> {
  const path = process.env.WINDOWS_NODE_PATH
  const remedy = 'Install Wine, and set WINDOWS_NODE_PATH to a node.exe, as .ci/run does.'
  if (!onPath('wine')) return refuse({ why: 'There is no wine.', remedy })
  return path && existsSync(path)
    ? accept(resolve(path))
    : refuse({ why: 'No Node for Windows was found.', remedy })
}

/** With it, each of the tests' workers has a display of its own. */
export function findXvfb(): string | undefined {
  return process.platform === 'linux' ? onPath('Xvfb') : undefined
}

export function hasDisplay(): boolean {
  return process.platform !== 'linux' || Boolean(process.env.DISPLAY || process.env.WAYLAND_DISPLAY)
}

/** The command, given a virtual display where there is no real one. */
export function withDisplay(command: Command): Found<Command> {
  if (hasDisplay()) return accept(command)
  const xvfb = onPath('xvfb-run')
  if (xvfb) return accept([xvfb, '--auto-servernum', '--server-args=-screen 0 1920x1200x24', ...command])
  return refuse({
    why: 'There is no display.',
    remedy: 'Install xvfb-run (the package xvfb), or set DISPLAY.',
  })
}
