import { join } from 'node:path'
import { backupOf, ENGLISH, openCode, openPuzzle } from './support/boards'
import { expect, test } from './support/fixtures'
import { clickMenu, setClock } from './support/launch'
import {
  button,
  choose,
  chooseRules,
  dailyWord,
  enter,
  expectDraft,
  expectFigure,
  figure,
  goTo,
  misses,
  openCards,
  peek,
  playedRows,
  result,
  rulesPicker,
} from './support/player'

const clipboardOf = ({ electron }) => electron.evaluate(({ clipboard }) => clipboard.readText())

for (const game of ['Baseball', 'Words'])
  test(`${game}: daily, archive and practice keep their own boards and figures`, async ({ app, page }) => {
    await setClock(app, '2026-06-10T12:00')
    await goTo(page, game)
    const boards = {
      Daily: () => choose(page, 'Daily'),
      Practice: () => choose(page, 'Practice'),
      Archive: async () => {
        await choose(page, 'Archive')
        await button(page, /^3 June 2026/).click()
        await expect(page.getByRole('heading', { name: '3 June 2026' })).toBeVisible()
      },
    }
    for (const [index, open] of Object.values(boards).entries()) {
      await open()
      await enter(page, ...misses(await peek(app), index + 1))
      await expect(playedRows(page)).toHaveCount(index + 1)
    }
    for (const [index, open] of Object.values(boards).entries()) {
      await open()
      await enter(page, await peek(app))
      await expect(result(page)).toContainText(`Solved in ${index + 2} guesses`)
    }
    await choose(page, 'Archive')
    await expect(button(page, '3 June 2026, won in 4 guesses')).toBeVisible()
    await expect(button(page, '4 June 2026, not played')).toBeEnabled()
    await expect(button(page, '11 June 2026, not played')).toBeDisabled()

    await goTo(page, 'Stats')
    for (const [index, label] of Object.keys(boards).entries()) {
      await page.getByRole('combobox', { name: 'Mode' }).selectOption({ label })
      await expectFigure(page, 'Average guesses', `${index + 2}.00`)
      await expectFigure(page, 'Day streak', label === 'Daily' ? 1 : 0)
    }
    expect(backupOf(app.folder).plays).toMatchObject([
      { mode: 'daily', day: '2026-06-10' },
      { mode: 'practice' },
      { mode: 'archive', day: '2026-06-03' },
    ])
  })

test('starting over and giving up ask first, and count as losses', async ({ app, page }) => {
  const dialog = page.getByRole('dialog')
  await enter(page, ...misses(await peek(app), 1))
  await playedRows(page).waitFor()
  await clickMenu(app, 'newGame')
  await button(dialog, 'Keep playing').click()
  await expect(playedRows(page)).toHaveCount(1)
  await clickMenu(app, 'newGame')
  await button(dialog, 'Start over').click()
  await expect(playedRows(page)).toHaveCount(0)

  const secret = await peek(app)
  await enter(page, ...misses(secret, 1))
  await button(page, 'Give up').click()
  await button(dialog, 'Give up').click()
  await expect(result(page)).toContainText(secret)
  await goTo(page, 'Stats')
  await expectFigure(page, 'Played', 2)
  await expectFigure(page, 'Win rate', '0%')
  await button(page, 'History').click()
  await expect(page.getByRole('row', { name: 'Gave up after 1 guess' })).toHaveCount(2)
})

test('five digits with 0 are lost after nine innings, and the notes are kept', async ({ launch }) => {
  const first = await launch()
  await chooseRules(first.page, '5', 'Use 0 too', 'Nine innings')
  await openCards(first.page, 'Memo pad')
  await expectDraft(first.page, '.....')
  const secret = await peek(first)
  await button(first.page, 'Note on 0: undecided').click()
  await button(first.page, 'Note on 0: out').click()
  await button(first.page, '7 in place 5: undecided').click()
  await expect(button(first.page, '7 in place 5: not here')).toBeVisible()
  await first.electron.close()

  const { page, folder } = await launch()
  await expect(button(page, 'Note on 0: in')).toBeVisible()
  await enter(page, ...misses(secret, 9))
  await expect(result(page)).toContainText('X/9')
  await goTo(page, 'Stats')
  await page.getByRole('combobox', { name: 'Rules' }).selectOption({ label: '5 digits, with 0, 9 innings' })
  await expectFigure(page, 'Played', 1)
  expect(backupOf(folder).plays).toMatchObject([
    { rules: { digits: 5, zero: true, innings: 9 }, notes: { in: '0', notAt: ['', '', '', '', '7'] } },
  ])
})

