import { expect } from '@playwright/test'
import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { button, enter, goTo, playedRows } from '../support/player'
import { test } from './fixtures'

test('a name typed into GTK’s save dialog gets its extension, and replaces nothing unasked', async ({
  session,
  inApp,
}) => {
  await session.startX11()
  // With no folder of documents, the dialog starts in the home folder.
  const path = join(session.home, 'mine.json')
  writeFileSync(path, 'precious')
  await inApp(async ({ page }) => {
    // An empty history replaces no file.
    await enter(page, '123')
    await expect(playedRows(page)).toHaveCount(1)
    await goTo(page, 'Settings')
    await button(page, 'Export a backup…').click()
    await session.expectFocusOn(/Save File/)
    await session.press('ctrl+a', ...'mine')
    // GTK's list of completions takes the keys until Enter has closed it, and may open late.
    await expect(async () => {
      if (/Save File/.test(await session.focusedTitle())) await session.press('Return', 'alt+s')
      await expect.poll(() => session.focusedTitle(), { timeout: 15_000 }).toBe('Replace a file')
    }).toPass()
    expect(readFileSync(path, 'utf8')).toBe('precious')
    await session.press('Right', 'Return')
    await expect(page.getByText(`Exported 1 play to ${path}`)).toBeVisible()
    expect(JSON.parse(readFileSync(path, 'utf8')).format).toBe('full-count')
  })
})
