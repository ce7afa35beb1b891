import { CLASSIC } from '../src/domain/games/baseball/rules'
import { backupOf, ENGLISH, openPuzzle } from './support/boards'
import { expect, test } from './support/fixtures'
import { button, enter, expectFigure, figure, goTo, misses, peek, playedRows, result } from './support/player'

function countOf(secret, guess) {
  const strikes = [...guess].filter((digit, place) => secret[place] === digit).length
  const balls = [...guess].filter((digit) => secret.includes(digit)).length - strikes
  const part = (count, name) => (count ? `${count} ${name}${count > 1 ? 's' : ''}` : '')
  return `${part(balls, 'ball')} ${part(strikes, 'strike')}`.trim() || 'nothing'
}

test('help comes in three steps, marks the play, and can be left out of the figures', async ({
  app,
  page,
}) => {
  await openPuzzle(page, CLASSIC, '425')
  await enter(page, '123')
  await expect(playedRows(page)).toHaveCount(1)
  const coach = page.getByRole('region', { name: 'Coach' })
  await button(page, 'How many are left?').click()
  await expect(coach).toContainText('90 candidates are left.')
  await goTo(page, 'Settings')
  await goTo(page, 'Baseball')
  await expect(coach).toContainText('90 candidates are left.')
  await button(page, 'Give me a nudge').click()
  await expect(coach).toContainText(/Try |is in the secret/)
  await expect(coach).not.toContainText('Best guess')
  await button(page, 'Show the best guess').click()
  await expect(coach).toContainText(/Best guess: \d{3}\. Guesses to go with it, on average: 3\.59\./)

  await enter(page, '425')
  await button(page, 'Copy result').click()
  await expect
    .poll(() => app.electron.evaluate(({ clipboard }) => clipboard.readText()))
    .toContain('with help')
  await goTo(page, 'Stats')
  await button(page, 'History').click()
  await expect(page.getByRole('row', { name: '425' })).toContainText('with help')
  await button(page, 'Overview').click()
  await page.getByRole('checkbox', { name: 'Leave out games with help' }).check()
  await expect(page.getByRole('heading', { name: 'No finished game matches' })).toBeVisible()
})

test('a review opens from the result and from the history, and feeds the progress', async ({ page }) => {
  await openPuzzle(page, CLASSIC, '425')
  await enter(page, '789', '781', '425')
  await button(page, 'Review').click()
  const review = page.getByRole('dialog', { name: 'Review' })
  await expect(review.getByRole('row', { name: '7 8 9' })).toContainText(/504 → 120.*0\.00\s*100/)
  await expect(review).toContainText('Guess 1 had already ruled this out.')
  await expect(review.getByRole('listitem').last()).toContainText('3 strikes')
  await page.keyboard.press('Escape')

  await openPuzzle(page, ENGLISH, 'aahed')
  await enter(page, 'crane', 'aahed')
  await expect(result(page)).toBeVisible()
  await goTo(page, 'Stats')
  await button(page, 'History').click()
  await page.getByRole('row', { name: 'AAHED' }).getByRole('button').click()
  await button(page, 'Review').click()
  await expect(review.getByRole('row', { name: 'crane:' })).toContainText('12,675 →')
  await page.keyboard.press('Escape')

  await goTo(page, 'Stats')
  await button(page, 'Progress').click()
  await page.getByRole('combobox', { name: 'Game' }).selectOption({ label: 'Baseball' })
  await expectFigure(page, 'Your average', '3.00')
  await expectFigure(page, 'The coach’s average', '4.64')
  await expect(figure(page, 'Skill')).toContainText('over 1 reviewed game')
  await expect(page.getByRole('table', { name: 'Your usual openings' })).toContainText('789')
})

test('a duel against a typed number resumes after a restart, and has its own record', async ({ launch }) => {
  const first = await launch()
  await button(first.page, 'Duel').click()
  await first.page.getByRole('radio', { name: 'Ace' }).check()
  await first.page.getByRole('textbox', { name: 'Your number' }).fill('112')
  await button(first.page, 'Start the duel').click()
  await expect(first.page.getByRole('alert')).toContainText('1 is repeated')
  await first.page.getByRole('textbox', { name: 'Your number' }).fill('713')
  await button(first.page, 'Start the duel').click()
  await expect(button(first.page, 'Duel')).toHaveAttribute('aria-pressed', 'true')
  const guesses = misses(await peek(first), 8)
  await enter(first.page, guesses[0])
  await expect(playedRows(first.page)).toHaveCount(2)
  await first.electron.close()

  const { page, folder } = await launch()
  await goTo(page, 'Baseball')
  await enter(page, ...guesses.slice(1))
  await goTo(page, 'Stats')
  await expect.poll(() => backupOf(folder).plays[0].finishedAt).toBeDefined()
  await goTo(page, 'Settings')
  await goTo(page, 'Stats')
  await expect(page.getByRole('row', { name: 'Ace' }).getByRole('cell')).toHaveText(['0', '0', '1'])
  await expect(figure(page, 'Played')).toBeHidden()
  expect(backupOf(folder).plays).toMatchObject([{ mode: 'duel', duel: { level: 'ace', secret: '713' } }])
})

test('with the number in the player’s head, an impossible answer is noticed and corrected', async ({
  app,
  page,
}) => {
  await button(page, 'Duel').click()
  await page.getByRole('radio', { name: 'Keep it in my head' }).check()
  await button(page, 'Start the duel').click()
  await expect(button(page, 'Duel')).toHaveAttribute('aria-pressed', 'true')
  const secret = await peek(app)
  const computersGuess = async () =>
    (await page.getByRole('heading', { name: 'The computer guesses' }).innerText()).slice(-3)

  await enter(page, misses(secret, 1)[0])
  const first = await computersGuess()
  // A slip: after it the computer avoids these digits, so its next guess can't also be right.
  await button(page, 'nothing').click()
  await expect(page.getByRole('textbox', { name: 'Your guess' })).toBeFocused()

  await enter(page, secret)
  const second = await computersGuess()
  const mine = first[0] + second.slice(1)
  await page.getByText('Correct an earlier answer').click()
  await page.getByRole('combobox', { name: first }).selectOption('3 balls')
  await button(page, '1 strike').click()
  await expect(page.getByRole('status')).toContainText('No number gives')
  await page.getByRole('combobox', { name: first }).selectOption(countOf(mine, first))
  await button(page, countOf(mine, second)).click()
  await expect(result(page)).toContainText('You win the duel!')
  expect(backupOf(app.folder).plays[0].duel).toMatchObject({ answers: [{ strikes: 1 }, { strikes: 2 }] })
})