test('strict and hard modes name the broken clue, and can only be relaxed', async ({ app, page }) => {
  const retype = async (word) => {
    await page.keyboard.press('Home')
    await enter(page, word)
  }
  await openPuzzle(page, { ...ENGLISH, strictness: 'strict' }, 'knoll')
  await enter(page, 'alley', 'skill')
  await expect(playedRows(page)).toHaveCount(2)
  await enter(page, 'kills')
  await expect(page.getByRole('status')).toHaveText('L must stay in place 5.')
  await retype('krill')
  await expect(page.getByRole('status')).toHaveText('I is not in the word.')
  await chooseRules(page, 'Hard')
  await retype('krill')
  await expect(playedRows(page)).toHaveCount(3)
  await chooseRules(page, 'Strict')
  await expect(page.getByRole('status')).toContainText('can’t be made stricter')
  await expect(rulesPicker(page)).toHaveText('English · Hard')
  await enter(page, 'knoll')
  await button(page, 'Copy result').click()
  await expect.poll(() => clipboardOf(app)).toContain('4/6*')

  await goTo(page, 'Settings')
  await page.getByRole('checkbox', { name: 'Colour-blind palette' }).check()
  await goTo(page, 'Words')
  await button(page, 'Copy result').click()
  await expect.poll(() => clipboardOf(app)).toContain('🟧🟧🟧🟧🟧')
  await goTo(page, 'Stats')
  await page.getByRole('combobox', { name: 'Difficulty' }).selectOption({ label: 'Hard' })
  await expectFigure(page, 'Played', 1)
  expect(backupOf(app.folder).plays).toMatchObject([{ rules: { strictness: 'hard' } }])

  // The friend's level was for that game alone.
  await goTo(page, 'Words')
  await choose(page, 'Practice')
  await expect(page.getByRole('heading', { name: 'Practice English', exact: true })).toBeVisible()
})

test('the Korean daily is chosen in the picker, and its help explains the vowels', async ({ app, page }) => {
  await goTo(page, 'Words')
  await chooseRules(page, 'Korean')
  await button(page, 'How to play').click()
  await expect(page.getByRole('region', { name: 'How to play' })).toContainText('ㅐ is ㅏㅣ')
  for (const row of await page.getByRole('region', { name: 'How to play' }).locator('.tiles').all())
    await expect(row.locator('.tile')).toHaveCount(6)
  await enter(page, dailyWord('ko'))
  await expect(result(page)).toContainText(dailyWord('ko'))
  await goTo(page, 'Stats')
  await page.getByRole('combobox', { name: 'Rules' }).selectOption({ label: 'Korean' })
  await expectFigure(page, 'Day streak', 1)
  expect(backupOf(app.folder).plays).toMatchObject([{ rules: { list: 'ko' }, guesses: [dailyWord('ko')] }])
})

