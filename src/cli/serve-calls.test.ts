import { readdirSync, readFileSync } from 'node:fs'
import { request } from 'node:http'
import { afterAll, beforeAll, expect, test } from 'vitest'
import { FILE_HEADER, fromHeader, toHeader } from '../bridge/transport'
import { scratchFolder } from '../testing/scratch'
import { Server } from '../testing/server'

const BACKUP = readFileSync('src/testing/fixtures/backup-v1.json', 'utf8')
const PLAYS = JSON.parse(BACKUP).plays.length
const BAD_CALL = { ok: false, refusal: { code: 'badCall' } }
const folder = scratchFolder()

let server: Server
beforeAll(async () => {
  server = await Server.start(folder)
})
afterAll(() => server.stop())

const post = (body: string, headers = {}) =>
  fetch(new URL('call', server.url), { method: 'POST', headers, body })
const fileHeader = (name: string, input = {}) => ({
  [FILE_HEADER]: toHeader({ name, input, fileName: '내 파일.txt' }),
})
const upload = async (body: string, name: string, input = {}) =>
  (await post(body, fileHeader(name, input))).json()

test('a call that opens a file is refused without one', async () => {
  expect(await server.refusal('importBackup', {})).toEqual({ code: 'needsDesktop' })
})

test('an upload past its kind’s limit is refused', async () => {
  const refusal = { code: 'fileTooLarge', limitMb: 20 }
  expect(await upload('x'.repeat(20 * 2 ** 20 + 1), 'pickList')).toEqual({ ok: false, refusal })
})

test('a backup comes in by upload, and goes out by download under its bare name', async () => {
  expect(await upload(BACKUP, 'importBackup')).toMatchObject({ ok: true, value: { added: PLAYS } })
  const response = await post(JSON.stringify({ name: 'exportBackup', input: { format: 'json' } }))
  const { fileName, reply } = fromHeader(response.headers.get(FILE_HEADER))
  expect(fileName).toMatch(/^full-count-\d{4}-\d\d-\d\d\.json$/)
  expect(reply).toMatchObject({ ok: true, value: { path: fileName, plays: PLAYS } })
  expect((await response.json()).plays).toHaveLength(PLAYS)
})

test('a refused upload or download gets the reader’s own reason', async () => {
  expect(await upload('', 'importBackup')).toEqual({ ok: false, refusal: { code: 'fileEmpty' } })
  expect(await server.send('exportBackup', { format: 'xml' })).toEqual(BAD_CALL)
})

test.each([
  ['constructor', {}],
  ['importBackup', { stray: 1 }],
])('an upload to %s with %j is refused', async (name, input) => {
  expect(await upload('x'.repeat(3_000_000), name, input)).toEqual(BAD_CALL)
})

test('a garbled header is refused', async () => {
  expect((await post('', { [FILE_HEADER]: '%' })).status).toBe(400)
})

test('an upload that is broken off is no fault, and the server goes on', async () => {
  const options = { method: 'POST', headers: fileHeader('importBackup') }
  const unfinished = request(new URL('call', server.url), options).on('error', () => undefined)
  await new Promise((sent) => unfinished.write(BACKUP.slice(0, 100), sent))
  await server.ask('welcome', {})
  unfinished.destroy()
  expect(await server.ask('welcome', {})).toMatchObject({ desktop: false })
  expect(readdirSync(folder)).not.toContain('logs')
})

test('events are streamed, and a move names the page that needn’t hear of it', async () => {
  const { body } = await fetch(new URL('events', server.url))
  const stream = body.pipeThrough(new TextDecoderStream()).getReader()
  expect((await stream.read()).value).toBe('data: {"name":"connected"}\n\n')
  await post(JSON.stringify({ name: 'saveSettings', input: { changes: { sound: true } }, page: 'one' }))
  expect((await stream.read()).value).toBe('data: {"name":"changed","except":"one"}\n\n')
  await stream.cancel()
})
