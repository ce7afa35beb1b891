import { CLASSIC } from '../src/domain/games/baseball/rules'
import { expectAccessible } from './support/axe'
import { ENGLISH, openPuzzle } from './support/boards'
import { expect, test } from './support/fixtures'
import {
  button,
  enter,
  expectDraft,
  goTo,
  misses,
  openCards,
  playedRows,
  result,
  rulesPicker,
} from './support/player'

/** Those in sight, besides the navigation, the keys and the tiles. */
function controlsOn(page): Promise<number> {
  return page
    .locator('button, a, select, input:not(.guess)')
    .evaluateAll(
      (all) => all.filter((one) => one.checkVisibility() && !one.closest('nav, .keys, .tiles')).length,
    )
}

test('a picture explains strikes and balls until the first win, and “nothing” crosses its digits out', async ({
  page,
}) => {
  const [picture, goal] = [
    page.getByRole('region', { name: 'Strikes and balls' }),
    page.getByText('Find the hidden number.'),
  ]
  await expect(picture).toBeInViewport({ ratio: 0.99 })
  await expect(goal).toBeVisible()
  await openPuzzle(page, { ...CLASSIC, innings: 9 }, '425')
  await enter(page, '789')
  await expect(button(page, /^[789] absent$/)).toHaveCount(3)
  await expect(playedRows(page).locator('.out')).toHaveCount(3)
  await enter(page, ...misses('425', 6), '425')
  await expect(result(page)).toContainText('You got there!')
  await button(page, 'Play a practice game').click()
  for (const reloads of [false, true]) {
    if (reloads) await page.reload()
    await expectDraft(page, '...')
    for (const instruction of [picture, goal]) await expect(instruction).toBeHidden()
  }
})

test('the word board stands alone with few controls, and its cards stay as they were left', async ({
  page,
}) => {
  const [coach, scratch] = ['Coach', 'Scratch row'].map((name) => page.getByRole('region', { name }))
  await openPuzzle(page, ENGLISH, 'spill')
  await enter(page, 'hello')
  await playedRows(page).waitFor()
  await expect(page.getByRole('main').getByRole('region')).toHaveCount(1)
  expect(await controlsOn(page)).toBeLessThanOrEqual(8)
  await openCards(page, 'Ask the coach', 'Scratch row')
  await button(page, 'Ask the coach').click()
  await page.reload()
  await expect(scratch).toBeVisible()
  await expect(coach).toBeHidden()

  // Closing the scratch row gives the typing back to the board.
  await button(page, 'Scratch place 1, empty').click()
  await button(page, 'Scratch row').click()
  await page.keyboard.type('s')
  await expectDraft(page, 'S....')
})

test('the window can count as a Korean classroom does, and the status keeps its words', async ({
  launch,
}) => {
  const { page } = await launch({ args: ['--lang=ko'] })
  await goTo(page, '설정')
  await page.getByRole('radio', { name: '1S 1B' }).check()
  await goTo(page, '숫자 야구')
  await openPuzzle(page, CLASSIC, '425')
  await enter(page, '456', '789')
  await expect(page.getByRole('region', { name: '추측 목록' }).locator('.count')).toHaveText([
    /^1S\s*1B$/,
    '아웃',
  ])
  await expect(page.getByRole('status')).toHaveText('낫싱')
})

test('a beginner gets the smallest games, a hint from the meaning, and a kind word for a poor win', async ({
  page,
}) => {
  await goTo(page, 'Settings')
  await button(page, 'Add a player…').click()
  await page.getByRole('textbox', { name: 'Name' }).fill('Mina')
  await page.getByRole('checkbox', { name: 'Beginner', exact: true }).check()
  await button(page, 'Add').click()
  await Promise.all([page.waitForEvent('load'), button(page, 'Play as Mina').click()])
  await goTo(page, 'Baseball')
  await expect(page.getByRole('group', { name: 'Keys' })).toHaveText(/^\s*1\s*2\s*3\s*4\s*5\s*6\s*$/)
  await goTo(page, 'Words')
  await expectDraft(page, '....')

  await openPuzzle(page, { ...ENGLISH, list: 'en4' }, 'frog')
  await openCards(page, 'Ask the coach')
  await button(page, 'What does it mean?').click()
  const coach = page.getByRole('region', { name: 'Coach' })
  await expect(coach).toContainText(/It means: \w+/)
  await expect(coach).not.toContainText(/frog/i)
  await enter(page, 'fuzz', 'buzz', 'fizz', 'frog')
  await expect(result(page)).toContainText('You kept thinking until you found it!')
  await expect(result(page)).not.toContainText(/Skill|blunder|mistake/)
  await expectAccessible(page, 'a beginner’s result')
  await goTo(page, 'Coach')
  await expect(button(page, /^FROG Won/)).not.toContainText('?')

  await goTo(page, 'Settings')
  await page.getByRole('checkbox', { name: 'Play as a beginner' }).uncheck()
  await goTo(page, 'Baseball')
  await expect(rulesPicker(page)).toHaveText('Classic')
})
