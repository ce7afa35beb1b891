import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { CLASSIC } from '../src/domain/games/baseball/rules'
import { expectAccessible } from './support/axe'
import { backupOf, ENGLISH, openPuzzle } from './support/boards'
import { expect, test } from './support/fixtures'
import { devices } from './support/input-method'
import { command, resize } from './support/launch'
import { button, enter, goTo } from './support/player'

const moves = (page) => page.getByRole('list', { name: 'Guesses' }).getByRole('button')
const details = (page) => page.getByRole('region', { name: 'The chosen guess' })
const candidates = (page) => page.getByRole('list', { name: 'Candidates' }).getByRole('listitem')

async function expectChosen(page, turn) {
  await expect(moves(page).nth(turn - 1)).toHaveAttribute('aria-current', 'step')
}

async function review(page, rules, secret, ...guesses) {
  await openPuzzle(page, rules, secret)
  await enter(page, ...guesses)
  await button(page, 'Review').click()
  await expect(moves(page)).toHaveCount(guesses.length)
}

async function openElsewhere(page, game, answer = '') {
  await goTo(page, 'Coach')
  await page.getByRole('radio', { name: game }).check()
  await page.getByRole('textbox', { name: 'The answer' }).fill(answer)
  await button(page, 'Open the board').click()
  await expect(page.getByRole('textbox', { name: 'Your guess' })).toBeFocused()
}

test('a lost game opens on its turning point, and is explored by keyboard', async ({ app, page }) => {
  await review(page, ENGLISH, 'hatch', 'slate', 'match', 'batch', 'patch', 'catch', 'watch')
  await expectChosen(page, 5)
  await expect(page.getByText('It turned at guess 5: CATCH was a blunder.')).toBeVisible()
  await expect(page.getByRole('status')).toContainText(
    /Guess 5, CATCH: C absent.*Blunder\. It made the chance of losing 1 in 3, where \w+ left time/,
  )
  await expect(candidates(page)).toHaveText([/^WATCH 33% \w/, /^CATCH 33% \w/, /^HATCH 33% \w/])
  await expect(button(page, /^Try [A-Z]{5}$/).first()).toBeInViewport()
  await page.getByText('Compare with the best guesses').click()
  await expect(page.getByRole('table', { name: 'The best guesses' }).getByRole('rowheader')).toHaveCount(6)
  await expectAccessible(page, 'the board')

  await moves(page).nth(4).focus()
  await page.keyboard.press('Home')
  await expect(page.getByRole('heading', { name: '3,089 candidates' })).toBeVisible()
  await expect(candidates(page)).toHaveCount(0)
  await page.keyboard.press('ArrowRight')
  await expectChosen(page, 2)
  const split = page.getByRole('group', { name: 'Played: MATCH' })
  await button(split, /What came/).click()
  await expect(split.getByRole('list', { name: /^M absent, A correct/ })).toContainText('HATCH')

  await enter(page, 'zzzzz')
  await expect(page.getByRole('status')).toContainText('list')
  await page.keyboard.press('Escape')
  await enter(page, 'chomp')
  await expect(moves(page).nth(1)).toHaveAccessibleName(/chomp: C present, H present.*candidates before/)
  await enter(page, 'hatch')
  await expect(moves(page)).toHaveCount(3)
  await expect(page.getByText('This line wins in 3 guesses.')).toBeVisible()
  await expectAccessible(page, 'a line')
  await button(page, 'Back to the game').click()
  await expect(moves(page)).toHaveCount(6)
  await expectChosen(page, 2)
  await button(page, 'Let the coach play on').click()
  await expect(moves(page).last()).toHaveAccessibleName(/hatch:.*Best/)
  expect(backupOf(app.folder).plays).toMatchObject([{ guesses: { length: 6 } }])
})

test('a deduction lights its rows, and trying again hides the coach until the end', async ({ app, page }) => {
  await review(page, CLASSIC, '425', '123', '456', '178', '145', '426', '425')
  await moves(page).nth(4).click()
  const steps = page.getByRole('list', { name: 'How one could have known' })
  await expect(steps.getByRole('listitem').last()).toContainText('425')
  await expect(steps.getByRole('button', { pressed: true })).toContainText('178')
  await expect(page.locator('.lit')).toHaveAccessibleName(/1 7 8/)

  await button(page, 'Try again from here').click()
  await expect(details(page)).not.toContainText('425')
  await enter(page, '435')
  await expect(moves(page).nth(4)).toHaveAccessibleName(/2 strikes$/)
  await expectAccessible(page, 'trying again')
  await enter(page, '425')
  await expect(moves(page).nth(4)).toHaveAccessibleName(/2 strikes Blunder/)

  await page.keyboard.press('Escape')
  await resize(app, 480, 400)
  await expect(moves(page).nth(4)).toHaveAccessibleName(/4 2 6/)
  expect(await page.getByRole('main').evaluate((main) => main.scrollWidth - main.clientWidth)).toBe(0)
  await expectAccessible(page, 'the smallest window')
  await moves(page).nth(1).click()
  await page.getByText('Compare with the best guesses').click()
  const group = page.getByRole('group', { name: 'Played: 456' }).getByRole('button').first()
  await group.click()
  await expect(group).toHaveAttribute('aria-expanded', 'true')
  await expect(group).toBeInViewport()
  await enter(page, '112')
  await expect(page.getByRole('status')).toContainText('repeated')
  await expect(page.getByRole('status')).toBeInViewport()
  expect(backupOf(app.folder).plays).toHaveLength(1)
})

