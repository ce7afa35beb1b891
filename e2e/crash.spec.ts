import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from './support/fixtures'
import { electronArguments, type Running } from './support/launch'
import { enter, misses, peek, playedRows } from './support/player'

/** Playwright gives up on a page that has crashed, so this one is reached through the main process. */
function rowsOnBoard({ electron }: Running): Promise<string[] | undefined> {
  return electron.evaluate(({ webContents }) => {
    const [page] = webContents.getAllWebContents()
    const script = `[...document.querySelectorAll('main ol [role=img][aria-hidden=false]')].map((row) => row.ariaLabel.replaceAll(' ', ''))`
    return page.isCrashed() || page.isLoading() ? undefined : page.executeJavaScript(script)
  })
}

function killPage({ electron }: Running): Promise<unknown> {
  return electron.evaluate(({ webContents }) => {
    const [page] = webContents.getAllWebContents()
    const gone = new Promise<void>((resolve) => page.once('render-process-gone', () => resolve()))
    process.kill(page.getOSProcessId(), 'SIGKILL')
    return gone
  })
}

function boundsOf({ electron }: Running): Promise<Electron.Rectangle> {
  return electron.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].getNormalBounds())
}

test('a crashed page comes back with its board, ready for typing, and again after a second crash', async ({
  app,
}) => {
  const guesses = misses(await peek(app), 3)
  await enter(app.page, ...guesses.slice(0, 2))
  await expect(playedRows(app.page)).toHaveCount(2)

  await killPage(app)
  await expect.poll(() => rowsOnBoard(app)).toEqual(guesses.slice(0, 2))
  await app.electron.evaluate(
    ({ webContents }, keys) => {
      for (const keyCode of keys)
        webContents.getAllWebContents()[0].sendInputEvent({ type: 'keyDown', keyCode })
    },
    [...guesses[2], 'Enter'],
  )
  await expect.poll(() => rowsOnBoard(app)).toEqual(guesses)

  await killPage(app)
  await expect.poll(() => rowsOnBoard(app)).toEqual(guesses)
  expect(readFileSync(join(app.folder, 'logs/full-count.log'), 'utf8')).toContain(
    "The window's process ended",
  )
})

test('a killed app comes back with its board', async ({ app, launch }) => {
  await enter(app.page, ...misses(await peek(app), 2))
  await expect(playedRows(app.page)).toHaveCount(2)

  const closed = app.electron.waitForEvent('close')
  process.kill(await app.electron.evaluate(() => process.pid), 'SIGKILL')
  await closed
  await expect(playedRows((await launch()).page)).toHaveCount(2)
})

test('a second launch shows the first window, and leaves', async ({ app: { electron, folder } }) => {
  const windows = () =>
    electron.evaluate(({ BrowserWindow }) =>
      BrowserWindow.getAllWindows().map((window) => window.isVisible()),
    )
  // A bare virtual display has no window manager to minimise it.
  await electron.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].hide())
  await expect.poll(windows).toEqual([false])

  const second = spawn(await electron.evaluate(() => process.execPath), electronArguments(folder), {
    stdio: 'ignore',
  })
  try {
    expect(await once(second, 'exit', { signal: AbortSignal.timeout(60_000) })).toEqual([0, null])
  } finally {
    second.kill()
  }
  await expect.poll(windows).toEqual([true])
})

test('the window opens where it was closed', async ({ app, launch }) => {
  const place = { x: 90, y: 70, width: 700, height: 520 }
  await app.electron.evaluate(
    ({ BrowserWindow }, place) => BrowserWindow.getAllWindows()[0].setBounds(place),
    place,
  )
  await expect.poll(() => boundsOf(app)).toEqual(place)
  await app.electron.close()
  expect(await boundsOf(await launch())).toEqual(place)
})

for (const [name, saved] of [
  [
    'on a screen that is gone',
    JSON.stringify({ bounds: { x: 30_000, y: -30_000, width: 700, height: 520 } }),
  ],
  ['in a file that was cut off', '{"bounds":{"x":'],
])
  test(`a window remembered ${name} opens on the screen`, async ({ folder, launch }) => {
    mkdirSync(folder)
    writeFileSync(join(folder, 'window.json'), saved)
    const app = await launch()
    const bounds = await boundsOf(app)
    const area = await app.electron.evaluate(
      ({ screen }, bounds) => screen.getDisplayMatching(bounds).workArea,
      bounds,
    )
    const margins = [bounds.x - area.x, bounds.y - area.y]
    margins.push(area.width - bounds.width - margins[0], area.height - bounds.height - margins[1])
    expect(Math.min(...margins)).toBeGreaterThanOrEqual(0)
  })

const SHUTDOWNS: Record<string, (app: Running) => Promise<unknown>> = {
  'Windows announces': async ({ electron }) => {
    const isHeldBack = await electron.evaluate(({ BrowserWindow }) => {
      let isPrevented = false
      BrowserWindow.getAllWindows()[0].emit('query-session-end', {
        preventDefault: () => (isPrevented = true),
      })
      return isPrevented
    })
    expect(isHeldBack).toBe(true)
  },
  // Windows has no signal that a process can handle.
  ...(process.platform !== 'win32' && {
    'a signal announces': async ({ electron }) => electron.process().kill('SIGTERM'),
  }),
}

for (const [name, announce] of Object.entries(SHUTDOWNS))
  test(`at a shutdown that ${name}, the app closes its history and quits`, async ({ app }) => {
    await enter(app.page, ...misses(await peek(app), 1))
    await expect(playedRows(app.page)).toHaveCount(1)
    const isOpen = () => existsSync(join(app.folder, 'history.sqlite-wal'))
    expect(isOpen()).toBe(true)
    const ended = once(app.electron.process(), 'exit')
    await announce(app)
    expect(await ended).toEqual([0, null])
    expect(isOpen()).toBe(false)
    expect(existsSync(join(app.folder, 'window.json'))).toBe(true)
  })

test('a close that the page never answers, as in the middle of a reload, still ends the app', async ({
  app,
}) => {
  const ended = once(app.electron.process(), 'exit')
  await app.electron.evaluate(({ BrowserWindow }) => {
    // Only the event, so that Electron's own closing never follows.
    BrowserWindow.getAllWindows()[0].emit('close')
  })
  expect(await ended).toEqual([0, null])
})
