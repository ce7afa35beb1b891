import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { fits } from '../src/domain/games'
import { numbersOf } from '../src/domain/games/baseball/numbers'
import { CLASSIC } from '../src/domain/games/baseball/rules'
import { backupOf } from '../src/testing/plays'
import { expectAccessible } from './support/axe'
import { openPuzzle } from './support/boards'
import { expect, test } from './support/fixtures'
import { command, setClock } from './support/launch'
import { button, enter, goTo, openCards, playedRows } from './support/player'

const question = (page) => page.getByRole('region', { name: 'Question' })
const rows = (page) => page.getByRole('region', { name: 'Rows' }).getByRole('listitem')

async function openDrills(page) {
  await goTo(page, 'Coach')
  await button(page, 'Drills').click()
  await expect(question(page)).toBeVisible()
}

/** Works the number out from what the screen shows. */
async function onlyNumber(page) {
  const clues = (await rows(page).allTextContents()).flatMap((row) => {
    const [, guess, said] = /^\d(\d{3})(.+)/.exec(row.replace(/\s/g, '')) ?? []
    const count = (name) => Number(new RegExp(`(\\d)${name}`).exec(said)?.[1] ?? 0)
    return guess
      ? [{ guess, feedback: { kind: 'count', strikes: count('strike'), balls: count('ball') } }]
      : []
  })
  const left = numbersOf(CLASSIC).filter((secret) => fits(CLASSIC, secret, clues))
  expect(left).toHaveLength(1)
  return left[0]
}

test('a newcomer does the day’s drills, which outlast a restart, and a missed one comes back', async ({
  launch,
}) => {
  let app = await launch()
  let { page } = app
  await setClock(app, '2026-06-01T09:00')
  await openDrills(page)
  await expect(question(page)).toContainText(/What do these rows tell about \d\?/)
  await expectAccessible(page, 'a question with choices')
  await button(page, 'It is out').dblclick()
  await expect(page.getByRole('list', { name: 'How to work it out' })).toBeVisible()
  await expect(page.getByText('1 of 6 done')).toBeVisible()

  await button(page, 'Drill 3').click()
  await expect(question(page)).toContainText('Only one candidate fits these rows.')
  const secret = await onlyNumber(page)
  await enter(page, '11')
  await expect(page.getByRole('region', { name: 'Rows' }).getByRole('alert')).toContainText('3 digits')
  await expectAccessible(page, 'a question to type in')
  await expect(button(page, 'Enter')).toBeInViewport({ ratio: 0.99 })
  for (const key of ['Backspace', 'Backspace']) await page.keyboard.press(key)
  const played = (await rows(page).allTextContents()).join().replace(/\s/g, '')
  await enter(
    page,
    numbersOf(CLASSIC).find((other) => other !== secret && !played.includes(other)),
  )
  await expect(page.getByRole('status')).toHaveText('Not this time.')
  await expect(question(page)).toContainText(`The solution: ${secret}`)
  await expect(question(page)).toContainText('It comes back on 2 June 2026.')
  await expect(rows(page).and(page.locator('[aria-current]'))).toHaveCount(1)
  await expectAccessible(page, 'a wrong answer')

  await button(page, 'Drill 6').click()
  await expect(question(page)).toContainText('What do you play?')
  await enter(
    page,
    (
      await page.getByRole('list', { name: 'Candidates' }).getByRole('listitem').first().textContent()
    ).toLowerCase(),
  )
  await expect(page.getByRole('list', { name: /^Your / })).toBeVisible()
  await expect(page.getByRole('list', { name: /^The coach’s / })).toBeVisible()
  await expectAccessible(page, 'two splits')
  await expect(button(page, 'Next drill')).toBeFocused()

  await app.electron.close()
  ;({ page } = app = await launch())
  await setClock(app, '2026-06-01T10:00')
  await openDrills(page)
  await expect(page.getByText('3 of 6 done')).toBeVisible()
  await expect(button(page, 'Drill 3, missed')).toBeVisible()

  await goTo(page, 'Settings')
  await setClock(app, '2026-06-02T09:00')
  await openDrills(page)
  await button(page, 'Drill 3').click()
  await expect(question(page)).toContainText('You missed this one before, with other digits.')
  const relabelled = await onlyNumber(page)
  expect(relabelled).not.toBe(secret)
  await enter(page, relabelled)
  await expect(page.getByRole('status')).toHaveText('Right!')
})

