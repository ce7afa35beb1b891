import { DatabaseSync } from '@photostructure/sqlite'
import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expectAccessible } from './support/axe'
import { expect, test } from './support/fixtures'
import { answerDialogs, command, setClock } from './support/launch'
import {
  button,
  dailyWord,
  enter,
  expectFigure,
  goTo,
  misses,
  modeMenu,
  peek,
  playedRows,
  result,
} from './support/player'

/** Dailies of June 2026: the 4th is missed, the 6th is lost and the rest are won. */
function writeJune(file, days) {
  const plays = days.map((date) => {
    const day = `2026-06-${String(date).padStart(2, '0')}`
    const [secret, at] = [dailyWord('en', day), `${day}T08:00:00Z`]
    const guesses = date === 6 ? misses(secret, 6) : [...misses(secret, 2), secret]
    const rules = { list: 'en', strictness: 'normal' }
    return {
      id: day,
      game: 'word',
      rules,
      mode: 'daily',
      day,
      secret,
      guesses,
      startedAt: at,
      finishedAt: at,
    }
  })
  writeFileSync(file, JSON.stringify({ format: 'full-count', version: 1, plays }))
  return file
}
const JUNE = Array.from({ length: 20 }, (_, index) => index + 1).filter((date) => date !== 4)

async function goToWordStats(page) {
  await goTo(page, 'Stats')
  await button(page, 'Words').click()
}

test('a player with no plays sees an invitation', async ({ page }) => {
  await goToWordStats(page)
  await button(page, 'Play Words').click()
  await expect(modeMenu(page)).toContainText('Daily')
})

test('an import fills the charts and the history, and a row opens its board', async ({
  app,
  page,
  scratch,
}) => {
  await setClock(app, '2026-06-21T12:00')
  await answerDialogs(app, writeJune(join(scratch, 'june.json'), JUNE))
  await goTo(page, 'Settings')
  await button(page, 'Import a backup…').click()
  await expect(page.getByRole('status')).toContainText('Added 19 plays')
  await button(page, 'Import a backup…').click()
  await expect(page.getByRole('status')).toContainText('Added 0 plays')

  await goToWordStats(page)
  await expectFigure(page, 'Day streak', 14)
  await expect(page.getByRole('img', { name: 'Dailies 2026: 18 won, 1 lost, 1 missed' })).toBeVisible()
  await expect(page.getByRole('img', { name: /^Guesses over time: 3\.00/ })).toBeVisible()
  await page.getByRole('combobox', { name: 'Period' }).selectOption({ label: 'Last 7 days' })
  await expectFigure(page, 'Played', 6)
  await page.getByRole('combobox', { name: 'Period' }).selectOption({ label: 'All' })

  await button(page, 'History').click()
  await expect(page.getByText('1–15 of 19')).toBeVisible()
  await button(page, 'Next').click()
  await expect(page.getByRole('row')).toHaveCount(1 + 4)
  await page.getByRole('searchbox').fill('12 June')
  await expect(page.getByRole('row', { name: '12 June 2026' })).toBeVisible()
  await page.getByRole('searchbox').fill(dailyWord('en', '2026-06-06').toUpperCase())
  await expect(page.getByRole('row')).toHaveCount(1 + 1)
  await page.getByRole('row', { name: 'Lost' }).click()
  await expect(result(page)).toContainText('X/6')
  await goTo(page, 'Words')
  await expect(page.getByRole('heading', { name: '21 June 2026' })).toBeVisible()
})

test('exports are written, a bad import is explained, and a reset backs up first', async ({
  app,
  page,
  scratch,
}) => {
  const secret = await peek(app)
  await enter(page, secret)
  await expect(result(page)).toBeVisible()
  await goTo(page, 'Settings')
  for (const [name, file, content] of [
    ['Export as CSV…', 'plays.csv', `#${secret}`],
    ['Export a backup…', 'plays.json', `"${secret}"`],
  ]) {
    await answerDialogs(app, join(scratch, file))
    await button(page, name).click()
    await expect(page.getByRole('status')).toContainText(file)
    expect(readFileSync(join(scratch, file), 'utf8')).toContain(content)
  }
  writeFileSync(join(scratch, 'plays.json'), readFileSync(join(scratch, 'plays.json')).subarray(0, -20))
  await button(page, 'Import a backup…').click()
  await expect(page.getByRole('alert')).toContainText('cut off')

  await button(page, 'Reset history…').click()
  await button(page, 'Back up and reset').click()
  await expect(page.getByRole('status')).toContainText('was reset')
  await answerDialogs(app, (await page.getByRole('status').innerText()).split(' is at ')[1])
  expect(JSON.parse(command(app.folder, 'stats', '--json')).played).toBe(0)
  await button(page, 'Import a backup…').click()
  await expect(page.getByRole('status')).toContainText('Added 1 play,')
})

