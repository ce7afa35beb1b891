import { backupOf } from './support/boards'
import { expect, test } from './support/fixtures'
import {
  button,
  choose,
  chooseRules,
  enter,
  expectDraft,
  goTo,
  peek,
  result,
  rulesPicker,
} from './support/player'

test('the options give the peg game, and turned off again leave no trace in the rules', async ({
  app,
  page,
}) => {
  await chooseRules(page, '4', '1–6', 'Digits may repeat')
  await expect(page.getByText('Type 4 digits from 1 to 6').first()).toBeVisible()
  await enter(page, await peek(app))
  await result(page).waitFor()

  await rulesPicker(page).click()
  await page.getByRole('radio', { name: '1–9' }).check()
  await page.getByRole('checkbox', { name: 'Digits may repeat' }).uncheck()
  await button(page, 'Apply').click()
  await expectDraft(page, '....')
  await enter(page, await peek(app))
  await result(page).waitFor()
  expect(backupOf(app.folder).plays.map(({ rules }) => rules)).toEqual([
    { digits: 4, zero: false, innings: null, repeats: true, highest: 6 },
    { digits: 4, zero: false, innings: null },
  ])
})

test('the daily of four digits is followed on Today, is shared, and has its own archive', async ({
  app,
  page,
}) => {
  await goTo(page, 'Today')
  await button(page, 'Choose dailies…').click()
  await page.getByRole('checkbox', { name: 'Baseball · 4 digits, with 0' }).check()
  await button(page, 'Apply').click()
  await page.getByRole('region', { name: 'Baseball 4 digits, with 0' }).getByRole('button').click()
  await expectDraft(page, '....')
  await enter(page, await peek(app))
  await button(result(page), 'Copy result').click()
  await expect
    .poll(() => app.electron.evaluate(({ clipboard }) => clipboard.readText()))
    .toMatch(/^Full Count Baseball \(4 digits, with 0\)\n\S+ · 1 guess.*\n\n🟩🟩🟩🟩$/)
  await choose(page, 'Archive')
  await expect(page.getByRole('region', { name: 'Archive' })).toContainText('4 digits, with 0 · 1 of')
})