for (const game of ['Baseball', 'Words'])
  test(`How to play offers a lesson in ${game}, which is played to its end and not recorded`, async ({
    folder,
    page,
  }) => {
    await goTo(page, game)
    await button(page, 'How to play').click()
    await button(page, 'Take a two-minute lesson').click()
    const status = page.getByRole('status')
    await expect(status).toContainText('and press Enter')
    for (let said; !(said = await status.textContent()).includes('Can you find it?');) {
      await enter(page, /Type (\w+) and|(\w+) would tell/.exec(said).slice(1).join('').toLowerCase())
      await expect(status).not.toHaveText(said)
    }
    await button(page, 'Show me how').click()
    await expectAccessible(page, 'a lesson')
    const last = await page
      .getByRole('list', { name: 'How to work it out' })
      .getByRole('listitem')
      .last()
      .textContent()
    await enter(page, /(\w+)\.\s*$/.exec(last)[1].toLowerCase())
    await expect(status).toContainText('Solved!')
    await button(page, 'Play a real game').click()
    await expect(page.getByRole('region', { name: 'Guesses' })).toBeVisible()
    expect(JSON.parse(command(folder, 'stats', '--json')).played).toBe(0)
  })

test('a nudge gives its reason, is never given twice, and outlasts a restart', async ({ launch }) => {
  const { electron, page } = await launch()
  const said = '123 and 456 hold two of the digits, so exactly one of 7, 8 and 9 is in.'
  await openPuzzle(page, CLASSIC, '174')
  await openCards(page, 'Ask the coach')
  await enter(page, '123', '456')
  await expect(playedRows(page)).toHaveCount(2)
  await button(page, /nudge/).click()
  await expect(button(page, said)).toHaveAttribute('aria-pressed', 'true')
  await button(page, /nudge/).click()
  await expect(page.getByText('1 earlier nudge')).toBeVisible()
  await expect(button(page, said)).toBeHidden()
  await electron.close()
  const { page: again } = await launch()
  await again.getByText('1 earlier nudge').click()
  await expect(button(again, said)).toBeVisible()
})

test('Progress names a habit, and leads to its games and its drills', async ({ folder, scratch, launch }) => {
  const plays = Array.from({ length: 12 }, (_, index) => ({
    ...{ id: `play-${index}`, game: 'baseball', rules: { digits: 3, zero: false }, mode: 'practice' },
    ...{ secret: '132', guesses: ['123', '213', '321', '231', '132'] },
    ...{ startedAt: `2026-01-${10 + index}T09:00:00Z`, finishedAt: `2026-01-${10 + index}T09:01:00Z` },
  }))
  writeFileSync(join(scratch, 'plays.json'), backupOf(plays))
  command(folder, 'import', join(scratch, 'plays.json'))
  const { page } = await launch()
  const openProgress = async () => {
    await goTo(page, 'Stats')
    await button(page, 'Progress').click()
  }
  await openProgress()
  const habit = page.getByRole('listitem', {
    name: 'You miss the only candidate left in every game: about 1.0 guesses a game.',
  })
  await expect(habit).toBeVisible()
  await expect(page.getByRole('img', { name: /^Skill over time/ })).toBeVisible()
  await expect(page.getByRole('table', { name: /^Your openings/ })).toContainText('123')
  await expectAccessible(page, 'Progress')

  await button(habit, /^21 January 2026/).click()
  await expect(page.getByText('That makes 132.').or(page.getByText(/so it is 132\./))).toBeVisible()
  await openProgress()
  await button(habit, 'Drill this').click()
  await expect(question(page)).toContainText('From your game of 21 January 2026, with other digits.')
})
