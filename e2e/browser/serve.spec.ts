import { chromium } from '@playwright/test'
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { expectAccessible } from '../support/axe'
import { expect, test as base } from '../support/fixtures'
import { COMMAND } from '../support/launch'
import {
  button,
  dailyWord,
  enter,
  expectFigure,
  goTo,
  misses,
  peek,
  playedRows,
  result,
} from '../support/player'
import { tour } from '../support/tour'

const test = base.extend({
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

test('both games are played in a browser, across a reload', async ({ page, folder }) => {
  const secret = await peek({ page, folder })
  await enter(page, ...misses(secret, 1))
  await expect(playedRows(page)).toHaveCount(1)
  await page.reload()
  await expect(playedRows(page)).toHaveCount(1)
  await enter(page, secret)
  await expect(page.getByRole('status')).toHaveText('3 strikes')
  await goTo(page, 'Words')
  await enter(page, dailyWord('en'))
  await expect(result(page)).toContainText('1/6')
  await goTo(page, 'Stats')
  await expectFigure(page, 'Played', 2)
})

test('where a file dialog is asked for, it says that there is none', async ({ page }) => {
  await goTo(page, 'Settings')
  await button(page, 'Export a backup…').click()
  await expect(page.getByRole('alert')).toContainText('needs the desktop app')
})

test('every screen works on a current Chromium, and axe finds nothing', async ({ page }) => {
  test.slow()
  await tour(page, 'ko', 'day', (name) => expectAccessible(page, name))
})
