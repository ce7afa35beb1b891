import { expect, test } from './support/fixtures'
import { command } from './support/launch'
import {
  button,
  dailyWord,
  enter,
  expectDraft,
  expectFigure,
  goTo,
  misses,
  peek,
  playedRows,
  result,
} from './support/player'

async function tabTo(page, target) {
  for (let presses = 0; presses < 150; presses++) {
    if (await target.evaluate((element) => element === document.activeElement)) break
    await page.keyboard.press('Shift+Tab')
  }
  await expect(target).toBeFocused()
  await page.keyboard.press('Enter')
}

test('both games are won by keyboard alone, across restarts, and count once', async ({ launch }) => {
  let app = await launch()
  const restart = async () => {
    await app.electron.close()
    app = await launch()
  }
  const open = (name) => tabTo(app.page, app.page.getByRole('navigation').getByRole('link', { name }))
  const [number, word] = [await peek(app), dailyWord('en')]

  await enter(app.page, ...misses(number, 2))
  await expect(playedRows(app.page)).toHaveCount(2)
  await restart()
  await expect(playedRows(app.page)).toHaveCount(2)
  await enter(app.page, number)
  await expect(app.page.getByRole('status')).toHaveText('3 strikes')
  await expect(result(app.page)).toContainText('Solved in 3 guesses')

  await open('Words')
  await enter(app.page, ...misses(word, 3))
  await expect(playedRows(app.page)).toHaveCount(3)
  await restart()
  await enter(app.page, word)
  await expect(result(app.page)).toContainText('4/6')
  await expect(result(app.page).getByRole('timer')).toHaveText(/^\d\d:\d\d:\d\d$/)

  await restart()
  await expect(result(app.page)).toContainText('4/6')
  await open('Stats')
  await expectFigure(app.page, 'Win rate', '100%')
  await expectFigure(app.page, 'Average guesses', '4.00')
  await expectFigure(app.page, 'Day streak', 1)
  await tabTo(app.page, button(app.page, 'Baseball'))
  await expectFigure(app.page, 'Average guesses', '3.00')
  await expectFigure(app.page, 'Played', 1)
  await expect(app.page.getByRole('list', { name: 'Guess distribution' })).toContainText(
    '3 guesses: 1 win, latest',
  )
  // The command reads the folder while the app has it open.
  expect(JSON.parse(command(app.folder, 'stats', '--json'))).toMatchObject({ played: 2, won: 2 })
})

test('a refused guess shows its reason, stays editable and costs no turn', async ({ app, page }) => {
  const [miss] = misses(await peek(app), 1)
  const clear = async () => {
    for (let tile = 0; tile < 3; tile++) await page.keyboard.press('Backspace')
  }
  await enter(page, miss)
  for (const [guess, reason] of [
    ['12', 'Too short'],
    ['112', '1 is repeated'],
    ['102', 'no 0'],
    [miss, 'already tried'],
  ]) {
    await enter(page, guess)
    await expect(page.getByRole('status')).toContainText(reason)
    await expectDraft(page, guess.padEnd(3, '.'))
    await clear()
  }
  await expect(playedRows(page)).toHaveCount(1)

  await goTo(page, 'Words')
  await enter(page, 'zzzzz')
  await expect(page.getByRole('status')).toHaveText('Not in the word list.')
  await expect(playedRows(page)).toHaveCount(0)
})

test('a lost daily shows X/6, the answer and its meaning, and shares no spoiler', async ({ app, page }) => {
  const word = dailyWord('en')
  await goTo(page, 'Words')
  await enter(page, ...misses(word, 5))
  await expect(playedRows(page)).toHaveCount(5)
  expect(await page.content()).not.toMatch(new RegExp(`>${word}<|"${word}"`, 'i'))
  await enter(page, misses(word, 6)[5])
  await expect(result(page)).toContainText(
    new RegExp(`${word}\\s+(noun|verb|adjective|adverb)?\\s*\\w+.*Next puzzle`, 'is'),
  )

  await button(page, 'Copy result').click()
  const copied = () => app.electron.evaluate(({ clipboard }) => clipboard.readText())
  await expect.poll(copied).toMatch(/X\/6 · coach \d+\s+((🟩|🟨|⬜){5}\s*){6}$/u)
  expect((await copied()).toLowerCase()).not.toContain(word)
})

test('after a win the player plays again or quits', async ({ app, page }) => {
  await enter(page, await peek(app))
  await button(page, 'Play again').click()
  await expect(playedRows(page)).toHaveCount(0)
  await enter(page, await peek(app))
  await expect(result(page)).toBeVisible()
  await Promise.all([
    app.electron.waitForEvent('close'),
    button(page, 'Quit')
      .click()
      .catch(() => undefined),
  ])
  expect(JSON.parse(command(app.folder, 'stats', '--json'))).toMatchObject({ played: 2, won: 2 })
})

test('the rules stand beside the board and don’t block play', async ({ app, page }) => {
  await button(page, 'How to play').click()
  await expect(page.getByRole('region', { name: 'How to play' })).toContainText('A strike is')
  await enter(page, await peek(app))
  await expect(page.getByRole('status')).toHaveText('3 strikes')
  await expect(result(page)).toBeVisible()
})

test('the language and the theme follow the system until they are chosen, and then are kept', async ({
  launch,
}) => {
  const first = await launch({ args: ['--lang=ko'] })
  const menus = ({ electron }) =>
    electron.evaluate(({ Menu }) =>
      Menu.getApplicationMenu()
        .items.map(({ label }) => label)
        .join(),
    )
  await goTo(first.page, '설정')
  await first.page.getByRole('radio', { name: '밤 경기' }).check()
  await first.page.getByRole('radio', { name: 'English' }).check()
  await expect.poll(() => menus(first)).toContain('Help')
  await first.electron.close()

  const second = await launch({ args: ['--lang=ko'] })
  await expect(second.page.locator('html')).toHaveAttribute('data-theme', 'night')
  await goTo(second.page, 'Settings')
  await second.page.getByRole('radio', { name: '한국어' }).check()
  await expect.poll(() => menus(second)).toContain('도움말')
  await goTo(second.page, '숫자 야구')
  await enter(second.page, await peek(second))
  await expect(second.page.getByRole('status')).toHaveText('3스트라이크')
})
