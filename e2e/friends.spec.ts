import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { baseballText, CHAT_FORMS, FAMILY, resultOf, shareText } from '../src/testing/chats'
import { expectAccessible } from './support/axe'
import { dropFromDisk } from './support/drop'
import { expect, test } from './support/fixtures'
import { command } from './support/launch'
import {
  button,
  choose,
  dailyWord,
  enter,
  expectDraft,
  expectFigure,
  goTo,
  paste,
  peek,
  result,
} from './support/player'

const copied = ({ electron }) => electron.evaluate(({ clipboard }) => clipboard.readText())
const rows = (page) => page.getByRole('table', { name: 'Table' }).getByRole('row')
const names = (page) => page.getByRole('table', { name: 'Table' }).getByRole('rowheader')

test('a family’s chat becomes a table, which can be copied and kept in order', async ({
  app,
  page,
  scratch,
}) => {
  const file = join(scratch, 'chat.txt')
  const others = ['<b>Bobby</b>', 'Stranger'].map((from) => ({ from, text: shareText(resultOf(1003, 1)) }))
  writeFileSync(file, CHAT_FORMS.kakaoWindows([...FAMILY, ...others]))
  await dropFromDisk(page, file)
  const dialog = page.getByRole('dialog')
  await dialog.getByRole('radio', { name: 'Ada' }).check()
  await expect(button(dialog, 'Save 4 results')).toBeVisible()
  await dialog.getByRole('checkbox', { name: /Keep the others’ results/ }).check()
  await dialog.getByRole('checkbox', { name: 'Stranger' }).uncheck()
  await expectAccessible(page, 'choosing friends')
  await button(dialog, 'Save 8 results').dblclick()

  await expect(names(page)).toHaveText(['Bo', 'You', '<b>Bobby</b>', 'Cy'])
  await expect(rows(page).nth(1).getByRole('cell')).toHaveText([
    '1',
    '4.00',
    '2',
    '1',
    '1 won, 1 drawn, 0 lost',
  ])
  await expect(page.getByRole('img', { name: /^The race: .*Bo 4.00, You 4.50/ })).toBeVisible()
  const days = page.getByRole('region', { name: 'Day by day' })
  await expect(days.getByRole('listitem')).toHaveText([/Bobby.*1\/6/s, /You.*4\/6/s])
  await button(days, 'Earlier day').click()
  await expect(days.getByRole('listitem')).toHaveText([/You.*X\/6/s])
  await expectAccessible(page, 'the table')
  for (const step of [1, 2]) {
    await button(days, 'Earlier day').click()
    await expect(days.getByRole('listitem')).toHaveCount(step + 1)
  }
  await button(page, 'Dismiss').click()
  await button(days, 'Delete Cy’s result').dblclick()
  await expect(days.getByRole('listitem')).toHaveText([/You.*3\/6/s, /Bo.*4\/6/s])
  await button(page, 'Undo').click()
  await expect(days.getByRole('listitem')).toHaveCount(3)

  await button(page, 'Copy as text').click()
  await expect.poll(() => copied(app)).toContain('🥈 Ada · 4.50 (4 played, 1 day won)')
  await button(page, 'Copy as a picture').click()
  await expect
    .poll(() => app.electron.evaluate(({ clipboard }) => clipboard.readImage().getSize().width))
    .toBe(1080)

  await button(page, 'People…').click()
  await dialog.getByRole('combobox', { name: 'Is the same person as' }).selectOption('Bo')
  await button(dialog, 'Join').dblclick()
  await expect(dialog.getByRole('textbox', { name: 'Name' })).toHaveValue('Bo')
  await dialog.getByRole('textbox', { name: 'Name' }).fill('cy')
  await page.keyboard.press('Enter')
  await expect(dialog.getByRole('alert')).toHaveText('There is already a friend called Cy.')
  await dialog.getByRole('textbox', { name: 'Name' }).fill('Dad')
  await page.keyboard.press('Enter')
  await expect(dialog.getByRole('combobox', { name: 'Friend' })).toHaveValue('Dad')
  await expectAccessible(page, 'the people')
  await dialog.getByRole('combobox', { name: 'Friend' }).selectOption('Cy')
  await button(dialog, 'Remove…').click()
  await button(page.getByRole('dialog', { name: 'Remove Cy?' }), 'Remove').click()
  await expect(dialog.getByRole('combobox', { name: 'Friend' })).toHaveValue('Dad')
  await button(dialog, 'Close').click()
  await expect(names(page)).toHaveText(['Dad', 'You'])

  await dropFromDisk(page, file)
  await expect(dialog.getByRole('checkbox', { name: 'Bo (Dad)' })).toBeChecked()
  await expect(dialog.getByRole('checkbox', { name: 'Cy' })).not.toBeChecked()
  await expect(dialog).toContainText('There is nothing new to save.')
  await button(dialog, 'Close').click()
  await button(page, 'Your record').click()
  await expectFigure(page, 'Played', 4)
})

