import { CLASSIC } from '../src/domain/games/baseball/rules'
import { expectAccessible } from './support/axe'
import { backupOf, ENGLISH, openPuzzle } from './support/boards'
import { expect, test } from './support/fixtures'
import { button, choose, enter, goTo, misses, openCards, peek, playedRows, result } from './support/player'

test('the coach says how many, which, why and what, and still says so after a restart', async ({
  launch,
}) => {
  const first = await launch()
  await openPuzzle(first.page, CLASSIC, '925')
  await enter(first.page, '123', '456')
  await expect(playedRows(first.page)).toHaveCount(2)
  await openCards(first.page, 'Ask the coach')
  let coach = first.page.getByRole('region', { name: 'Coach' })
  await button(coach, 'How many are left?').click()
  await expect(coach).toContainText('36 candidates are left.')
  await expect(coach).not.toContainText('925')
  await button(coach, 'Which are left?').click()
  await expect(coach.getByRole('listitem')).toHaveCount(36)
  await button(coach, 'Give me a nudge').click()
  await expect(coach.getByRole('button', { pressed: true })).toContainText('exactly one of 7, 8 and 9 is in')
  await expect(first.page.locator('.lit')).toHaveCount(2)
  await button(coach, 'Give me a nudge').click()
  await expect(coach).toContainText('1 earlier nudge')
  await expect(coach).not.toContainText('Best guess:')
  await button(coach, 'Show the best guess').click()
  await expect(coach).toContainText(/Best guess: \d{3}, with \d\.\d\d guesses to go/)
  await expectAccessible(first.page, 'hints')
  const said = await coach.innerText()
  await first.electron.close()

  const { page } = await launch()
  coach = page.getByRole('region', { name: 'Coach' })
  await expect(coach).toHaveText(said, { useInnerText: true })
  await enter(page, '178')
  await expect(coach).toContainText('2 earlier nudges')
  await expect(coach).not.toContainText('candidates are left')
  await enter(page, '925')
  await expect(result(page)).toContainText('with help')
  await button(page, 'Review').click()
  await expect(page.getByText('Played with the coach’s help.')).toBeVisible()
})

test('hints asked for in one go all arrive', async ({ page }) => {
  await openPuzzle(page, CLASSIC, '925')
  await enter(page, '123', '456')
  await expect(playedRows(page)).toHaveCount(2)
  await openCards(page, 'Ask the coach')
  const coach = page.getByRole('region', { name: 'Coach' })
  await coach.getByRole('button').evaluateAll((buttons) => buttons.forEach((one) => one.click()))
  for (const said of ['36 candidates are left.', 'exactly one of 7, 8 and 9 is in', 'Best guess:'])
    await expect(coach).toContainText(said)
})

test('the result names the turning point without moving, and the Coach screen lists the game', async ({
  page,
}) => {
  await goTo(page, 'Coach')
  await expect(page.getByRole('region', { name: 'Your recent games' })).toContainText('Finish a game')
  await expectAccessible(page, 'no games')
  await goTo(page, 'Baseball')
  await openPuzzle(page, ENGLISH, 'hatch')
  await enter(page, 'slate', 'match', 'batch', 'patch', 'catch', 'watch')
  const summary = result(page).getByRole('group', { name: 'Coach' })
  const { height } = await summary.boundingBox()
  await expect(summary).toContainText('It turned at guess 5: CATCH')
  expect((await summary.boundingBox()).height).toBe(height)
  await expectAccessible(page, 'result')
  const needed = (await button(summary, /^You lost, coach \d$/).innerText()).at(-1)
  await button(summary, /^You lost/).click()
  await expect(page.getByText(`This line wins in ${needed} guesses.`)).toBeVisible()
  await expect(page.getByRole('list', { name: 'Guesses' }).getByRole('button')).toHaveCount(Number(needed))
  await button(page, 'All games').click()

  await goTo(page, 'Coach')
  await button(page, /^HATCH Lost/).waitFor()
  await expectAccessible(page, 'recent games')
  await button(page, /^HATCH Lost/).click()
  await expect(page.getByRole('heading', { name: 'CATCH Blunder' })).toBeVisible()
  await button(page, 'Drills').click()
  await expect(button(page, 'Drills')).toHaveAttribute('aria-pressed', 'true')
  await button(page, 'Analysis').click()
  await expect(page.getByRole('heading', { name: 'CATCH Blunder' })).toBeVisible()
})

test('either half of a duel is reviewed', async ({ app, page }) => {
  await choose(page, 'Duel')
  await page.getByRole('radio', { name: 'Ace' }).check()
  await page.getByRole('textbox', { name: 'Your number' }).fill('713')
  await button(page, 'Start the duel').click()
  await button(page, 'Enter').waitFor()
  // It stops at the end, where one more Enter would start the next duel.
  for (const [inning, miss] of misses(await peek(app), 7).entries()) {
    await enter(page, miss)
    await playedRows(page)
      .nth(2 * inning + 1)
      .waitFor()
    if (await button(page, 'Enter').isHidden()) break
  }
  await button(result(page), 'Review: Ace').click()
  const moves = page.getByRole('list', { name: 'Guesses' }).getByRole('button')
  await expect(moves.last()).toHaveAccessibleName(/7 1 3 3 strikes Best/)
  await expectAccessible(page, 'the rival’s half')
  await button(page, 'You').click()
  await expect(page.getByText(/^Not solved in/)).toBeVisible()
  expect(backupOf(app.folder).plays).toHaveLength(1)
})
