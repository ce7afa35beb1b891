import { extractFile, listPackage } from '@electron/asar'
import { FuseV1Options, getCurrentFuseWire } from '@electron/fuses'
import { existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { contentsOf, SIZE_LIMIT, sizeOf } from '../../build/package/contents'
import { expect, test } from '../support/fixtures'
import { ROOT } from '../support/launch'
import {
  button,
  dailyWord,
  enter,
  expectFigure,
  goTo,
  misses,
  openCards,
  peek,
  playedRows,
  result,
} from '../support/player'
import { unpack, visit, type Unpacked, type Visit } from './unpacked'

let home: string
let unpacked: Unpacked

test.beforeAll(() => {
  home = mkdtempSync(join(tmpdir(), 'full-count-packaged-'))
  unpacked = unpack(join(home, '내 게임', '풀카운트 app'))
})
test.afterAll(() => rmSync(home, { recursive: true, force: true, maxRetries: 10 }))

test('in a path with spaces and Hangul, it plays, coaches, and keeps the statistics', async ({ scratch }) => {
  const folder = join(scratch, '내 기록')
  await visit(unpacked, folder, async ({ page }) => {
    const secret = await peek({ page, folder })
    await enter(page, ...misses(secret, 1))
    await expect(playedRows(page)).toHaveCount(1)
    await openCards(page, 'Ask the coach')
    for (const name of ['How many are left?', 'Give me a nudge', 'Show the best guess'])
      await button(page, name).click()
    await expect(page.getByRole('region', { name: 'Coach' })).toContainText(/Best guess: \d{3}/)
    await enter(page, secret)
    await expect(result(page)).toContainText('Solved in 2 guesses')

    await goTo(page, 'Words')
    await enter(page, dailyWord('en'))
    await expect(result(page)).toContainText('1/6')
  })
  await visit(unpacked, folder, async ({ page }) => {
    await goTo(page, 'Stats')
    await expectFigure(page, 'Played', 1)
    await expectFigure(page, 'Win rate', '100%')
  })
  expect(existsSync(join(folder, 'logs')), 'nothing went wrong enough to be logged').toBe(false)
})

test('as the portable program, it keeps a relative data folder beside itself', async ({ scratch }) => {
  // The portable launcher starts the app in a folder that it deletes afterwards.
  const [cwd, stick] = ['temporary', 'USB 메모리'].map((name) => join(scratch, name))
  const start = { cwd, env: { PORTABLE_EXECUTABLE_DIR: stick } }
  const folder = join(stick, 'saved', 'data')
  for (const rows of [0, 1]) {
    mkdirSync(cwd)
    const play = async ({ page }: Visit) => {
      await expect(playedRows(page)).toHaveCount(rows)
      await enter(page, misses(await peek({ page, folder }), 2)[rows])
      await expect(playedRows(page)).toHaveCount(rows + 1)
    }
    await visit(unpacked, join('saved', 'data'), play, start)
    rmSync(cwd, { recursive: true, maxRetries: 10 })
  }
})

test('it is called a test build exactly when its Electron is not the pinned one', async ({ folder }) => {
  const { version: pinned } = JSON.parse(
    readFileSync(join(ROOT, 'node_modules/electron/package.json'), 'utf8'),
  )
  await visit(unpacked, folder, async ({ page }) => {
    const isTestBuild = !(await page.evaluate(() => navigator.userAgent)).includes(`Electron/${pinned}`)
    await goTo(page, 'Settings')
    await button(page, 'About Full Count').click()
    const version = await page
      .getByRole('dialog')
      .getByText(/^Version /)
      .innerText()
    const marks = [version, unpacked.program].map((text) => text.endsWith('-test-runtime'))
    expect([...marks, unpacked.origin.startsWith('NOT-FOR-RELEASE')]).toEqual(Array(3).fill(isTestBuild))
  })
})

test('its fuses are set, and it can’t be made to run other code', async ({ scratch, folder }) => {
  const wire = await getCurrentFuseWire(unpacked.program)
  const stateOf = (fuse: FuseV1Options): string => String.fromCharCode(wire[fuse] ?? 0)
  const { RunAsNode, EnableNodeOptionsEnvironmentVariable, EnableNodeCliInspectArguments } = FuseV1Options
  const { EnableEmbeddedAsarIntegrityValidation, OnlyLoadAppFromAsar } = FuseV1Options
  expect(
    [RunAsNode, EnableNodeOptionsEnvironmentVariable, EnableNodeCliInspectArguments].map(stateOf),
  ).toEqual(['0', '0', '0'])
  expect([EnableEmbeddedAsarIntegrityValidation, OnlyLoadAppFromAsar].map(stateOf)).toEqual(['1', '1'])
  expect(stateOf(FuseV1Options.GrantFileProtocolExtraPrivileges)).toBe('0')

  const script = join(scratch, 'other.cjs')
  writeFileSync(script, `console.error('Other code ran')`)
  const env = { ELECTRON_RUN_AS_NODE: '1', NODE_OPTIONS: `--require ${JSON.stringify(script)}` }
  const work = async ({ errors }: { errors: () => string }) =>
    expect(errors()).not.toMatch(/Other code ran|Debugger listening/)
  await visit(unpacked, folder, work, { env, args: ['--inspect=0'] })
})

test('it holds no command and no server', () => {
  const asar = join(unpacked.resources, 'app.asar')
  const scripts = listPackage(asar, { isPack: false }).filter((path) => /^.out.*\.c?js$/.test(path))
  const code = scripts.map((path) => extractFile(asar, path.slice(1)).toString())
  const holding = (text: string): string[] => scripts.filter((_, index) => code[index].includes(text))
  expect(holding('requestSingleInstanceLock')).toHaveLength(1)
  for (const text of ['createServer', 'CommanderError']) expect(holding(text), text).toEqual([])
})

test('it is small, with two languages, and with the licences of all that it carries', () => {
  const contents = contentsOf(unpacked.resources)
  expect(sizeOf(contents)).toBeLessThanOrEqual(SIZE_LIMIT)
  const locales = readdirSync(unpacked.locales).filter((name) =>
    /^[a-z]{2,3}([-_]\w+)*\.(pak|lproj)$/.test(name),
  )
  expect([...new Set(locales.map((name) => name.slice(0, 2)))].sort()).toEqual(['en', 'ko'])

  const words = readdirSync(join(ROOT, 'resources/words/licences')).map((name) => `words/${name}`)
  for (const name of ['full-count.txt', 'pretendard.txt', ...words])
    expect(contents.get(`licences/${name}`), name).toBeGreaterThan(0)
  const libraries = readFileSync(join(unpacked.resources, 'licences/libraries.txt'), 'utf8')
  for (const name of ['svelte', '@lucide/svelte', 'valibot', 'iconv-lite', '@photostructure/sqlite'])
    expect(libraries).toMatch(new RegExp(`^${name} \\d`, 'm'))
})
