import { readdirSync, readFileSync } from 'node:fs'
import { request } from 'node:http'
import { afterAll, beforeAll, expect, test, vi } from 'vitest'
import { FILE_HEADER, fromHeader, toHeader } from '../bridge/file-transfer'
import { scratchFolder } from '../testing/scratch'
import { Server } from '../testing/server'

const BACKUP = readFileSync('src/testing/fixtures/backup-v1.json', 'utf8')
const PLAYS = JSON.parse(BACKUP).plays.length
const BAD_CALL = { ok: false, refusal: { code: 'badCall' } }
const [folder, temporary] = [scratchFolder(), scratchFolder()]

let server: Server
beforeAll(async () => {
  for (const name of ['TMPDIR', 'TEMP']) vi.stubEnv(name, temporary)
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
const expectTemporaryFiles = (count: number) =>
  expect.poll(() => readdirSync(temporary), { timeout: 60_000 }).toHaveLength(count)

test('a call that opens a file asks the page for one of its kind', async () => {
  expect(await server.send('importBackup', {})).toEqual({ needsFile: ['json'] })
  expect(await server.send('pickList', {})).toEqual({ needsFile: expect.arrayContaining(['txt', 'csv']) })
})

test('a backup comes in by upload, and goes out by download under its bare name', async () => {
  expect(await upload(BACKUP, 'importBackup')).toMatchObject({ ok: true, value: { added: PLAYS } })
  const response = await post(JSON.stringify({ name: 'exportBackup', input: { format: 'json' } }))
  const { fileName, reply } = fromHeader(response.headers.get(FILE_HEADER))
  expect(fileName).toMatch(/^full-count-\d{4}-\d\d-\d\d\.json$/)
  expect(reply).toMatchObject({ ok: true, value: { path: fileName, plays: PLAYS } })
  expect((await response.json()).plays).toHaveLength(PLAYS)
  await expectTemporaryFiles(0)
})

test('a refused upload or download gets the reader’s own reason, and leaves nothing behind', async () => {
  expect(await upload('', 'importBackup')).toEqual({ ok: false, refusal: { code: 'fileEmpty' } })
  expect(await server.send('exportBackup', { format: 'xml' })).toEqual(BAD_CALL)
  await expectTemporaryFiles(0)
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

function startUpload() {
  const unfinished = request(new URL('call', server.url), {
    method: 'POST',
    headers: fileHeader('importBackup'),
  })
  unfinished.on('error', () => undefined).write(BACKUP.slice(0, 100))
  return unfinished
}

test('an upload that is broken off leaves nothing behind, and the server goes on', async () => {
  const unfinished = startUpload()
  await expectTemporaryFiles(1)
  unfinished.destroy()
  await expectTemporaryFiles(0)
  expect(await server.ask('welcome', {})).toMatchObject({ desktop: false })
  expect(readdirSync(folder)).not.toContain('logs')
})

test('the next server removes the upload that a killed one left', async () => {
  startUpload()
  await expectTemporaryFiles(1)
  await server.stop('SIGKILL')
  server = await Server.start(folder)
  await expectTemporaryFiles(0)
})
