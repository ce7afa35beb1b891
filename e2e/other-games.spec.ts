import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { CHAT_FORMS, resultOf, shareText } from '../src/testing/chats'
import { expectAccessible } from './support/axe'
import { dropFromDisk } from './support/drop'
import { expect, test } from './support/fixtures'
import { answerDialogs, command } from './support/launch'
import { button, enter, expectDraft, expectFigure, goTo, paste } from './support/player'

const CHAT = CHAT_FORMS.whatsAppIos([
  ...Array.from({ length: 14 }, (_, index) => ({ from: 'Ana', text: shareText(resultOf(1000 + index, 4)) })),
  { from: '<b>Bo</b>', text: shareText(resultOf(1000, 1)) },
  { from: 'Ana', text: shareText({ ...resultOf(1020, 4), score: 3 }) },
])

async function dropFile(page, path, text) {
  writeFileSync(path, text)
  await dropFromDisk(page, path)
}

async function openOtherGames(page) {
  await goTo(page, 'Stats')
  await button(page, 'Friends').click()
}

const played = (folder, source) => JSON.parse(command(folder, 'stats', '--json', '--source', source)).played

test('a paste in the middle of a guess is recorded, and can be undone', async ({ app, page, folder }) => {
  await page.keyboard.type('12')
  await paste(app, `${shareText(resultOf(1000, 3))}\n\n${shareText(resultOf(9, 2, { source: 'kordle' }))}`)
  const notice = page.getByRole('complementary', { name: 'Pasted results' })
  await expect(notice).toContainText('Recorded 1 result from Wordle (15 March 2024).')
  // It stays while the pointer is on it.
  await notice.hover()
  await expectDraft(page, '12.')
  await expect(page.getByRole('status')).toHaveCount(1)
  await expectAccessible(page, 'the notice')
  expect([played(folder, 'wordle'), played(folder, 'kordle')]).toEqual([1, 1])
  await button(notice, 'Undo').dblclick()
  await expect(notice).toContainText('Undone')
  expect([played(folder, 'wordle'), played(folder, 'kordle')]).toEqual([0, 0])

  await paste(app, shareText(resultOf(1001, 5)))
  await expect(notice).toContainText('16 March 2024')
  await button(notice, 'Show').click()
  await expectFigure(page, 'Average guesses', '5.00')
})

test('a dropped chat asks who you are, and shows what it found before it saves', async ({
  app,
  page,
  folder,
  scratch,
}) => {
  await dropFile(page, join(scratch, '_chat.txt'), CHAT)
  const dialog = page.getByRole('dialog', { name: 'Import results' })
  await dialog.getByRole('radio', { name: '<b>Bo</b>' }).check()
  await expect(button(dialog, 'Save 1 result')).toBeVisible()
  await dialog.getByRole('radio', { name: 'Ana' }).check()
  await expect(dialog).toContainText('14 results from Wordle, 15 March 2024 to 28 March 2024')
  await expect(dialog).toContainText('the score and the number of rows disagree (line 88)')
  await expect(dialog).toContainText('Only your results are kept.')
  await expectAccessible(page, 'the preview')
  expect(played(folder, 'wordle')).toBe(0)
  await button(dialog, 'Save 14 results').click()

  await expectFigure(page, 'Played', 14)
  await expect(page.getByRole('listitem', { name: 'No. 1,013' }).getByRole('img')).toHaveCount(4)
  await expectAccessible(page, 'the figures')
  await button(page, 'Dismiss').click()
  await button(page, 'Next').click()
  await expect(page.getByRole('listitem', { name: 'No. 1,000' })).toBeVisible()

  await button(page, 'Delete No. 1,000').click()
  await expectFigure(page, 'Played', 13)
  await button(page, 'Dismiss').click()
  await button(page, 'Undo the last deletion').click()
  await expectFigure(page, 'Played', 14)

  await paste(app, '[2/4, 10:35 PM] Ana: Wordle 1,100 3/6')
  await expectFigure(page, 'Played', 15)
  await paste(app, '[2/4, 10:35 PM] Ana: Wordle 1,100 5/6\n[2/4, 10:36 PM] Bo: Wordle 1,101 2/6')
  await expect(dialog.getByRole('radio', { name: 'Ana' })).toBeChecked()
  await dialog.getByRole('checkbox', { name: 'Wordle 1,100: replace 3/6 with 5/6' }).check()
  await button(dialog, 'Save 1 result').click()
  await expect(page.getByRole('alert')).toContainText('Replaced 1 result')

  await paste(
    app,
    [1200, 1201, 1202].map((number) => `Bo\nWordle ${number} 2/6\nAna\nWordle ${number} 4/6`).join('\n'),
  )
  await expect(dialog).toContainText('their senders can’t be told apart')
  await dialog.getByRole('checkbox', { name: 'Wordle 1,200 2/6' }).check()
  await dialog.getByRole('searchbox', { name: 'Find your name' }).fill('ana')
  await button(dialog, 'Pick all').click()
  await expectAccessible(page, 'the picker')
  await button(dialog, 'Save 3 results').click()
  await expectFigure(page, 'Played', 18)
  await button(page, 'Previous').click()
  await expect(page.getByRole('listitem', { name: 'No. 1,200' })).toContainText('4/6')
  await button(page, 'Undo').click()
  await expectFigure(page, 'Played', 15)

  await button(page, 'Remove…').click()
  await button(page.getByRole('dialog'), 'Remove').click()
  await expect(page.getByRole('heading', { name: 'Bring your record with you' })).toBeVisible()
})

