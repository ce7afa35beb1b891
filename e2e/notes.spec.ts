import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { CLASSIC } from '../src/domain/games/baseball/rules'
import { backupOf as backupText } from '../src/testing/plays'
import { ENGLISH, openPuzzle } from './support/boards'
import { expect, test } from './support/fixtures'
import { command } from './support/launch'
import { button, enter, expectDraft, goTo, openCards, playedRows, result } from './support/player'

test('a digit on a played row is crossed out, circled and fixed in its place, with Undo', async ({
  page,
}) => {
  await openPuzzle(page, CLASSIC, '425')
  await enter(page, '456')
  await openCards(page, 'Memo pad')
  const five = playedRows(page).getByText('5')
  for (const noted of ['Note on 5: out', 'Note on 5: in', '5 in place 2: here']) {
    await five.click()
    await expect(button(page, noted)).toBeVisible()
  }
  await button(page, 'Clear').click()
  await expect(button(page, 'Note on 5: undecided')).toBeVisible()
  for (const noted of ['5 in place 2: here', '5 in place 2: undecided', 'Note on 5: out']) {
    await button(page, 'Undo the last note').click()
    await expect(button(page, noted)).toBeVisible()
  }
  await enter(page, '425')
  await expect(result(page)).toBeVisible()
})

test('with repeats, a digit is fixed in two places, and freed from one', async ({ page }) => {
  await openPuzzle(page, { ...CLASSIC, digits: 4, highest: 6, repeats: true }, '1123')
  await openCards(page, 'Memo pad')
  await enter(page, '1145')
  const [first, second] = [0, 1].map((place) =>
    playedRows(page)
      .getByText('1', { exact: true })
      .nth(place - 2),
  )
  for (const noted of ['Note on 1: out', 'Note on 1: in', '1 in place 1: here']) {
    await first.click()
    await expect(button(page, noted)).toBeVisible()
  }
  await second.click()
  await button(page, '1 in place 2: here').waitFor()
  await button(page, '1 in place 1: here').click()
  for (const noted of ['1 in place 1: undecided', '1 in place 2: here', 'Note on 1: in'])
    await expect(button(page, noted)).toBeVisible()
  await expect(page.getByRole('button', { name: /^Note on/ })).toHaveCount(6)
})

test('the scratch row stays open, costs no turn, and moves to the board', async ({ page }) => {
  await openPuzzle(page, ENGLISH, 'pitch')
  await enter(page, 'crane', 'stoic')
  await openCards(page, 'Scratch row')
  await page.keyboard.type('a')
  await button(page, 'Scratch place 1, empty').click()
  await page.keyboard.press('Enter')
  await expectDraft(page, 'A....')
  await page.keyboard.press('Backspace')
  await button(page, 'Scratch place 2, empty').click()
  await page.keyboard.type('itch')
  await expect(button(page, 'Scratch place 5, H')).toBeVisible()
  await page.reload()
  await button(page, 'Scratch place 5, H').click()
  await expectDraft(page, '.....')
  await page.keyboard.press('Enter')
  await expectDraft(page, '.ITCH')
  await expect(playedRows(page)).toHaveCount(2)
  await enter(page, 'p')
  await expect(result(page)).toContainText('3/6')
})

for (const id of ['constructor', '__proto__', 'a/b%\ud800'])
  test(`an unfinished play with the id ${JSON.stringify(id)} is only data`, async ({
    launch,
    folder,
    scratch,
  }) => {
    const { game, ...rules } = CLASSIC
    const play = {
      id,
      game,
      rules,
      mode: 'practice',
      secret: '713',
      guesses: ['123'],
      startedAt: '2026-06-01T09:00:00Z',
    }
    writeFileSync(join(scratch, 'backup.json'), backupText([play]))
    command(folder, 'import', join(scratch, 'backup.json'))
    const { page } = await launch()
    await expect(playedRows(page)).toHaveCount(1)
    await page.reload()
    await playedRows(page).waitFor()
    await enter(page, '713')
    await expect(result(page)).toContainText('Solved in 2 guesses')
    await goTo(page, 'Stats')
    await button(page, 'History').click()
    await expect(page.getByRole('row', { name: '713' })).toBeVisible()
  })

test('a screen that fails says so, and the navigation goes on working', async ({ launch }) => {
  const { page } = await launch({ allowsErrors: true })
  await page.evaluate(() => {
    const { toFixed } = Number.prototype
    Number.prototype.toFixed = () => {
      Number.prototype.toFixed = toFixed
      throw new Error('A lamp is out')
    }
  })
  await openPuzzle(page, CLASSIC, '425')
  await enter(page, '425')
  await expect(page.getByRole('heading', { name: 'This screen couldn’t be shown' })).toBeVisible()
  await goTo(page, 'Stats')
  await expect(page.getByRole('listitem', { name: 'Played' })).toContainText('1')
})
