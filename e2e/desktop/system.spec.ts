import { expect, type Page } from '@playwright/test'
import { readFileSync, readlinkSync } from 'node:fs'
import { expectFigure, goTo, misses, peek, result } from '../support/player'
import { test } from './fixtures'
import type { Session } from './session'

async function playAndCount(session: Session, page: Page, folder: string): Promise<void> {
  const secret = await peek({ page, folder })
  await session.press(...misses(secret, 1)[0], 'Return', ...secret, 'Return')
  await expect(result(page)).toContainText('Solved in 2 guesses')
  await goTo(page, 'Stats')
  await expectFigure(page, 'Played', 1)
}

async function processIds(page: Page): Promise<Record<'browser' | 'renderer', number>> {
  const session = await page.context().browser().newBrowserCDPSession()
  const { processInfo } = await session.send('SystemInfo.getProcessInfo')
  const idOf = (wanted: string) => processInfo.find(({ type }) => type === wanted).id
  return { browser: idOf('browser'), renderer: idOf('renderer') }
}

/** What the kernel says of a process. */
function confinementOf(pid: number) {
  const status = readFileSync(`/proc/${pid}/status`, 'utf8')
  const field = (name: string) =>
    new RegExp(`^${name}:\\s+(.*)$`, 'm').exec(status)[1].split(/\s+/).map(Number)
  return {
    user: field('Uid')[0],
    callFilters: field('Seccomp_filters')[0],
    processNamespaces: field('NSpid').length,
    network: readlinkSync(`/proc/${pid}/ns/net`),
  }
}

test('for an ordinary user it plays with its page in Chromium’s sandbox', async ({
  session,
  inApp,
  folder,
}) => {
  const allowed = await session.run('unshare', '--user', '--map-root-user', 'true').then(
    () => true,
    () => false,
  )
  test.skip(!allowed, 'This kernel gives an ordinary user no user namespace.')
  await session.startX11()
  await inApp(async ({ page }) => {
    await session.expectFocusOn(/Full Count/)
    await playAndCount(session, page, folder)
    const { browser, renderer } = await processIds(page)
    const [outside, inside] = [browser, renderer].map(confinementOf)
    expect(outside.user).not.toBe(0)
    expect(inside.callFilters).toBeGreaterThan(outside.callFilters)
    expect(inside.processNamespaces).toBeGreaterThan(outside.processNamespaces)
    expect(inside.network).not.toBe(outside.network)
  })
})

test('it plays under Wayland, with real keys and no way to the X server', async ({
  session,
  inApp,
  folder,
}) => {
  await session.startWayland()
  // With WAYLAND_DEBUG, the client library prints each message to and from the compositor.
  const env = { DISPLAY: undefined, WAYLAND_DEBUG: 'client' }
  await inApp(async ({ page, errors }) => {
    await expect.poll(errors).toMatch(/wl_keyboard\S+enter\(/)
    await playAndCount(session, page, folder)
    // The desktop finds the window's icon and name by this id.
    expect(errors()).toMatch(/xdg_toplevel\S+set_app_id\("full-count"\)/)
    expect(errors()).toMatch(/wl_surface\S+attach\(wl_buffer/)
  }, env)
})
