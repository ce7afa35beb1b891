import type { Page } from '@playwright/test'
import { createSocket } from 'node:dgram'
import { once } from 'node:events'
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { CALLS } from '../src/bridge/calls'
import { test as base, expect } from './support/fixtures'
import { ROOT, type Running } from './support/launch'
import { enter, misses, peek, playedRows } from './support/player'

const HOME = 'app://full-count/'
const BAD_CALL = { ok: false, refusal: { code: 'badCall' } }

/** A server of the test's own stands for the outside world. A connection to it fails the test. */
const test = base.extend<{ outside: string }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  outside: async ({}, use) => {
    let connections = 0
    const server = createServer((_request, response) => response.end()).on('connection', () => connections++)
    await once(server.listen(0, '127.0.0.1'), 'listening')
    await use(`http://127.0.0.1:${(server.address() as AddressInfo).port}/`)
    server.close().closeAllConnections()
    expect(connections).toBe(0)
  },
})

function call(page: Page, name: unknown, input: unknown): Promise<unknown> {
  return page.evaluate(([name, input]) => Reflect.get(window, 'fullCount').call(name, input), [name, input])
}

/** Asks from the main process, where the page's content policy doesn't stand in front of the guard under test. */
function fetchFromMain({ electron }: Running, url: string): Promise<number | string> {
  return electron.evaluate(({ net }, url) => net.fetch(url).then(({ status }) => status, String), url)
}

test('the page is shut in', async ({ app, page, outside }) => {
  const { electron } = app
  await test.step('the page has the bridge, and nothing of Node or Electron', async () => {
    const names = ['require', 'process', 'module', 'Buffer', 'ipcRenderer', 'electron', 'fullCount']
    expect(await page.evaluate((names) => names.filter((name) => name in window), names)).toEqual([
      'fullCount',
    ])
    expect(await page.evaluate(() => Object.keys(Reflect.get(window, 'fullCount')))).toEqual([
      'call',
      'callWithFile',
      'listen',
    ])
    const preferences = await electron.evaluate(({ webContents }) =>
      Object(webContents.getAllWebContents()[0]).getLastWebPreferences(),
    )
    expect(preferences).toMatchObject({ sandbox: true, contextIsolation: true, webSecurity: true })
    expect(preferences).toMatchObject({
      nodeIntegration: false,
      webviewTag: false,
      allowRunningInsecureContent: false,
    })
  })

  await test.step('the content policy stops inline code and every outside resource', async () => {
    await page.evaluate((src) => {
      const stopped = new Set<string>()
      Object.assign(window, { stopped })
      addEventListener('securitypolicyviolation', (event) =>
        stopped.add(`${event.effectiveDirective} ${event.blockedURI.slice(0, 4)}`),
      )
      const add = (tag: string, fields: object) =>
        document.body.append(Object.assign(document.createElement(tag), fields))
      add('script', { textContent: 'window.ran = true' })
      for (const tag of ['script', 'img', 'iframe']) add(tag, { src })
      setTimeout('window.ran = true')
      fetch(src).catch(() => undefined)
    }, outside)
    await expect
      .poll(() => page.evaluate(() => [...Reflect.get(window, 'stopped')].sort()))
      .toEqual([
        'connect-src http',
        'frame-src http',
        'img-src http',
        'script-src eval',
        'script-src-elem http',
        'script-src-elem inli',
      ])
    expect(await page.evaluate(() => 'ran' in window)).toBe(false)
  })

  await test.step('behind the policy, the session refuses the network and files', async () => {
    expect(await fetchFromMain(app, outside)).toContain('ERR_BLOCKED_BY_CLIENT')
    for (const url of [outside, pathToFileURL(join(ROOT, 'out/renderer/index.html')).href]) {
      const outcome = await app.electron.evaluate(
        ({ BrowserWindow }, url) =>
          new BrowserWindow({ show: false }).loadURL(url).then(() => 'loaded', String),
        url,
      )
      expect(outcome, url).toContain('ERR_BLOCKED_BY_CLIENT')
    }
  })

  await test.step('WebRTC sends no packet', async () => {
    let packets = 0
    const server = createSocket('udp4').on('message', () => packets++)
    await once(server.bind(0, '127.0.0.1').unref(), 'listening')
    const candidates = await page.evaluate(async (urls) => {
      const peer = new RTCPeerConnection({ iceServers: [{ urls }] })
      peer.createDataChannel('test')
      await peer.setLocalDescription()
      return new Promise(
        (resolve) => (peer.onicecandidate = ({ candidate }) => resolve(candidate?.candidate ?? 'none')),
      )
    }, `stun:127.0.0.1:${server.address().port}`)
    server.close()
    expect([candidates, packets]).toEqual(['none', 0])
  })

  await test.step('no path leads out of app://', async () => {
    expect(await fetchFromMain(app, HOME)).toBe(200)
    // Each would lead to a file that is there, and of a type that is served.
    const climbs = ['../', '..%2f', '%2e%2e%2f', '..%5c'].flatMap((up) => [
      up.repeat(2),
      `assets/${up.repeat(3)}`,
    ])
    const urls = [...climbs, `${pathToFileURL(ROOT).pathname}/`].map(
      (path) => `${HOME}${path}src/renderer/icon.svg`,
    )
    for (const url of [...urls, 'app://other/index.html'])
      expect(await fetchFromMain(app, url), url).toBe(404)
  })

  await test.step('every permission is denied but writing to the clipboard', async () => {
    const names = ['camera', 'microphone', 'geolocation', 'notifications', 'midi', 'clipboard-read']
    const stateOf = (name: string) =>
      page.evaluate(
        async (name) => (await navigator.permissions.query({ name: name as PermissionName })).state,
        name,
      )
    for (const name of names) expect(await stateOf(name), name).toBe('denied')
    expect(await stateOf('clipboard-write')).toBe('granted')
    expect(await page.evaluate(() => Notification.requestPermission())).toBe('denied')
  })
})