test('a relative’s result is pasted on a board, and shows once the player has finished that daily', async ({
  app,
  page,
  folder,
}) => {
  await choose(page, 'Daily')
  await paste(app, baseballText(new Date().toLocaleDateString('sv'), 4))
  const dialog = page.getByRole('dialog')
  await expect(dialog.getByRole('textbox', { name: 'Name' })).toBeFocused()
  await expectAccessible(page, 'whose it is')
  await enter(page, 'Mum')
  await expect(page.getByRole('alert')).toHaveText('Kept 1 result from Mum.')
  await page.keyboard.type('12')
  await expectDraft(page, '12.')
  await button(page, 'Show').click()
  await expect(page.getByText('Mum played. Finish this daily to see how.')).toBeVisible()
  expect(JSON.parse(command(folder, 'stats', '--json')).played).toBe(0)
  await goTo(page, 'Today')
  await expect(page.getByText('0 of 2 dailies played')).toBeVisible()
  await expect(page.getByRole('listitem', { name: 'Mum' })).toBeHidden()

  await goTo(page, 'Baseball')
  await page.keyboard.press('Home')
  await enter(page, await peek(app))
  await button(result(page), 'Copy result').click()
  await expect.poll(() => copied(app)).toMatch(/ · 1 guess · coach \d\n/)
  await expect(button(result(page), 'Copy the day')).toBeHidden()
  await goTo(page, 'Words')
  await enter(page, dailyWord('en'))
  await button(result(page), 'Copy the day').click()
  await expect.poll(() => copied(app)).toMatch(/Baseball \(Classic\) · 1 guess.*Words \(English\) · 1\/6/s)

  await goTo(page, 'Today')
  await expect(page.getByRole('listitem', { name: 'Mum' })).toContainText('4')
  await expect(page.getByRole('list', { name: 'Table' }).getByRole('listitem')).toHaveText([
    /1\s*You\s*1.00/,
    /2\s*Mum\s*4.00/,
  ])
  await expectAccessible(page, 'Today with friends')
  await button(page, 'Baseball (Classic): you are 1st of 2 this month').click()
  await expect(names(page)).toHaveText(['You', 'Mum', 'Coach'])
})

test('a player at this computer joins the others’ tables by their own choice', async ({
  launch,
  folder,
  scratch,
}) => {
  const file = join(scratch, 'share.txt')
  writeFileSync(file, shareText(resultOf(1000, 3)))
  command(folder, 'import', file)
  command(folder, 'import', file, '--player', 'Mina')
  const minas = () =>
    JSON.parse(command(folder, 'standings', '--month', '2024-03', '--player', 'Mina', '--json')).people
  expect(minas()).toHaveLength(1)
  const { page } = await launch()
  await goTo(page, 'Stats')
  await button(page, 'Friends').click()
  await button(page, 'People…').click()
  await page.getByRole('checkbox', { name: /Put me in the tables/ }).check()
  await expect.poll(minas).toMatchObject([
    { name: 'Mina', me: true, rank: 1 },
    { name: 'Player 1', rank: 1 },
  ])
})