test('two resets can each be undone, also after a restart', async ({ launch, folder, scratch }) => {
  for (const days of [[1, 2, 3], [5]]) {
    command(folder, 'import', writeJune(join(scratch, 'june.json'), days))
    const { page, electron } = await launch()
    await goTo(page, 'Settings')
    await button(page, 'Reset history…').click()
    await button(page, 'Back up and reset').click()
    await expect(page.getByRole('status')).toContainText('was reset')
    await electron.close()
  }
  const { page } = await launch()
  await goTo(page, 'Settings')
  const resets = page.getByRole('list', { name: 'Resets that can be undone' }).getByRole('listitem')
  await expect(resets).toContainText(['· 1 play', '· 3 plays'])
  await expectAccessible(page, 'the resets')
  await button(resets.last(), 'Undo').dblclick()
  await expect(page.getByRole('status')).toHaveText('The reset was undone. Brought back: 3 plays.')
  await expect(resets).toContainText(['· 1 play'])
  await goToWordStats(page)
  await expectFigure(page, 'Played', 3)
})

test('the day turns over without taking away a board in progress', async ({ app, page }) => {
  const heading = (day) => page.getByRole('heading', { name: `${day} June 2026` })
  await setClock(app, '2026-06-01T23:50')
  await goTo(page, 'Words')
  await expect(heading(1)).toBeVisible()
  await enter(page, ...misses(dailyWord('en', '2026-06-01'), 1))
  await expect(playedRows(page)).toHaveCount(1)

  await setClock(app, '2026-06-02T00:02')
  await expect(button(page, 'Play today’s puzzle')).toBeVisible()
  await enter(page, dailyWord('en', '2026-06-01'))
  await expect(result(page)).toContainText('2/6')
  await button(page, 'Play today’s puzzle').click()
  await expect(heading(2)).toBeVisible()
  await expect(playedRows(page)).toHaveCount(0)
  await setClock(app, '2026-06-03T09:00')
  await expect(heading(3)).toBeVisible()
  await goToWordStats(page)
  await expectFigure(page, 'Day streak', 0)
  await expectFigure(page, 'Day streak', 'Best 1')
})

test('a change of time zone changes the day', async ({ app, page }) => {
  const session = await page.context().newCDPSession(page)
  await session.send('Emulation.setTimezoneOverride', { timezoneId: 'America/New_York' })
  await setClock(app, '2026-06-01T20:00Z')
  await goTo(page, 'Words')
  await expect(page.getByRole('heading', { name: '1 June 2026' })).toBeVisible()
  await session.send('Emulation.setTimezoneOverride', { timezoneId: 'Asia/Seoul' })
  await expect(page.getByRole('heading', { name: '2 June 2026' })).toBeVisible()
})

test('a damaged history is restored, and the player is told where the file is', async ({
  launch,
  folder,
  scratch,
}) => {
  command(folder, 'import', writeJune(join(scratch, 'june.json'), JUNE))
  writeFileSync(join(folder, 'history.sqlite'), 'not a database'.repeat(500))
  const { page } = await launch()
  await expect(page.getByRole('alert')).toContainText('was damaged')
  await expectAccessible(page, 'the notice of a recovery')
  expect(readFileSync((await page.getByRole('alert').innerText()).split(' kept at ')[1], 'utf8')).toContain(
    'not a database',
  )
  await button(page, 'Dismiss').click()
  await expect(page.getByRole('alert')).toBeHidden()
  await goToWordStats(page)
  await expectFigure(page, 'Played', 19)
})

test('a history from a newer version is refused untouched', async ({ launch, folder, scratch }) => {
  command(folder, 'import', writeJune(join(scratch, 'june.json'), [1]))
  const path = join(folder, 'history.sqlite')
  const database = new DatabaseSync(path)
  database.exec('PRAGMA user_version = 999')
  database.close()
  const before = readFileSync(path)
  const { page, electron } = await launch()
  await expect(page.getByRole('alert')).toContainText('newer version')
  await expectAccessible(page, 'a history that cannot be opened')
  await electron.close()
  expect(readFileSync(path).equals(before)).toBe(true)
})

test('a guess that can’t be saved is not shown as played, and the error is in the log', async ({
  app,
  page,
}) => {
  const [miss] = misses(await peek(app), 1)
  const database = new DatabaseSync(join(app.folder, 'history.sqlite'), { timeout: 5000 })
  database.exec(
    `CREATE TRIGGER broken BEFORE INSERT ON summaries BEGIN SELECT raise(FAIL, 'out of order'); END`,
  )
  await enter(page, miss)
  await expect(page.getByText('out of order')).toBeVisible()
  await expect(playedRows(page)).toHaveCount(0)
  database.exec('DROP TRIGGER broken')
  database.close()
  await page.keyboard.press('Backspace')
  await enter(page, miss.slice(-1))
  await expect(playedRows(page)).toHaveCount(1)
  await expect(page.getByRole('alert')).toBeHidden()

  await app.electron.evaluate(
    ({ shell }) => void (shell.showItemInFolder = (path) => (globalThis.revealed = path)),
  )
  await goTo(page, 'Settings')
  await button(page, 'Show the error log').click()
  const revealed = () => app.electron.evaluate(() => globalThis.revealed ?? '')
  await expect.poll(async () => existsSync(await revealed())).toBe(true)
  expect(readFileSync(await revealed(), 'utf8')).toContain('out of order')
})
