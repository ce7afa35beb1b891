import { test as base, expect, type Page } from '@playwright/test'
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { findXvfb } from '../../build/tools/machine'
import { launchApp, type Running } from './launch'

interface Fixtures {
  /** A folder of this test's own, for files. */
  scratch: string
  /** The data folder. */
  folder: string
  /** Starts the app, on the test's data folder unless given another. An error in its page fails the test. */
  launch: (options?: { folder?: string; args?: string[]; allowsErrors?: boolean }) => Promise<Running>
  app: Running
  page: Page
}

const XVFB_FLAGS = ['-displayfd', '1', '-screen', '0', '1920x1200x24', '-noreset', '-nolisten', 'tcp']

/* eslint-disable no-empty-pattern -- Playwright reads a fixture's needs from its pattern. */
export const test = base.extend<Fixtures, { display: void }>({
  // The focus and the clipboard belong to a whole display, so workers can't share one.
  display: [
    async ({}, use) => {
      const xvfb = findXvfb()
      if (!xvfb) return use()
      const server = spawn(xvfb, XVFB_FLAGS, { stdio: ['ignore', 'pipe', 'ignore'] })
      const ended = once(server, 'exit')
      const [number] = await once(server.stdout, 'data')
      Object.assign(process.env, { DISPLAY: `:${String(number).trim()}`, XDG_SESSION_TYPE: 'x11' })
      delete process.env.WAYLAND_DISPLAY
      await use()
      server.kill()
      await ended
    },
    { scope: 'worker', auto: true },
  ],
  scratch: async ({}, use) => {
    const scratch = mkdtempSync(join(tmpdir(), 'full-count-'))
    await use(scratch)
    rmSync(scratch, { recursive: true, force: true, maxRetries: 10 })
  },
  folder: ({ scratch }, use) => use(join(scratch, 'data')),
  launch: async ({ folder }, use) => {
    const started: Running[] = []
    const errors: string[] = []
    await use(async (options = {}) => {
      const running = await launchApp(options.folder ?? folder, options.args)
      if (!options.allowsErrors)
        running.page.on('pageerror', (error) => errors.push(error.stack ?? error.message))
      started.push(running)
      return running
    })
    for (const { electron } of started) await electron.close().catch(() => undefined)
    expect(errors).toEqual([])
  },
  app: async ({ launch }, use) => use(await launch()),
  page: ({ app }, use) => use(app.page),
})

export { expect }
