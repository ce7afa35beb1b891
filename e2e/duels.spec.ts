import { clueFor } from '../src/domain/games'
import { CLASSIC } from '../src/domain/games/baseball/rules'
import { MESSAGES } from '../src/messages'
import { describeClue } from '../src/messages/describe'
import { backupOf } from './support/boards'
import { expect, test } from './support/fixtures'
import { resize } from './support/launch'
import {
  button,
  choose,
  chooseRules,
  enter,
  expectDraft,
  figure,
  goTo,
  misses,
  openCards,
  peek,
  playedRows,
  result,
  rulesPicker,
} from './support/player'

const countOf = (secret, guess) => describeClue(MESSAGES.en, clueFor(CLASSIC, secret, guess))
const question = (page) => page.getByRole('heading', { name: 'The computer guesses' })
const computersGuess = async (page) => (await question(page).innerText()).slice(-3)

async function duelInHead(app) {
  await choose(app.page, 'Duel')
  await app.page.getByRole('radio', { name: 'Ace' }).check()
  await app.page.getByRole('radio', { name: 'Keep it in my head' }).check()
  await button(app.page, 'Start the duel').click()
  await expectDraft(app.page, '...')
  return peek(app)
}

async function hide(page, name, secret) {
  const field = page.getByRole('textbox', { name: `${name}’s secret` })
  await field.fill(secret)
  await expect(field).toHaveCSS('-webkit-text-security', 'disc')
  await page.keyboard.press('Enter')
}

/** Each person is a name and the secret that they hide. */
async function beginDuelOf(page, player: [string, string], rival: [string, string]) {
  await page.getByRole('textbox', { name: 'Your name' }).fill(player[0])
  await page.getByRole('textbox', { name: 'Your rival’s name' }).fill(rival[0])
  await button(page, 'Hide the secrets').click()
  await hide(page, ...player)
  await hide(page, ...rival)
}

test('a duel against the ace survives a restart, and has its own record', async ({ launch }) => {
  const first = await launch()
  await choose(first.page, 'Duel')
  await first.page.getByRole('radio', { name: 'Ace' }).check()
  await rulesPicker(first.page).click()
  await first.page.getByRole('checkbox', { name: 'Nine innings' }).check()
  await expect(first.page.getByRole('checkbox', { name: 'Nine innings' })).toHaveAccessibleDescription(/draw/)
  await button(first.page, 'Apply').click()
  await expect(rulesPicker(first.page)).toContainText('9 innings')
  await button(first.page, 'Start the duel').click()
  await expect(first.page.getByRole('alert')).toHaveText('Fill in this field first.')
  await enter(first.page, '112')
  await expect(first.page.getByRole('alert')).toContainText('1 is repeated')
  await first.page.getByRole('textbox', { name: 'Your number' }).fill('713')
  await button(first.page, 'Start the duel').click()
  await expectDraft(first.page, '...')
  const guesses = misses(await peek(first), 6)
  await enter(first.page, guesses[0])
  await expect(playedRows(first.page)).toHaveCount(2)
  await first.electron.close()

  const { page, folder } = await launch()
  await enter(page, ...guesses.slice(1))
  await expect.poll(() => backupOf(folder).plays[0].finishedAt).toBeTruthy()
  await goTo(page, 'Stats')
  await expect(page.getByRole('row', { name: 'Ace' }).getByRole('cell')).toHaveText(['0', '0', '1'])
  await expect(figure(page, 'Played')).toBeHidden()
  expect(backupOf(folder).plays).toMatchObject([{ mode: 'duel', duel: { level: 'ace', secret: '713' } }])
})

test('answers that contradict each other are found from the player’s number, and the duel goes back', async ({
  app,
  page,
}) => {
  await resize(app, 480, 400)
  const secret = await duelInHead(app)
  await enter(page, misses(secret, 1)[0])
  const first = await computersGuess(page)
  // The ace's first guess was right, so every answer that follows from this slip is wrong or impossible.
  await button(page, '3 balls').click()
  await expect(page.getByRole('textbox', { name: 'Your guess' })).toBeFocused()
  await enter(page, secret)
  await question(page).waitFor()
  await button(page, 'nothing').click()
  await expect(page.getByRole('status')).toContainText('No number gives')
  await expect(page.getByText(/^No number gives.*Type your number/)).toBeInViewport({ ratio: 0.99 })
  await enter(page, first)
  await expect(page.getByText(`${first} is “3 strikes”, not “3 balls”.`)).toBeVisible()
  await button(page, `Correct the answer to ${first}`).click()
  await expect(result(page)).toContainText('The computer wins')
  await expect(result(page)).toContainText('An answer was corrected.')
  await expect(playedRows(page)).toHaveCount(2)
})

