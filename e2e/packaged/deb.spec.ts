import { expect } from '@playwright/test'
import { existsSync, lstatSync, readlinkSync, realpathSync, rmSync, statSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { databasePath } from '../../src/services/store/store'
import { test as onDesktop } from '../desktop/fixtures'
import { USER, type Session } from '../desktop/session'
import { command, COMMAND } from '../support/launch'
import { enter, expectFigure, goTo, misses, peek, playedRows, result } from '../support/player'
import { Deb } from './deb'
import { visitProgram, type Visit } from './unpacked'

const isAsked = process.env.FULL_COUNT_INSTALL_DEB === '1'
const isTestBuild = Boolean(process.env.ELECTRON_OVERRIDE_DIST_PATH)

/* eslint-disable no-empty-pattern -- Playwright reads a fixture's needs from its pattern. */
const test = onDesktop.extend<{ deb: Deb }>({
  deb: async ({}, use) => {
    const deb = new Deb()
    // A run that was killed may have left it installed.
    deb.purge()
    await use(deb)
    deb.purge()
  },
})

/** As a desktop does: with no file to open, the entry's `%U` stands for nothing. */
function fromMenu(deb: Deb, session: Session, work: (visit: Visit) => Promise<void>): Promise<void> {
  const [program, ...args] = deb.menuEntry().Exec.replace(' %U', '').split(' ')
  return visitProgram(program, work, { ...USER, args, env: session.env, cwd: session.home })
}

// A release's workflow allows no skipped test, and isn't root.
if (isAsked || isTestBuild)
  test.describe('the deb', () => {
    test.skip(!isAsked, 'It installs on this very system. As root, set FULL_COUNT_INSTALL_DEB=1.')
    test.describe.configure({ timeout: 600_000 })

    test('installs, plays from the menu, upgrades and goes, and the history outlives it', async ({
      deb,
      session,
    }) => {
      const folder = join(session.home, '.config/full-count')
      const [program, link] = ['/opt/full-count', '/usr/bin'].map((place) => join(place, deb.name))
      let secret: string
      await session.startX11()

      await test.step('is named as not for release exactly around the test runtime', () => {
        const marks = [deb.name, deb.field('Version')].map((text) => /test.runtime$/.test(text))
        expect([...marks, deb.origin.startsWith('NOT-FOR-RELEASE')]).toEqual(Array(3).fill(isTestBuild))
      })

      await test.step('installs, and leaves alone a link that npm made for the terminal command', () => {
        symlinkSync(COMMAND, link)
        try {
          deb.install()
          expect(readlinkSync(link)).toBe(COMMAND)
        } finally {
          rmSync(link, { force: true })
        }
        const { Exec, Icon } = deb.menuEntry()
        // With no flag against it, Chromium starts in its sandbox or not at all.
        expect(Exec).toBe(`${program} %U`)
        expect(existsSync(`/usr/share/icons/hicolor/256x256/apps/${Icon}.png`)).toBe(true)
      })

      await test.step('makes the sandbox’s helper SUID only if the user has no namespaces', async () => {
        const mode = await session.run('unshare', '--user', 'true').then(
          () => '755',
          () => '4755',
        )
        expect(await session.run('stat', '--format=%a', '/opt/full-count/chrome-sandbox')).toBe(mode)
      })

      await test.step('plays for an ordinary user', () =>
        fromMenu(deb, session, async ({ page }) => {
          await session.expectFocusOn(/Full Count/)
          secret = await peek({ page, folder })
          await enter(page, ...misses(secret, 1))
          await expect(playedRows(page)).toHaveCount(1)
          expect(statSync(databasePath(folder)).uid).toBe(USER.uid)
        }))

      await test.step('upgrades over itself, and the game goes on', async () => {
        const before = statSync(program).ctimeMs
        deb.install()
        expect(statSync(program).ctimeMs).not.toBe(before)
        expect(realpathSync(link)).toBe(program)
        await fromMenu(deb, session, async ({ page }) => {
          await expect(playedRows(page)).toHaveCount(1)
          await enter(page, secret)
          await expect(result(page)).toContainText('Solved in 2 guesses')
          await goTo(page, 'Stats')
          await expectFigure(page, 'Played', 1)
        })
        expect(existsSync(join(folder, 'logs')), 'nothing went wrong enough to be logged').toBe(false)
      })

      await test.step('is removed and purged, and leaves only the history', () => {
        const ours = [link, ...deb.installedPaths().filter((path) => path.includes('full-count'))]
        deb.remove()
        expect(ours.filter((path) => lstatSync(path, { throwIfNoEntry: false }))).toEqual([])
        deb.purge()
        expect(JSON.parse(command(folder, 'stats', '--json')).played).toBe(1)
      })
    })
  })
