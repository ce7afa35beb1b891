import { chromium, expect, type Page } from '@playwright/test'
import { execFileSync, spawn, type SpawnOptions } from 'node:child_process'
import { once } from 'node:events'
import { existsSync, mkdirSync, readdirSync } from 'node:fs'
import { join } from 'node:path'
import { copy } from '../../build/tools/copy'
import { ROOT_FLAGS } from '../../build/tools/machine'
import { awaitScreen, electronArguments, ROOT } from '../support/launch'

export interface Unpacked {
  /** The name of what it came from, in `dist/`. */
  origin: string
  program: string
  resources: string
  /** Where Chromium's translations are. */
  locales: string
}

export const DIST = join(ROOT, 'dist')
const START_PATIENCE_MS = 90_000

export function built(pattern: RegExp): string {
  const name = existsSync(DIST) && readdirSync(DIST).find((name) => pattern.test(name))
  if (!name) throw new Error(`Nothing in dist/ matches ${pattern}. Run npm run package first.`)
  return name
}

/** Puts the packaged app into `folder`: on Linux from the tar.gz, elsewhere as the installers carry it. */
export function unpack(folder: string): Unpacked {
  mkdirSync(folder, { recursive: true })
  if (process.platform === 'darwin') {
    const origin = built(process.arch === 'arm64' ? /^mac-arm64$/ : /^mac$/)
    execFileSync('ditto', [join(DIST, origin), folder])
    const inside = (path: string): string => join(folder, 'Full Count.app/Contents', path)
    const locales = inside('Frameworks/Electron Framework.framework/Resources')
    return { origin, program: inside('MacOS/Full Count'), resources: inside('Resources'), locales }
  }
  const isWindows = process.platform === 'win32'
  const origin = built(isWindows ? /^win-unpacked$/ : /\.tar\.gz$/)
  if (isWindows) copy(join(DIST, origin), folder)
  else execFileSync('tar', ['-xzf', join(DIST, origin), '-C', folder, '--strip-components=1'])
  const [name] = readdirSync(folder).filter((name) => /^(full-count[\w-]*|Full Count\.exe)$/.test(name))
  return {
    origin,
    program: join(folder, name),
    resources: join(folder, 'resources'),
    locales: join(folder, 'locales'),
  }
}

export interface Visit {
  page: Page
  /** All that the program has written to standard error. */
  errors: () => string
}

export type Start = { args?: string[] } & Pick<SpawnOptions, 'env' | 'cwd' | 'uid' | 'gid'>

/** Starts the program on a data folder, and closes its window after `work`. */
export function visit(
  { program }: Unpacked,
  folder: string,
  work: (visit: Visit) => Promise<void>,
  start: Start = {},
): Promise<void> {
  const [, ...flags] = electronArguments(folder, start.args)
  const args = start.uid ? flags.filter((flag) => !ROOT_FLAGS.includes(flag)) : flags
  return visitProgram(program, work, { ...start, args })
}

/** Adds to the command only a debugging port, since the fuses refuse Playwright's usual way in. */
export async function visitProgram(
  program: string,
  work: (visit: Visit) => Promise<void>,
  { args = [], env = {}, ...options }: Start,
): Promise<void> {
  const child = spawn(program, [...args, '--remote-debugging-port=0'], {
    ...options,
    stdio: ['ignore', 'ignore', 'pipe'],
    env: { ...process.env, ...env },
  })
  const ended = once(child, 'exit')
  let errors = ''
  child.stderr.on('data', (chunk) => (errors += chunk))
  try {
    await expect.poll(() => errors, { timeout: START_PATIENCE_MS }).toMatch(/DevTools listening on \S+\s/)
    const [, url] = /DevTools listening on (\S+)/.exec(errors) ?? []
    const [context] = (await chromium.connectOverCDP(url, { noDefaults: true })).contexts()
    const page = context.pages()[0] ?? (await context.waitForEvent('page'))
    await awaitScreen(page)
    await work({ page, errors: () => errors })
    if (!page.isClosed()) await page.evaluate(() => void setTimeout(() => close()))
    expect(await ended).toEqual([0, null])
  } finally {
    child.kill('SIGKILL')
    await ended
  }
}
