import { backupOf, ENGLISH, openPuzzle } from './support/boards'
import { expect, test } from './support/fixtures'
import { expectAccessible } from './support/axe'
import { resize, setClock } from './support/launch'
import {
  button,
  choose,
  chooseRules,
  enter,
  goTo,
  modeMenu,
  openCards,
  peek,
  result,
  rulesPicker,
} from './support/player'

const rowsOn = (page, board) => page.getByRole('list', { name: `Board ${board}` }).getByRole('img')

test('four boards have a daily on Today, an archive and a short share text', async ({ app, page }) => {
  await setClock(app, '2026-06-10T12:00')
  await goTo(page, 'Today')
  await button(page, 'Choose dailies…').click()
  await page.getByRole('checkbox', { name: 'Words · English, 4 boards' }).check()
  await button(page, 'Apply').click()
  await button(page.getByRole('region', { name: 'Words English, 4 boards' }), 'Play').click()
  await expect(rulesPicker(page)).toHaveText('English, 4 boards')
  const secrets = (await peek(app)).split(',')

  await enter(page, secrets[1], secrets[0])
  await expect(rowsOn(page, 1)).toHaveCount(2)
  await expect(rowsOn(page, '2: solved')).toHaveCount(1)
  await expect(page.getByRole('status').filter({ hasText: /Board 1.*Board 3.*Board 4/ })).toBeAttached()
  await enter(page, secrets[2], secrets[3])
  await expect(result(page)).toContainText(secrets.join(', ').toUpperCase())
  await button(page, 'Copy result').click()
  const shared = () => app.electron.evaluate(({ clipboard }) => clipboard.readText())
  await expect.poll(shared).toMatch(/^Full Count Words \(English, 4 boards\)\n2026-06-10 · 4\/9/)
  expect((await shared()).split('\n').length).toBeLessThan(8)

  await choose(page, 'Archive')
  await expect(button(page, '10 June 2026, won in 4 guesses')).toBeVisible()
  await button(page, /^3 June 2026/).click()
  await expect(page.getByRole('heading', { name: '3 June 2026 English, 4 boards' })).toBeAttached()
})

test('four boards can be read and played in the smallest window', async ({ app, page }) => {
  await goTo(page, 'Words')
  await openPuzzle(page, { ...ENGLISH, boards: 4 }, 'crony,spill,hatch,woken')
  await resize(app, 480, 400)
  await enter(page, ...'slate round picky vigor thumb fjord waltz'.split(' '))
  for (const board of [1, 2, 3, 4]) {
    await expect(rowsOn(page, board).nth(6)).toBeInViewport({ ratio: 1 })
    expect((await rowsOn(page, board).last().boundingBox())!.height).toBeGreaterThan(15)
  }
  await expect(button(page, /^S\b.*Board 2/)).toBeInViewport({ ratio: 1 })
  await expectAccessible(page, 'four boards')
})

test('the coach advises on two boards, and says when one had only a word left', async ({ page }) => {
  await goTo(page, 'Words')
  await openPuzzle(page, { ...ENGLISH, boards: 2 }, 'young,cheer')
  await enter(page, 'slate', 'round', 'macro')
  await openCards(page, 'Ask the coach')
  await button(page, 'How many are left?').click()
  await expect(page.getByText('Board 1: Only 1 candidate is left.')).toBeVisible()
  await button(page, 'Show the best guess').click()
  await expect(page.getByText(/^Best guess: YOUNG/)).toBeVisible()
  await enter(page, 'picky', 'young', 'cheer')
  await button(page, 'Review').click()
  await expect(page.getByText(/Board 1 had only YOUNG left.*estimate/).first()).toBeVisible()
  await expectAccessible(page, 'the analysis of two boards')
})

test('a variant stays on its board, and leaves hard mode and duels alone', async ({ app, page }) => {
  await goTo(page, 'Words')
  await chooseRules(page, 'Hard')
  await chooseRules(page, 'Two')
  await expect(modeMenu(page)).toHaveText('Practice')
  await expect(rulesPicker(page)).toHaveText('English, 2 boards')
  await chooseRules(page)
  await enter(page, ...(await peek(app)).split(','))
  await button(page, 'Play again').click()
  await expect(rowsOn(page, 2)).toHaveCount(0)
  await expect(rulesPicker(page)).toHaveText('English, 2 boards')

  await choose(page, 'Challenge')
  await page.getByRole('textbox', { name: 'Secret' }).fill('young, cheer')
  await button(page, 'Make a code').click()
  await expect(button(page, 'Play it here')).toBeVisible()
  await choose(page, 'Duel')
  await expect(rulesPicker(page)).toHaveText(/^English · Hard/)
  await choose(page, 'Daily')
  await expect(rulesPicker(page)).toHaveText(/^English · Hard/)
})

test('a secret that dodges is cornered, and the review counts where it could hide', async ({ app, page }) => {
  await goTo(page, 'Words')
  await chooseRules(page, 'Dodging')
  await expect(rulesPicker(page)).toHaveText('English, dodging')
  await enter(page, 'ratio', 'shelf', 'begun', 'queen', 'emcee')
  await expect(result(page)).toContainText(/5\s*Best result/)
  await expect(result(page)).toContainText('You 5, coach 4')
  await expect(result(page)).not.toContainText('Luck')
  await button(page, 'Review').click()
  await expect(page.getByRole('button').filter({ hasText: '2,200 → 178' })).toBeVisible()
  expect(backupOf(app.folder).plays).toMatchObject([{ rules: { dodge: true }, secret: 'emcee' }])
})
