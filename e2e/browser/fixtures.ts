import { chromium } from '@playwright/test'
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { expect, test as base } from '../support/fixtures'
import { COMMAND } from '../support/launch'

/** The page is a browser's, on `full-count serve`. */
export const test = base.extend({
  page: async ({ folder }, use) => {
    const server = spawn(process.execPath, [COMMAND, 'serve', '--data', folder])
    const [address] = await once(server.stdout, 'data')
    const browser = await chromium.launch({ executablePath: process.env.CHROMIUM_PATH })
    const page = await (await browser.newContext({ locale: 'en-US' })).newPage()
    const errors = []
    page.on('pageerror', (error) => errors.push(error.message))
    page.on('console', (message) => message.type() === 'error' && errors.push(message.text()))
    await page.goto(String(address).trim())
    await page.getByRole('main').waitFor()
    await use(page)
    await browser.close()
    server.kill()
    await once(server, 'exit')
    expect(errors).toEqual([])
  },
})