test('a game from elsewhere is reviewed with its answer, and outlasts a reload', async ({ app, page }) => {
  await openElsewhere(page, 'Words', 'Woken')
  await enter(page, 'slate', 'crony', 'zzzzz')
  await expect(page.getByRole('status')).toContainText('Press Enter again')
  await page.keyboard.press('Enter')
  await enter(page, 'woken')
  await expect(page.getByText('It turned at guess 3: ZZZZZ was a blunder.')).toBeVisible()
  await goTo(page, 'Settings')
  await page.reload()
  await goTo(page, 'Coach')
  await button(page, 'Go on with the one you entered').click()
  await moves(page).nth(1).click()
  await button(page, 'Change this row').click()
  await enter(page, 'round')
  await expect(moves(page).nth(1)).toHaveAccessibleName(/round: R absent, O correct/)
  await moves(page).nth(2).click()
  await button(page, 'Remove this row').click()
  await expect(page.getByText('Solved in 3 guesses.')).toBeVisible()
  expect(backupOf(app.folder).plays).toEqual([])
})

test('a shared grid takes its words, whatever the answer, and is kept with its result', async ({
  app,
  page,
  scratch,
}) => {
  writeFileSync(join(scratch, 'share.txt'), 'Wordle 1,000 3/6\n\n⬛⬛⬛⬛⬛\n⬛🟨🟨⬛🟩\n🟩🟩🟩🟩🟩')
  command(app.folder, 'import', join(scratch, 'share.txt'))
  await goTo(page, 'Stats')
  await button(page, 'Friends').click()
  await button(page, 'Analyse No. 1,000').click()
  await expect(page.getByRole('textbox', { name: 'Your guess' })).toBeFocused()
  await enter(page, 'slate', 'crony', 'zorby')
  await expect(page.getByRole('status')).toContainText('Press Enter again')
  await page.keyboard.press('Enter')
  await expect(page.getByText(/without a slip.*The answer was a rare word/)).toBeVisible()
  await expect(page.getByRole('alert')).toBeHidden()
  await expectAccessible(page, 'a game to keep')
  await button(page, 'Keep').dblclick()
  await expect(page.getByRole('heading', { name: /^15 March 2024, played elsewhere/ })).toBeVisible()
  expect(backupOf(app.folder)).toMatchObject({ plays: [], kept: [{ secret: 'zorby', day: '2024-03-15' }] })

  await goTo(page, 'Stats')
  await expect(page.getByRole('listitem', { name: 'No. 1,000' })).toContainText(/Z\s*O\s*R\s*B\s*Y/)
  await button(page, 'Review No. 1,000').click()
  await button(page, 'Remove this game').click()
  await button(page.getByRole('dialog'), 'Remove this game').click()
  await expect(page.getByRole('region', { name: 'Your recent games' })).toContainText('Finish a game')
  expect(backupOf(app.folder).results).toHaveLength(1)
})

test('a game still going takes its colours by click or by number, and gets advice', async ({ page }) => {
  await openElsewhere(page, 'Words')
  // A Korean input method that was left on reports one press of Enter twice.
  const { withIme, held, commit, press } = await devices(page)
  await page.keyboard.type('slat')
  await withIme(['E', '', 'ㄷ'])
  await held('Enter')
  await commit('ㄷ')
  await press('Enter', 'Enter')
  await button(page, 'Place 5, E, absent').click()
  await expectAccessible(page, 'entering colours')
  await button(page, /^Place 1, S/).dblclick()
  await button(page, 'Place 1, S, correct').click()
  await button(page, 'Done').click()
  await enter(page, 'crony', '34')
  await expect(moves(page).nth(1)).toHaveAccessibleName(/O present, N present/)
  await expect(candidates(page).filter({ hasText: /^WOKEN/ })).toHaveCount(1)
  await expect(page.getByRole('heading', { name: /^The coach would play/ })).toBeVisible()
})

test('counts that contradict each other are named, and can be corrected', async ({ page }) => {
  await openElsewhere(page, 'Baseball')
  for (const [guess, count] of Object.entries({ 123: 'nothing', 145: '1 strike', 321: '1 ball' })) {
    await enter(page, guess)
    await button(page.getByRole('group', { name: `What did ${guess} get?` }), count).click()
  }
  await expect(page.getByRole('alert')).toContainText('Rows 1 and 3 contradict each other')
  await expectAccessible(page, 'a contradiction')
  await moves(page).first().click()
  await button(page, 'Change this row').click()
  await button(page.getByRole('group', { name: 'What did 123 get?' }), '1 strike').click()
  await expect(page.getByRole('heading', { name: /^The coach would play/ })).toBeVisible()
  await expect(page.getByRole('alert')).toBeHidden()
})
