import { existsSync } from 'node:fs'
import { expectAccessible } from './support/axe'
import { expect, test } from './support/fixtures'
import { command, resize } from './support/launch'
import { button, enter, expectFigure, goTo, peek, playedRows, result } from './support/player'

const switcher = (page) => button(page, /^Who is playing/)
const choices = (page) => page.getByRole('group', { name: 'Who is playing' })

async function nameIn(page, opener: string, name: string) {
  await button(page, opener).click()
  await page.getByRole('textbox', { name: 'Name' }).fill(name)
  await page.keyboard.press('Enter')
}

async function switchTo(page, name: string) {
  await switcher(page).click()
  await Promise.all([page.waitForEvent('load'), button(choices(page), name).click()])
  await expect(switcher(page)).toHaveText(name)
}

test('two players and a guest take turns, and each comes back to their own board', async ({
  app,
  page,
  launch,
}) => {
  const secret = await peek(app)
  await enter(page, secret)
  await expect(result(page)).toBeVisible()
  await expect(switcher(page)).toBeHidden()

  await goTo(page, 'Settings')
  await nameIn(page, 'Rename Player 1', 'Joon')
  await nameIn(page, 'Add a player…', 'joon')
  await expect(page.getByRole('alert')).toHaveText('There is already a player called Joon.')
  await page.getByRole('textbox', { name: 'Name' }).fill('guest')
  await page.keyboard.press('Enter')
  await expect(page.getByRole('alert')).toHaveText('There is already a player called Guest.')
  await page.getByRole('textbox', { name: 'Name' }).fill('<b>민아</b>')
  await page.keyboard.press('Enter')
  await switcher(page).click()
  await expect(choices(page).getByRole('button')).toHaveText(['Joon', '<b>민아</b>', 'Guest'])
  await expectAccessible(page, 'the players in Settings')
  await page.keyboard.press('Escape')

  await goTo(page, 'Words')
  await enter(page, 'fuzzy')
  await expect(playedRows(page)).toHaveCount(1)
  await switchTo(page, 'Guest')
  await expect(playedRows(page)).toHaveCount(0)
  await enter(page, 'jazzy', 'fizzy')
  await expect(playedRows(page)).toHaveCount(2)
  await switchTo(page, 'Joon')
  await expect(playedRows(page)).toHaveCount(1)
  await goTo(page, 'Stats')
  await button(page, 'Baseball').click()
  await expectFigure(page, 'Played', 1)
  await switchTo(page, '<b>민아</b>')
  await expect(page.getByRole('heading', { name: 'Your scoreboard is waiting' })).toBeVisible()

  await app.electron.close()
  const again = await launch()
  await resize(again, 480, 400)
  await expect(switcher(again.page)).toHaveText('<b>민아</b>')
  expect(await again.page.evaluate(() => document.documentElement.scrollWidth)).toBe(480)
  expect(JSON.parse(command(app.folder, 'stats', '--json', '--player', 'Joon')).played).toBe(1)
})

test('removing the one who is playing hands over to another, and says where the backup is', async ({
  page,
}) => {
  await goTo(page, 'Settings')
  await nameIn(page, 'Add a player…', 'player  1')
  await expect(page.getByRole('alert')).toHaveText('There is already a player called Player 1.')
  await page.getByRole('textbox', { name: 'Name' }).fill('Mina')
  await page.keyboard.press('Enter')
  await switchTo(page, 'Mina')
  await button(page, 'Remove Mina').click()
  await button(page, 'Back up and remove').click()
  const notice = page.getByText('Mina was removed')
  await expect(switcher(page)).toBeHidden()
  await expect(notice).toBeFocused()
  expect(existsSync((await notice.innerText()).split(' is at ')[1])).toBe(true)
  await expect(button(page, 'Remove Player 1')).toBeHidden()
})
