import { expect } from '@playwright/test'
import { CLASSIC } from '../../src/domain/games/baseball/rules'
import { ENGLISH, openPuzzle } from '../support/boards'
import {
  button,
  choose,
  dailyWord,
  enter,
  expectDraft,
  goTo,
  misses,
  modeMenu,
  openCards,
  playedRows,
  result,
} from '../support/player'
import { test } from './fixtures'

async function secondTab(page) {
  const tab = await page.context().newPage()
  await tab.goto(page.url())
  await tab.getByRole('textbox', { name: 'Your guess' }).waitFor()
  return tab
}

/** The server gets every call, but no reply comes back until the function that this gives is called. */
async function loseReplies(page) {
  await page.route('**/call', async (route) => {
    await route.fetch()
    await route.fulfill({ body: '' })
  })
  return () => page.unrouteAll({ behavior: 'wait' })
}

test('two tabs show one play, and keep each other’s notes and their own drafts', async ({ page }) => {
  await openPuzzle(page, CLASSIC, '425')
  const tab = await secondTab(page)
  await tab.keyboard.type('9')
  for (const each of [page, tab]) await openCards(each, 'Memo pad')
  await button(tab, 'Note on 7: undecided').click()
  await expect(button(tab, 'Note on 7: out')).toBeVisible()
  await button(page, 'Note on 8: undecided').click()
  await enter(page, '456')
  await expect(playedRows(tab)).toHaveCount(1)
  await expectDraft(tab, '9..')
  await expect(button(tab, 'Undo the last note')).toBeDisabled()
  for (const digit of '78') await expect(button(tab, `Note on ${digit}: out`)).toBeVisible()

  // The other tab's note is kept even where word of it hasn't come yet.
  const deaf = await (await page.context().browser().newContext({ locale: 'en-US' })).newPage()
  await deaf.route('**/events', () => undefined)
  await deaf.goto(page.url())
  await openCards(deaf, 'Memo pad')
  await button(deaf, 'Note on 1: undecided').waitFor()
  await button(page, 'Note on 1: undecided').click()
  await expect(button(page, 'Note on 1: out')).toBeVisible()
  await button(deaf, 'Note on 2: undecided').click()
  for (const digit of '21') await expect(button(page, `Note on ${digit}: out`)).toBeVisible()

  // A daily that is begun in one tab takes the place of the untouched one in the other.
  for (const each of [page, tab]) await goTo(each, 'Words')
  await tab.keyboard.type('ab')
  await enter(page, ...misses(dailyWord('en'), 1))
  await expect(playedRows(tab)).toHaveCount(1)
  await expectDraft(tab, 'AB...')
})

test('a guess whose reply was lost shows, and isn’t sent again', async ({ page }) => {
  await openPuzzle(page, CLASSIC, '425')
  const mend = await loseReplies(page)
  await enter(page, '456')
  await expect(page.getByRole('alert')).toBeVisible()
  await mend()
  await page.keyboard.press('End')
  await page.keyboard.press('Enter')
  await expect(page.getByRole('status')).toHaveText('1 ball 1 strike')
  await expectDraft(page, '...')
  await expect(page.getByRole('alert')).toBeHidden()

  // Where only that one reply is lost, the player has nothing to do.
  await page.route('**/call', async (route) => {
    const response = await route.fetch()
    await route.fulfill(route.request().postDataJSON().name === 'guess' ? { body: '' } : { response })
  })
  await enter(page, '425')
  await expect(result(page)).toContainText('Solved in 2 guesses')
  await expect(page.getByRole('alert')).toBeHidden()
  await page.unrouteAll({ behavior: 'wait' })
})

test('Back from a review leads to the game that was reviewed', async ({ page }) => {
  await openPuzzle(page, ENGLISH, 'hatch')
  await enter(page, 'slate', 'hatch')
  await result(page).waitFor()
  await choose(page, 'Daily')
  for (const reloads of [false, true]) {
    // The navigation leads on to today's daily, whatever was visited.
    await goTo(page, 'Words')
    await expect(modeMenu(page)).toContainText('Daily')
    await goTo(page, 'Stats')
    await button(page, 'History').click()
    await page.getByRole('row', { name: 'hatch' }).getByRole('button').first().click()
    await button(result(page), 'Review').click()
    await page.getByRole('region', { name: 'The chosen guess' }).waitFor()
    if (reloads) await page.reload()
    await page.goBack()
    await expect(result(page)).toContainText('HATCH')
  }
})