test('a chosen file with no results says what was looked for', async ({ app, page, scratch }) => {
  const file = join(scratch, 'chat.txt')
  writeFileSync(file, 'hello')
  await answerDialogs(app, file)
  await openOtherGames(page)
  await expectAccessible(page, 'the invitation')
  await button(page, 'Choose a chat export…').click()
  const dialog = page.getByRole('dialog')
  await expect(dialog.getByRole('alert')).toContainText('looked for share texts')
  writeFileSync(file, CHAT)
  await button(dialog, 'Choose a chat export…').click()
  await expect(dialog.getByRole('radio')).toHaveCount(3)
  await dropFile(page, join(scratch, 'messages.html'), '<!DOCTYPE html><html><title>Exported Data</title>')
  await expect(dialog.getByRole('alert')).toContainText('This is Telegram’s HTML export')
})

test(
  'a large chat shows its progress, and can be cancelled',
  { tag: '@slow' },
  async ({ app, page, scratch }) => {
    const file = join(scratch, 'chat.txt')
    writeFileSync(file, CHAT + '\n'.repeat(100_000_000))
    await answerDialogs(app, file)
    await openOtherGames(page)
    await button(page, 'Choose a chat export…').click()
    await expect(page.getByRole('progressbar')).toHaveAttribute('value', /^0\.\d/, { timeout: 60_000 })
    await button(page, 'Cancel').click()
    await expect(page.getByRole('dialog')).toBeHidden()
    await paste(app, 'Wordle 5 3/6')
    await expectFigure(page, 'Played', 1)
  },
)

test('totals are checked, and later results add to them', async ({ app, page }) => {
  await openOtherGames(page)
  await button(page, 'Enter totals…').click()
  const fields = { Played: 10, 'Win %': 90, 'Current streak': 2, 'Max streak': 5, 'Wins in 4 guesses': 8 }
  for (const [name, value] of Object.entries(fields))
    await page.getByRole('textbox', { name }).fill(String(value))
  await button(page, 'Save the totals').click()
  await expect(page.getByRole('alert')).toContainText('Say whether these totals include today’s game.')
  await page.getByText('They are older').click()
  await page.getByLabel('As of').fill('2024-03-15')
  await button(page, 'Save the totals').click()
  await expect(page.getByRole('alert')).toContainText('the distribution makes the win rate 80%, not 90%')
  await expectAccessible(page, 'the totals')
  await page.getByRole('textbox', { name: 'Wins in 1 guess' }).fill('1')
  await button(page, 'Save the totals').click()
  await expectFigure(page, 'Played', 10)
  await paste(app, 'Wordle 1,000 3/6\nWordle 1,001 3/6')
  await expectFigure(page, 'Played', 11)
  await expectFigure(page, 'Win streak', 3)
  await expect(page.getByRole('alert')).toContainText('Your totals already include 1 of them')

  await button(page, 'Enter totals…').click()
  await expect(page.getByRole('textbox', { name: 'Wins in 4 guesses' })).toHaveValue('8')
  await expect(page.getByLabel('As of')).toHaveValue('2024-03-15')
  await page.getByRole('textbox', { name: 'Played' }).fill('9')
  await expect(page.getByRole('radio', { name: 'They are older' })).not.toBeChecked()
  await page.getByText('No', { exact: true }).click()
  await button(page, 'Save the totals').click()
  await button(page, 'Replace them').click()
  await expectFigure(page, 'Played', 9)
  const today = await page.evaluate(() =>
    Math.round((+new Date().setHours(0) - +new Date(2021, 5, 19)) / 864e5),
  )
  await paste(app, `Wordle ${today} 3/6`)
  await expectFigure(page, 'Played', 10)
})

test('stored totals fill the form, and a word list still goes to the lists', async ({ page, scratch }) => {
  await dropFile(page, join(scratch, 'words.txt'), 'crane\nslate\n')
  await expect(page.getByRole('dialog')).toContainText('crane')
  await page.keyboard.press('Escape')
  const stats = { gamesPlayed: 4, currentStreak: 1, maxStreak: 2, guesses: { 3: 3 }, lastWonDayOffset: 1000 }
  await dropFile(
    page,
    join(scratch, 'stats.json'),
    JSON.stringify({ states: [{ data: { setLegacyStats: stats } }] }),
  )
  await button(page, 'Save the totals').click()
  await expectFigure(page, 'Win rate', '75%')
  await expect(page.getByRole('alert')).toContainText('as of 15 March 2024')
  await button(page, 'Undo').click()
  await expect(page.getByRole('heading', { name: 'Bring your record with you' })).toBeVisible()
})

test('Analyse opens a grid’s colours, and checks the words against them', async ({ app, page }) => {
  await paste(app, shareText(resultOf(1000, 2, { rows: ['-GG-Y', 'GGGGG'] })))
  await button(page, 'Show').click()
  await button(page, 'Analyse No. 1,000').click()
  await expect(page.getByText('Type guess 1')).toBeVisible()
  await enter(page, 'train')
  await expect(page.getByRole('status')).toContainText('T absent, R correct, A correct, I absent, N present')
  await enter(page, 'spill')
  await expect(page.getByText(/contradict each other/)).toBeVisible()
})