test('a mistaken “3 strikes” is taken back, and a correction on the player’s turn applies at once', async ({
  app,
  page,
}) => {
  await enter(page, misses(await duelInHead(app), 1)[0])
  const guess = await computersGuess(page)
  await button(page, '3 strikes').click()
  await button(result(page), 'Take back my last answer').click()
  await expect(page.getByRole('dialog')).toContainText('drawn again')
  await button(page.getByRole('dialog'), 'nothing').click()
  await expect(result(page)).toBeHidden()
  await button(page, `Correct ${guess}: nothing`).click()
  await button(page.getByRole('dialog'), '1 ball 1 strike').click()
  await button(page, 'How to play').click()
  await expect(page.getByRole('list', { name: 'Guesses' }).last()).toContainText('1 ball 1 strike')
  expect(backupOf(app.folder).plays[0].duel).toMatchObject({
    answers: [{ strikes: 1, balls: 1 }],
    corrections: 2,
  })
})

test('a double click on an answer doesn’t reach the memo pad that takes its place', async ({ app, page }) => {
  const secret = await duelInHead(app)
  await openCards(page, 'Memo pad')
  await button(page, 'Note on 1: undecided').click()
  await enter(page, misses(secret, 1)[0])
  const box = await button(page, '2 strikes').boundingBox()
  await page.mouse.click(box.x + box.width / 2, box.y + box.height / 2)
  await button(page, 'Note on 1: out').waitFor()
  for (const name of ['Clear', '5 in place 2: undecided']) {
    const { x, y } = await button(page, name).boundingBox()
    await page.mouse.move(x + 5, y + 5)
    await page.mouse.down({ clickCount: 2 })
    await page.mouse.up({ clickCount: 2 })
  }
  await button(page, 'Note on 2: undecided').dblclick()
  await expect(button(page, 'Note on 2: in')).toBeVisible()
  expect(backupOf(app.folder).plays[0].notes).toMatchObject({ out: '1', notAt: ['', '', ''] })
})

test('two people duel across a restart, each with their own notes, and a rematch swaps who begins', async ({
  launch,
}) => {
  const first = await launch()
  await choose(first.page, 'Duel')
  await first.page.getByRole('radio', { name: 'Someone here' }).check()
  await beginDuelOf(first.page, ['Mina', '425'], ['Joon', '981'])
  await expect(first.page.getByText('Mina’s turn').first()).toBeVisible()
  await enter(first.page, '123')
  await expect(first.page.getByRole('status')).toHaveText(countOf('981', '123'))
  await openCards(first.page, 'Memo pad')
  await button(first.page.getByRole('region', { name: 'Memo pad · Joon' }), 'Note on 7: undecided').click()
  await button(first.page, 'Note on 7: out').waitFor()
  await first.electron.close()

  const { page } = await launch()
  await expect(button(page.getByRole('region', { name: 'Memo pad · Joon' }), 'Note on 7: out')).toBeVisible()
  await expect(
    button(page.getByRole('region', { name: 'Memo pad · Mina' }), 'Note on 7: undecided'),
  ).toBeVisible()
  await enter(page, '456', '981')
  await expect(page.getByText('Joon has one guess to draw level.').first()).toBeVisible()
  expect(await page.getByRole('main').innerText()).not.toMatch(/4\s*2\s*5/)
  await enter(page, '452')
  await expect(result(page)).toContainText('Mina wins!')
  await button(page, 'Rematch').click()
  await expect(page.getByText('Joon begins.')).toBeVisible()
  await hide(page, 'Mina', '123')
  await hide(page, 'Joon', '456')
  await expect(page.getByText('Joon’s turn').first()).toBeVisible()
  await expect(page.getByText('Mina 1 : 0 Joon')).toBeVisible()
  await goTo(page, 'Today')
  await expect(page.getByRole('button', { name: /Duel/ })).toBeVisible()
  await goTo(page, 'Stats')
  await expect(page.getByRole('row', { name: 'Joon' }).getByRole('cell')).toHaveText(['1', '0', '0'])
})

