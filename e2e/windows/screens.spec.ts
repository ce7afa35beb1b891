import { expect, type Page } from '@playwright/test'
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { CLASSIC } from '../../src/domain/games/baseball/rules'
import { dailiesBackup } from '../../src/testing/histories'
import { openPuzzle } from '../support/boards'
import { command } from '../support/launch'
import { button, dailyWord, enter, expectFigure, goTo, playedRows, result } from '../support/player'
import { test } from './fixtures'

/** Accepted as guesses, and never a day's answer. */
const MISSES = ['xylyl', 'oxlip']

async function switchTo(page: Page, name: string): Promise<void> {
  const switcher = button(page, /^Who is playing/)
  await switcher.click()
  await Promise.all([
    page.waitForEvent('load'),
    button(page.getByRole('group', { name: 'Who is playing' }), name).click(),
  ])
  await expect(switcher).toHaveText(name)
}

async function startWords(page: Page): Promise<void> {
  await goTo(page, 'Words')
  await enter(page, ...MISSES)
  await expect(playedRows(page)).toHaveCount(2)
}

/** The databases and the journals' files that are anywhere in `folder`. */
function historyFiles(folder: string): string[] {
  return readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((path) =>
    /history\.sqlite|journal/.test(path),
  )
}

test('a game is played and reviewed, and a backup goes in and out', async ({ serve, scratch }) => {
  const { page } = await serve()
  await openPuzzle(page, CLASSIC, '425')
  await enter(page, '456', '425')
  await button(result(page), 'Review').click()
  // A grade takes the coach's own thread.
  await expect(button(page.getByRole('list', { name: 'Guesses' }), /4 5 6 .* Best/)).toBeVisible()

  const backup = join(scratch, '내 백업.json')
  writeFileSync(backup, dailiesBackup(3))
  await goTo(page, 'Settings')
  const [chooser] = await Promise.all([
    page.waitForEvent('filechooser'),
    button(page, 'Import a backup…').click(),
  ])
  await chooser.setFiles(backup)
  await expect(page.getByText('Added 3 plays')).toBeVisible()
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    button(page, 'Export a backup…').click(),
  ])
  expect(JSON.parse(readFileSync(await download.path(), 'utf8')).plays).toHaveLength(4)
})

test('a game that is killed in the middle comes back, and is won', async ({ serve, folder, onWindows }) => {
  const killed = await serve()
  await startWords(killed.page)
  await killed.kill()
  expect(existsSync(join(folder, 'history.sqlite-wal'))).toBe(true)

  const { page } = await serve()
  await goTo(page, 'Words')
  await expect(playedRows(page)).toHaveCount(2)
  // The row being typed is saved apart from the guesses, so the kill may have left the last one in it.
  for (let tile = 0; tile < 5; tile++) await page.keyboard.press('Backspace')
  await enter(page, dailyWord('en'))
  await expect(result(page)).toContainText('3/6')
  await goTo(page, 'Stats')
  await expectFigure(page, 'Played', 1)
  // A second process, beside the server's open database.
  expect(JSON.parse(await onWindows('stats', '--json')).won).toBe(1)
  expect(existsSync(join(folder, 'damaged'))).toBe(false)
})

test('a removed player leaves a backup, and no history', async ({
  serve,
  wine,
  onWindows,
  scratch,
  folder,
}) => {
  const backup = join(scratch, '민아.json')
  writeFileSync(backup, dailiesBackup(3))
  await onWindows('import', wine.path(backup), '--player', '민아')
  const { page } = await serve()
  await switchTo(page, '민아')
  expect(historyFiles(join(folder, 'players'))).not.toEqual([])

  await goTo(page, 'Settings')
  await button(page, 'Remove 민아').click()
  await button(page, 'Back up and remove').click()
  const [, saved] = (await page.getByText('민아 was removed').innerText()).split(' is at ')
  expect(['players', 'removed'].flatMap((name) => historyFiles(join(folder, name)))).toEqual([])
  expect(await onWindows('import', saved)).toContain('Added 3 plays')
})

test('a guest’s history is deleted when they leave, and after a kill', async ({ serve, folder }) => {
  const guests = (): string[] =>
    readdirSync(join(folder, 'players')).filter((name) => name.startsWith('guest-'))
  const { page, kill } = await serve()
  await goTo(page, 'Settings')
  await button(page, 'Add a player…').click()
  await page.getByRole('textbox', { name: 'Name' }).fill('준')
  await page.keyboard.press('Enter')
  await switchTo(page, 'Guest')
  await startWords(page)
  expect(guests()).toHaveLength(1)
  await switchTo(page, '준')
  await expect.poll(guests).toEqual([])

  await switchTo(page, 'Guest')
  await startWords(page)
  await kill()
  expect(guests()).toHaveLength(1)
  await serve()
  expect(guests()).toEqual([])
})

test('an open screen follows what Linux puts in a shared folder', async ({ serve, wine, scratch }) => {
  const [shared, linux, backup] = ['공유 폴더', 'linux', 'backup.json'].map((name) => join(scratch, name))
  mkdirSync(shared)
  writeFileSync(backup, dailiesBackup(3))
  const { page } = await serve()
  await startWords(page)
  await goTo(page, 'Settings')
  await button(page, 'Keep this history in step with another computer').click()
  await page.getByRole('textbox', { name: 'The folder’s full path' }).fill(wine.path(shared))
  await page.keyboard.press('Enter')
  await expect(page.getByRole('status')).toContainText('Went out: 1 play')

  await goTo(page, 'Stats')
  command(linux, 'import', backup)
  expect(command(linux, 'sync', shared, '--join')).toContain('Came in: 1 play. Went out: 3 plays')
  await expectFigure(page, 'Played', 3)
})