test('the page can reload, but can’t navigate or open a window', async ({
  app: { electron, page },
  outside,
}) => {
  const attempt = async (url: string) => {
    await electron.evaluate(({ webContents }) => {
      const prevented = new Promise((resolve) =>
        webContents.getAllWebContents()[0].once('will-navigate', (event) => resolve(event.defaultPrevented)),
      )
      Object.assign(globalThis, { prevented })
    })
    await page.evaluate((url) => (url ? location.assign(url) : location.reload()), url)
    return electron.evaluate(() => Reflect.get(globalThis, 'prevented'))
  }
  for (const url of [outside, 'about:blank', HOME])
    expect(await page.evaluate((url) => open(url), url)).toBeNull()
  expect(await electron.evaluate(({ webContents }) => webContents.getAllWebContents().length)).toBe(1)
  for (const url of [outside, 'app://other/', `${HOME}index.html`]) expect(await attempt(url), url).toBe(true)
  expect(await attempt('')).toBe(false)
})

test('the bridge refuses malformed and oversized arguments, and play goes on', async ({ app, page }) => {
  const secret = await peek(app)
  const id = page.url().split('/').at(-1)
  const rules = { game: 'baseball', digits: 3, zero: false, innings: null }
  const malformed: [unknown, unknown][] = [
    ...[undefined, 7, ['welcome'], 'nonsense', '__proto__', 'constructor'].map((name): [unknown, unknown] => [
      name,
      {},
    ]),
    ...Object.keys(CALLS).flatMap((name) =>
      [null, 'text', { stray: 1 }].map((input): [unknown, unknown] => [name, input]),
    ),
    ['guess', { id }],
    ['guess', { id, text: 123 }],
    ['guess', { id, text: '123', secret: '123' }],
    ['guess', { id, text: '1'.repeat(201) }],
    ['guess', { id: 'x'.repeat(201), text: '123' }],
    ['openPractice', { rules: { ...rules, digits: 9 } }],
    ['openDaily', { rules, day: '2026-02-30' }],
    ['tick', { minutesEastOfUtc: NaN }],
    ['history', { filter: {}, search: '', page: -1 }],
    ['reveal', { what: ROOT }],
    ['exportBackup', { format: 'json', path: join(app.folder, 'chosen-by-the-page.json') }],
    ['saveSettings', { changes: { theme: 'neon' } }],
    ['answerComputer', { id, answers: Array(101).fill({ strikes: 0, balls: 0 }) }],
  ]
  for (const [name, input] of malformed)
    expect(await call(page, name, input), JSON.stringify([name, input])).toEqual(BAD_CALL)
  const huge = await page.evaluate(() =>
    Reflect.get(window, 'fullCount').call('previewList', { text: 'A'.repeat(30_000_000) }),
  )
  expect(huge).toEqual(BAD_CALL)

  await enter(page, ...misses(secret, 1))
  await expect(playedRows(page)).toHaveCount(1)
})

test('the bridge answers only the app’s own page in its own window', async ({ app: { electron, page } }) => {
  expect(await call(page, 'welcome', {})).toMatchObject({ ok: true })
  const replies = await electron.evaluate(
    async ({ BrowserWindow }, { home, preload }) => {
      const ask = async (window: Electron.BrowserWindow, url: string) => {
        await window.loadURL(url)
        return window.webContents.executeJavaScript(`fullCount.call('welcome', {})`)
      }
      const [own] = BrowserWindow.getAllWindows()
      const stranger = new BrowserWindow({ show: false, webPreferences: { preload } })
      return [await ask(stranger, home), await ask(own, 'data:text/html,elsewhere')]
    },
    { home: HOME, preload: join(ROOT, 'out/preload/index.cjs') },
  )
  expect(replies).toEqual([BAD_CALL, BAD_CALL])
})
