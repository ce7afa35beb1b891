import { test as base, expect, type Page } from '@playwright/test'
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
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

export const test = base.extend<Fixtures>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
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
