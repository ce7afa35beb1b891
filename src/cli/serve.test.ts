import { existsSync } from 'node:fs'
import { afterAll, beforeAll, expect, test } from 'vitest'
import { databasePath } from '../services/store/store'
import { runCommand } from '../testing/command'
import { scratchFolder } from '../testing/scratch'
import { Server } from '../testing/server'

const WELCOME = JSON.stringify({ name: 'welcome', input: {} })

let server: Server
beforeAll(async () => void (server = await Server.start(scratchFolder())))
afterAll(() => server.stop())

const post = (headers = {}, body = WELCOME, path = `${server.url.pathname}call`) =>
  server.request({ method: 'POST', path, headers }, body)

test('it prints a loopback address with a token, and serves the page under a strict policy', async () => {
  expect(server.url.href).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/[0-9a-f]{32}\/$/)
  expect(await server.request({})).toMatchObject({
    status: 200,
    headers: { 'content-security-policy': expect.stringContaining("default-src 'none'") },
  })
})

test('its own page may call, by either name of this computer', async () => {
  for (const host of [server.url.host, `localhost:${server.url.port}`])
    expect((await post({ host, origin: `http://${host}` })).status).toBe(200)
})

test.each([
  { host: 'elsewhere.test' },
  { host: '127.0.0.1' },
  { origin: 'http://elsewhere.test' },
  { origin: 'http://127.0.0.1' },
  { origin: 'null' },
])('a call with the headers %j is forbidden', async (headers) => {
  expect((await post(headers)).status).toBe(403)
})

test.each(['/', '/call', `/${'0'.repeat(32)}/call`])('%s lacks the token', async (path) => {
  expect((await post({}, WELCOME, path)).status).toBe(403)
})

test.each([
  '../main/cli.cjs',
  'assets/../index.html',
  'assets/..%2findex.html',
  'assets\\..\\index.html',
  'assets/',
  'call',
])('%s is no file of the page', async (path) => {
  expect((await server.request({ path: server.url.pathname + path })).status).toBe(404)
})

test('a malformed body is refused, and the server goes on', async () => {
  expect((await post({}, '{"name":')).status).toBe(400)
  expect(JSON.parse((await post({}, 'null')).body)).toEqual({ ok: false, refusal: { code: 'badCall' } })
  expect(await server.ask('welcome', {})).toMatchObject({ desktop: false })
})

test('it says what only the desktop app can do', async () => {
  expect(await server.refusal('reveal', { what: 'folder' })).toEqual({ code: 'needsDesktop' })
})

test('a port in use gets one line and status 1', async () => {
  expect(await runCommand(['serve', '--port', server.url.port, '--data', scratchFolder()])).toEqual({
    status: 1,
    stdout: '',
    stderr: expect.stringMatching(/^Can’t serve on port \d+: .+\n$/),
  })
})

// Windows has no signal that a process can handle.
test.skipIf(process.platform === 'win32')(
  'each run has its own token, and closes the database when it is stopped',
  async () => {
    const folder = scratchFolder()
    const other = await Server.start(folder)
    await other.ask('saveSettings', { changes: { sound: true } })
    const log = `${databasePath(folder)}-wal`
    expect(existsSync(log)).toBe(true)
    expect(await other.stop()).toBe(0)
    expect(other.url.pathname).not.toBe(server.url.pathname)
    expect(existsSync(log)).toBe(false)
  },
)
