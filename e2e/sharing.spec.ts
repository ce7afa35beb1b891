import { mkdirSync, renameSync, writeFileSync } from 'node:fs'
import { hostname } from 'node:os'
import { join } from 'node:path'
import { dailiesBackup } from '../src/testing/histories'
import { expectAccessible } from './support/axe'
import { expect, test } from './support/fixtures'
import { answerDialogs, command } from './support/launch'
import { button, enter, expectFigure, goTo, misses, peek, playedRows } from './support/player'

const START = 'Keep this history in step with another computer'

async function twoComputers(launch, scratch) {
  const shared = join(scratch, 'Dropbox')
  mkdirSync(shared)
  return { laptop: await launch(), desktop: await launch({ folder: join(scratch, 'desktop') }), shared }
}

test('two computers keep one history: an open screen follows, and a folder that is away is told of', async ({
  launch,
  scratch,
}) => {
  const { laptop, desktop, shared } = await twoComputers(launch, scratch)
  for (const computer of [laptop, desktop]) await answerDialogs(computer, shared)
  await goTo(laptop.page, 'Words')
  await enter(laptop.page, 'xylyl')
  await goTo(laptop.page, 'Settings')
  await button(laptop.page, START).click()
  await expect(laptop.page.getByRole('status')).toContainText('Went out: 1 play')

  await goTo(desktop.page, 'Settings')
  await button(desktop.page, START).click()
  await expect(desktop.page.getByRole('dialog')).toContainText(`a history of 1 play, from ${hostname()}`)
  await button(desktop.page, 'Merge them').click()
  await expect(laptop.page.getByRole('list', { name: 'Other computers' })).toContainText('last heard from')
  await expectAccessible(laptop.page, 'a shared folder in Settings')
  await button(laptop.page, 'Reset history…').click()
  await expect(laptop.page.getByRole('dialog')).toContainText('reaches your other computers')
  await button(laptop.page, 'Cancel').click()

  await goTo(laptop.page, 'Words')
  await goTo(desktop.page, 'Words')
  await expect(playedRows(desktop.page)).toHaveCount(1)
  await enter(desktop.page, 'oxlip')
  await expect(playedRows(laptop.page)).toHaveCount(2)

  await desktop.electron.close()
  renameSync(shared, `${shared} away`)
  await enter(laptop.page, 'jiffs')
  await expect(playedRows(laptop.page)).toHaveCount(3)
  await goTo(laptop.page, 'Today')
  await expect(laptop.page.getByRole('alert')).toContainText('Not in step since')
  await goTo(laptop.page, 'Settings')
  await expect(laptop.page.getByText('Not in step since')).toBeVisible()
  await button(laptop.page, 'Turn off').click()
  await expect(button(laptop.page, START)).toBeVisible()
})

test('a board that another computer’s reset deletes gives way to a fresh one', async ({
  launch,
  scratch,
}) => {
  const { laptop, desktop, shared } = await twoComputers(launch, scratch)
  await enter(laptop.page, misses(await peek(laptop), 1)[0])
  await expect(playedRows(laptop.page)).toHaveCount(1)
  for (const { folder } of [laptop, desktop]) command(folder, 'sync', shared, '--join')
  await goTo(desktop.page, 'Settings')
  await button(desktop.page, 'Reset history…').click()
  await button(desktop.page, 'Back up and reset').click()
  await expect(desktop.page.getByRole('status')).toContainText('was reset')
  for (const { folder } of [desktop, laptop]) command(folder, 'sync', shared)

  await expect(playedRows(laptop.page)).toHaveCount(0)
  await enter(laptop.page, '123')
  await expect(playedRows(laptop.page)).toHaveCount(1)
})

test('an import’s outcome is shown wherever the player is, and its settings beat the app’s own first choice', async ({
  launch,
  scratch,
}) => {
  const app = await launch({ args: ['--lang=ko'] })
  const { page } = app
  const [good, cut] = ['good.json', 'cut.json'].map((name) => join(scratch, name))
  const settings = { language: 'en', word: { game: 'word', list: 'en6', strictness: 'hard' } }
  writeFileSync(good, JSON.stringify({ ...JSON.parse(dailiesBackup(3)), settings }))
  writeFileSync(cut, dailiesBackup(3).slice(0, -9))
  // The dialog stays open until the test lets it answer.
  const answer = (path: string) => app.electron.evaluate((_, chosen) => globalThis.choose(chosen), path)
  await app.electron.evaluate(({ dialog }) => {
    dialog.showOpenDialog = () =>
      new Promise(
        (resolve) => (globalThis.choose = (path) => resolve({ canceled: false, filePaths: [path] })),
      )
  })

  await goTo(page, '설정')
  await button(page, '백업 가져오기…').click()
  await goTo(page, '통계')
  await answer(cut)
  await expect(page.getByRole('alert')).toContainText('잘려 있습니다')
  await goTo(page, '설정')
  await button(page, '백업 가져오기…').click()
  await goTo(page, '통계')
  await answer(good)
  await expect(page.getByRole('alert')).toContainText('Added 3 plays')
  await button(page, 'Dismiss').click()
  await button(page, 'Words').click()
  await expectFigure(page, 'Played', 3)
  await goTo(page, 'Words')
  await expect(page.getByRole('main')).toContainText('Hard')
  await enter(page, 'planet')
  await expect(playedRows(page)).toHaveCount(1)
})
