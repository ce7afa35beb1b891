import { chromium, expect, test as base, type Page } from '@playwright/test'
import { mkdtempSync } from 'node:fs'
import { join } from 'node:path'
import { Wine, type Started } from './wine'

interface Served {
  page: Page
  /** Ends the server with no warning, as the Task Manager does. */
  kill: () => Promise<void>
}

/* Every path here is Linux's, and `wine.path` gives Windows' name for it. */
interface Fixtures {
  /** A folder of this test's own, in the Windows user's. */
  scratch: string
  /** The data folder. */
  folder: string
  /** Runs the command on Windows, on the data folder, and gives its output. */
  onWindows: (...words: string[]) => Promise<string>
  /** Starts `serve` on Windows, and opens its page in Chromium. */
  serve: () => Promise<Served>
}

async function addressOf({ child, stdout, stderr }: Started): Promise<string> {
  await expect.poll(() => stdout().endsWith('\n') || child.exitCode !== null).toBe(true)
  expect(stdout(), stderr()).toMatch(/^http:/)
  return stdout().trim()
}

async function kill({ child, ended }: Started): Promise<void> {
  child.kill('SIGKILL')
  await ended
}

/* eslint-disable no-empty-pattern -- Playwright reads a fixture's needs from its pattern. */
export const test = base.extend<Fixtures, { wine: Wine }>({
  wine: [
    async ({}, use) => {
      const wine = new Wine()
      try {
        wine.install()
        await use(wine)
      } finally {
        wine.uninstall()
      }
    },
    { scope: 'worker', timeout: 300_000 },
  ],
  browser: async ({}, use) => {
    const browser = await chromium.launch({ executablePath: process.env.CHROMIUM_PATH })
    await use(browser)
    await browser.close()
  },
  scratch: ({ wine }, use) => use(mkdtempSync(join(wine.home, '내 문서 '))),
  folder: ({ scratch }, use) => use(join(scratch, '풀카운트 기록')),
  onWindows: ({ wine, folder }, use) => use((...words) => wine.run([...words, '--data', wine.path(folder)])),
  serve: async ({ wine, folder, context }, use) => {
    const servers: Started[] = []
    const errors: string[] = []
    await use(async () => {
      const server = wine.start(['serve', '--data', wine.path(folder)])
      servers.push(server)
      const [address, page] = await Promise.all([addressOf(server), context.newPage()])
      page.on('pageerror', (error) => errors.push(error.message))
      await page.goto(address)
      await page.getByRole('main').waitFor()
      return {
        page,
        kill: async () => {
          await kill(server)
          // It was Node that ended, and not only a launcher.
          await expect(fetch(address)).rejects.toThrow()
          await page.close()
        },
      }
    })
    for (const page of context.pages()) await page.close()
    for (const server of servers) await kill(server)
    expect(errors).toEqual([])
  },
})