test('a rematch follows a restart, and the head-to-head is the pair’s, whoever sits where', async ({
  launch,
}) => {
  const first = await launch()
  await choose(first.page, 'Duel')
  await first.page.getByRole('radio', { name: 'Someone here' }).check()
  await beginDuelOf(first.page, ['Mina', '425'], ['Joon', '981'])
  await expect(first.page.getByText('Mina’s turn').first()).toBeVisible()
  await enter(first.page, '981', '123')
  await expect(result(first.page)).toContainText('Mina wins!')
  await first.electron.close()

  const { page } = await launch()
  await choose(page, 'Duel')
  const headToHead = page.getByRole('region', { name: 'Head to head' })
  await expect(headToHead).toContainText('Mina 1 : 0 Joon')
  await page.getByRole('textbox', { name: 'Your name' }).fill('Ada')
  await expect(headToHead).toContainText('Your first duel')
  await beginDuelOf(page, ['JOON', '123'], ['mina', '456'])
  await expect(page.getByText('JOON’s turn').first()).toBeVisible()
  await expect(page.getByText('JOON 0 : 1 mina')).toBeVisible()
})

test('two people duel in Korean words, and the rival’s half opens in the analysis board', async ({
  page,
}) => {
  await goTo(page, 'Words')
  await chooseRules(page, 'Korean')
  await choose(page, 'Duel')
  await beginDuelOf(page, ['민아', '계단'], ['준', '한글'])
  await expectDraft(page, '......')
  await enter(page, '공간', '계단')
  await expect(result(page)).toContainText('준 wins!')
  await button(page, 'Review: 준').click()
  await expect(page).toHaveURL(/#coach\/rival/)
  await expect(page.getByRole('img', { name: /^계단/ }).first()).toBeVisible()
})

test('in the smallest window, both halves of a five-digit duel say their counts in text', async ({
  app,
  page,
}) => {
  await chooseRules(page, '5')
  await choose(page, 'Duel')
  await page.getByRole('radio', { name: 'Someone here' }).check()
  await beginDuelOf(page, ['W'.repeat(20), '12345'], ['Joon', '12345'])
  await expectDraft(page, '.....')
  await enter(page, '13267', '13267')
  await resize(app, 480, 400)
  const counts = page.locator('.count', { hasText: /2 balls\s*1 strike/ })
  await expect(counts).toHaveCount(2)
  for (const count of await counts.all()) await expect(count).toBeInViewport({ ratio: 0.99 })
  await openCards(page, 'Memo pad')
  await button(page, 'Clear').first().scrollIntoViewIfNeeded()
  expect(await page.locator('.side').evaluate((side) => side.scrollWidth - side.clientWidth)).toBe(0)
})

test('in the smallest window a button under the question takes its click, and the loss is on the next set-up', async ({
  app,
  page,
}) => {
  await resize(app, 480, 370)
  await enter(page, ...misses(await duelInHead(app), 1))
  await expect(question(page)).toBeFocused()
  await button(page, 'Give up').click()
  await button(page.getByRole('dialog'), 'Give up').click()
  await result(page).waitFor()
  await choose(page, 'Duel')
  const headToHead = page.getByRole('region', { name: 'Head to head' })
  await expect(headToHead).toContainText('You 0 : 1 Ace')
  await page.getByRole('radio', { name: 'Rookie' }).check()
  await expect(headToHead).toContainText('Your first duel')
})

test('a win with the number in the head is checked, and a slip takes the duel back', async ({
  app,
  page,
}) => {
  await resize(app, 480, 400)
  await enter(page, await duelInHead(app))
  const guess = await computersGuess(page)
  await expect(page.getByText('You found the number!')).toBeVisible()
  for (const name of ['Give up', 'Enter', 'Place 1, empty']) await expect(button(page, name)).toBeHidden()
  await button(page, 'nothing').click()
  await expect(result(page)).toContainText('You win the duel!')

  const number = result(page).getByRole('textbox', { name: 'Your number' })
  await number.fill(guess.slice(0, 2) + guess[0])
  await button(page, 'Check my answers').click()
  await expect(page.getByRole('alert')).toBeInViewport({ ratio: 0.9 })
  await page.keyboard.press('Backspace')
  await enter(page, guess[2])
  await expect(number).toHaveValue(guess)
  await expect(result(page)).toContainText(`${guess} is “3 strikes”, not “nothing”.`)
  await page.keyboard.press('Enter')
  await expect(result(page)).toContainText('The duel is a draw')
  await expect(number).toBeHidden()
})

test('a win with right answers stands, and Progress says why it has no duels', async ({ app, page }) => {
  await enter(page, await duelInHead(app))
  const guess = await computersGuess(page)
  await button(page, '3 balls').click()
  await expect(page.getByRole('textbox', { name: 'Your number' })).toBeFocused()
  await enter(page, guess.slice(1) + guess[0])
  await expect(result(page)).toContainText('the result stands')
  await goTo(page, 'Stats')
  await button(page, 'Progress').click()
  await expect(page.getByText('Duels have a record of their own')).toBeVisible()
})
