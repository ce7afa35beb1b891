import { expect, type Page } from '@playwright/test'
import { expectAccessible } from '../support/axe'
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
import { test } from './fixtures'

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
  await expectFigure(page, 'Played', 1)
})

test(
  'every screen works on a current Chromium, and axe finds nothing',
  { tag: '@slow' },
  async ({ page }) => {
    test.slow()
    await tour(page, 'ko', 'day', (name) => expectAccessible(page, name))
  },
)

/** As no page does, so that every page is to be told. */
function saveTheme(page: Page, theme: string): Promise<unknown> {
  const data = { name: 'saveSettings', input: { changes: { theme } } }
  return page.context().request.post(new URL('call', page.url()).href, { data })
}

test(
  'a page catches up when its events come back, and asks nothing at rest',
  { tag: '@slow' },
  async ({ page }) => {
    await page.route('**/events', (route) => route.fulfill({ contentType: 'text/event-stream', body: '' }))
    await page.reload()
    await page.getByRole('main').waitFor()
    await saveTheme(page, 'night')
    await expect(page.locator('html')).toHaveAttribute('data-theme', 'day')
    await page.unroute('**/events')
    await expect(page.locator('html')).toHaveAttribute('data-theme', 'night')
    await page.waitForTimeout(2000)
    await expect(page.waitForRequest('**/call', { timeout: 7000 })).rejects.toThrow('Timeout')
  },
)

test('eight tabs all hear of a change, also after the one that listened for them has closed', async ({
  page,
}) => {
  const tabs = []
  while (tabs.length < 7) {
    tabs.push(await page.context().newPage())
    await tabs.at(-1).goto(page.url())
    await tabs.at(-1).getByRole('main').waitFor()
  }
  await saveTheme(page, 'night')
  for (const tab of [page, ...tabs]) await expect(tab.locator('html')).toHaveAttribute('data-theme', 'night')
  await page.close()
  await saveTheme(page, 'day')
  for (const tab of tabs) await expect(tab.locator('html')).toHaveAttribute('data-theme', 'day')
})

test('the day follows a change of time zone', async ({ page }) => {
  await goTo(page, 'Today')
  const devTools = await page.context().newCDPSession(page)
  // These two are never on the same day.
  for (const timeZone of ['Pacific/Kiritimati', 'Pacific/Pago_Pago']) {
    await devTools.send('Emulation.setTimezoneOverride', { timezoneId: timeZone })
    const date = new Date().toLocaleDateString('en-GB', { timeZone, month: 'long', day: 'numeric' })
    await expect(page.getByRole('main')).toContainText(date)
  }
})

test('Settings offers nothing that only the desktop can do', async ({ page }) => {
  await goTo(page, 'Settings')
  await expect(button(page, 'Keyboard shortcuts')).toBeVisible()
  await expect(page.getByRole('button', { name: /^Show the / })).toHaveCount(0)
})