test('a code made in one data folder is played in another', async ({ launch, scratch }) => {
  const sender = await launch()
  await goTo(sender.page, 'Words')
  await choose(sender.page, 'Challenge')
  await sender.page.getByRole('textbox', { name: 'Secret' }).fill('Spill')
  await button(sender.page, 'Make a code').click()
  const code = await sender.page.getByText(/^FC1-\w/).innerText()
  await expect(sender.page.getByRole('textbox', { name: 'Secret' })).toHaveValue('')
  await button(sender.page, 'Play it here').click()
  await expectDraft(sender.page, '.....')
  await goTo(sender.page, 'Baseball')
  const number = await peek(sender)
  await enter(sender.page, number)
  await button(sender.page, 'Copy challenge').click()
  await expect.poll(() => clipboardOf(sender)).toContain('FC1')
  const invitation = await clipboardOf(sender)
  await sender.electron.close()

  const { page, folder } = await launch({ folder: join(scratch, 'friend') })
  await choose(page, 'Challenge')
  await page
    .getByRole('textbox', { name: 'Challenge code' })
    .fill(code.slice(0, -1) + (code.endsWith('2') ? '3' : '2'))
  await page.keyboard.press('Enter')
  await expect(page.getByRole('alert')).toContainText('mistyped')
  await openCode(page, `try this: ${code.toLowerCase()} good luck`)
  await enter(page, 'hello')
  await expect(page.getByRole('status')).toHaveText('H absent, E absent, L present, L correct, O absent')
  await expect(button(page, 'L correct')).toBeVisible()
  await enter(page, 'spill')
  await expect(result(page)).toContainText('2/6')
  await openCode(page, invitation)
  await enter(page, number)
  await expect(page.getByRole('status')).toHaveText('3 strikes')
  await goTo(page, 'Stats')
  await page.getByRole('combobox', { name: 'Mode' }).selectOption({ label: 'Challenge' })
  await expectFigure(page, 'Played', 1)
  expect(backupOf(folder).plays).toMatchObject([
    { mode: 'challenge', secret: 'spill' },
    { mode: 'challenge', secret: number },
  ])
})

test('every unfinished challenge can be resumed', async ({ page }) => {
  for (const [secret, guesses] of [
    ['spill', ['hello']],
    ['crane', ['slate', 'train']],
  ] as const) {
    await openPuzzle(page, ENGLISH, secret)
    await enter(page, ...guesses)
    await expect(playedRows(page)).toHaveCount(guesses.length)
  }
  await choose(page, 'Challenge')
  await page.getByRole('button', { name: /^Resume.*1 guess$/ }).click()
  await expect(playedRows(page)).toHaveCount(1)
  await enter(page, 'spill')
  await expect(result(page)).toContainText('2/6')
})

test('English has four lengths, and changing the list in the archive keeps the day', async ({
  app,
  page,
}) => {
  await setClock(app, '2026-06-10T12:00')
  await goTo(page, 'Words')
  await choose(page, 'Archive')
  await button(page, /^3 June 2026/).click()
  for (const length of [4, 6, 7, 5]) {
    await chooseRules(page, `${length} letters`)
    await expectDraft(page, '.'.repeat(length))
    await expect(page.getByRole('heading', { name: '3 June 2026' })).toBeVisible()
    await enter(page, await peek(app))
    await expect(result(page)).toContainText(
      /noun|verb|adjective|preposition|pronoun|conjunction|determiner|interjection/,
    )
  }
})

test('History leaves out a play that someone else made, says what that costs, and puts it back', async ({
  app,
  page,
}) => {
  await goTo(page, 'Words')
  await enter(page, await peek(app))
  await result(page).waitFor()
  await goTo(page, 'Stats')
  await button(page, 'History').click()
  await page.getByRole('searchbox').fill('today')
  await button(page.getByRole('row', { name: 'Won in 1 guess' }), 'Someone else played this').click()
  await expect(page.getByRole('dialog')).toContainText('Your day streak will fall from 1 to 0.')
  await button(page, 'Leave it out').click()
  await expect(page.getByRole('row', { name: 'Left out of the statistics' })).toBeVisible()
  await goTo(page, 'Today')
  await expect(page.getByRole('region', { name: 'Words English' })).toContainText('Left out')
  await expect(button(page, 'Copy the day')).toBeHidden()
  await goTo(page, 'Stats')
  await button(page, 'Count it again').click()
  await button(page, 'Someone else played this').waitFor()
  await button(page, 'Overview').click()
  await expectFigure(page, 'Day streak', 1)
})

test('a filter from an earlier start is dropped if it hides every game', async ({ app, page }) => {
  await enter(page, await peek(app))
  await result(page).waitFor()
  await goTo(page, 'Stats')
  await page.getByRole('combobox', { name: 'Mode' }).selectOption({ label: 'Daily' })
  await button(page, 'Clear the filters').waitFor()
  await page.reload()
  await expectFigure(page, 'Played', 1)
  // Without a limit, nothing can be lost until a game is given up.
  for (const name of ['Win rate', 'Win streak']) await expect(figure(page, name)).toBeHidden()
})
