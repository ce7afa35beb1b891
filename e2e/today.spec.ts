import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { backupOf, dailyRecord } from '../src/testing/plays'
import { ENGLISH, openPuzzle } from './support/boards'
import { expect, test } from './support/fixtures'
import { command, setClock } from './support/launch'
import {
  button,
  chooseRules,
  dailyWord,
  enter,
  expectDraft,
  goTo,
  peek,
  playedRows,
  result,
} from './support/player'

const current = (page) => page.getByRole('navigation').locator('[aria-current]')

test('Enter starts the next thing, a result offers the one after, and one button copies the day', async ({
  app,
  page,
}) => {
  await openPuzzle(page, ENGLISH, 'spill')
  await enter(page, 'hello')
  await playedRows(page).waitFor()
  await goTo(page, 'Today')
  await expect(page.getByRole('heading', { name: '0 of 2 dailies played' })).toBeVisible()
  await expect(page.getByRole('region', { name: 'Unfinished' })).toContainText('Challenge · 1 guess')
  await page.keyboard.press('Enter')
  await expectDraft(page, '...')
  await enter(page, await peek(app))
  await button(page, 'Next: Words · English').waitFor()
  // A result is safe from Enter for a moment.
  await page.waitForTimeout(1300)
  await page.keyboard.press('Enter')
  await expectDraft(page, '.....')
  await enter(page, 'slate', dailyWord('en'))
  await expect(button(result(page), 'Next: Drills')).toBeVisible()

  await goTo(page, 'Today')
  await expect(page.getByRole('region', { name: 'Words English' })).toContainText('1 day in a row')
  await expect(page.getByRole('img', { name: 'The last seven days: 1 won, 0 lost' })).toHaveCount(2)
  await expect(page.getByRole('timer')).toBeVisible()
  await page.getByRole('checkbox', { name: 'With skill and luck' }).check()
  await button(page, 'Copy the day').click()
  await expect
    .poll(() => app.electron.evaluate(({ clipboard }) => clipboard.readText()))
    .toMatch(
      /^Full Count \S+\n\nBaseball \(Classic\) · 1 guess\nLuck \d+\n🟩🟩🟩\n\nWords \(English\) · [12]\/6\nSkill \d+ · Luck \d+\n/,
    )

  await button(page, 'Choose dailies…').click()
  await page.getByRole('checkbox', { name: 'Words · Korean', exact: true }).check()
  await button(page, 'Apply').click()
  await expect(button(page, 'Next: Words · Korean')).toBeVisible()
})

test('with no daily followed, Today offers them', async ({ page }) => {
  await goTo(page, 'Today')
  await button(page, 'Choose dailies…').click()
  for (const name of ['Baseball · Classic', 'Words · English'])
    await page.getByRole('checkbox', { name, exact: true }).uncheck()
  await button(page, 'Apply').click()
  await page
    .getByRole('region', { name: 'Follow a daily' })
    .getByRole('button', { name: 'Words · Korean', exact: true })
    .click()
  await expect(button(page, 'Next: Words · Korean')).toBeVisible()
  await page.keyboard.press('Enter')
  await expect(current(page)).toHaveText('Words')
})

test('the very first start shows Baseball and its goal, and the first start of a later day shows Today', async ({
  launch,
}) => {
  const first = await launch()
  await expect(first.page.getByText('Find the hidden number.')).toBeVisible()
  await first.page.evaluate(() => window.fullCount.call('remember', { changes: { startedOn: '2026-01-01' } }))
  await first.electron.close()
  const second = await launch()
  await expect(current(second.page)).toHaveText('Today')
  await second.electron.close()
  await expect(current((await launch()).page)).toHaveText('Baseball')
})

test('a Korean newcomer gets the Korean list first', async ({ launch }) => {
  const { page } = await launch({ args: ['--lang=ko'] })
  await goTo(page, '단어')
  await expectDraft(page, '......')
  await page.keyboard.type('tkfkd')
  await expectDraft(page, 'ㅅㅏㄹㅏㅇ.')
})

test('a guess begun before midnight and entered after it keeps the streak', async ({ app, page }) => {
  await setClock(app, '2026-06-01T23:58')
  await goTo(page, 'Words')
  await expect(page.getByRole('heading', { name: '1 June 2026' })).toBeVisible()
  await page.keyboard.type('mat')
  await expectDraft(page, 'MAT..')
  await setClock(app, '2026-06-02T00:01')
  await button(page, 'Play today’s puzzle').waitFor()
  await enter(page, 'te')
  await result(page).waitFor()
  await goTo(page, 'Today')
  await expect(page.getByRole('region', { name: 'Words English' })).toContainText('1 day in a row')
})

test('a half-typed guess, options before the first guess and the tab of Stats outlive a restart', async ({
  launch,
}) => {
  const first = await launch()
  await enter(first.page, '123')
  await playedRows(first.page).waitFor()
  await goTo(first.page, 'Stats')
  await button(first.page, 'History').click()
  await goTo(first.page, 'Baseball')
  await chooseRules(first.page, '4')
  await expectDraft(first.page, '....')
  await first.page.keyboard.type('57')
  await expectDraft(first.page, '57..')
  await first.electron.close()

  const { page } = await launch()
  await expectDraft(page, '57..')
  await goTo(page, 'Stats')
  await expect(button(page, 'History')).toHaveAttribute('aria-pressed', 'true')
  await page.goBack()
  await expectDraft(page, '57..')
})

test('Today tells of yesterday against the coach, a round number of days and the month before', async ({
  launch,
  folder,
  scratch,
}) => {
  const week = [25, 26, 27, 28, 29, 30, 31].map((date) => dailyRecord(`2026-05-${date}`, 3))
  writeFileSync(join(scratch, 'week.json'), backupOf(week))
  command(folder, 'import', join(scratch, 'week.json'))
  const app = await launch()
  await setClock(app, '2026-06-01T12:00')
  await goTo(app.page, 'Today')
  const words = app.page.getByRole('region', { name: 'Words English' })
  await expect(words).toContainText('7 days in a row!')
  await expect(words).toContainText(/Yesterday\s*You 3, coach \d/)
  await button(app.page, 'Copy the month').click()
  await expect
    .poll(() => app.electron.evaluate(({ clipboard }) => clipboard.readText()))
    .toContain('May 2026\nWords (English): 7 of 7 solved, 3.00 guesses on average, 7 days in a row')
  await setClock(app, '2026-06-08T12:00')
  await expect(words).toContainText('Your best: 7 days in a row')
  await expect(button(app.page, 'Copy the month')).toBeHidden()
})
