import { expect } from '@playwright/test'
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

test('Settings offers nothing that only the desktop can do', async ({ page }) => {
  await goTo(page, 'Settings')
  await expect(button(page, 'Keyboard shortcuts')).toBeVisible()
  await expect(page.getByRole('button', { name: /^Show the / })).toHaveCount(0)
})
