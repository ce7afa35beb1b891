import { readFileSync, writeFileSync } from 'node:fs'
import { setTimeout as sleep } from 'node:timers/promises'
import fc from 'fast-check'
import { expect, onTestFinished, test, vi } from 'vitest'
import type { CallName } from '../bridge/calls'
import { DEFAULT_SETTINGS } from '../bridge/schemas'
import { CLASSIC } from '../domain/games/baseball/rules'
import { App } from '../testing/app'
import { runCommand } from '../testing/command'
import { backupOf, dailyRecord, ENGLISH, KOREAN, NOON } from '../testing/plays'
import { scratchFile, scratchFolder } from '../testing/scratch'
import { Server } from '../testing/server'
import { logPath } from './log'
import { ProblemError } from './problem-error'
import { withRetries } from './context'
import { connect, databasePath } from './store/store'

test('a malformed call is refused at the gate', async () => {
  const app = new App()
  const calls = [
    ...['nothing', 'constructor', '__proto__', 7, null].map((name) => [name, {}]),
    ...[undefined, null, 'x', { extra: 1 }].map((input) => ['welcome', input]),
    ['guess', { id: 'a' }],
    ['guess', { id: 'a', text: 123 }],
    ['guess', { id: 'a', text: 'x'.repeat(201) }],
    ['openPractice', { rules: { ...CLASSIC, digits: 9 } }],
    ['openDaily', { rules: ENGLISH, day: '2026-02-30' }],
    ['history', { filter: {}, search: '', page: -1 }],
    ['tick', { minutesEastOfUtc: NaN }],
    ['saveSettings', { changes: { recovery: {} } }],
  ]
  for (const [name, input] of calls)
    expect([name, await app.send(name, input)]).toEqual([name, { ok: false, refusal: { code: 'badCall' } }])
})

test('any text gets the answer or the refusal that its call owes', async () => {
  const app = new App()
  const { id } = await app.challenge({ ...ENGLISH, list: 'gone' }, 'crane')
  const codeOf = async (name: CallName, input: object) => (await app.refusal(name, input as never))?.code
  await fc.assert(
    fc.asyncProperty(fc.string({ unit: 'binary', minLength: 1, maxLength: 12 }), async (text) => {
      expect(await codeOf('openPlay', { id: text })).toBe('noSuchPlay')
      expect(await codeOf('openCode', { text })).toBe('noCode')
      expect(await codeOf('openPractice', { rules: { ...ENGLISH, list: `../${text}` } })).toBe('listGone')
      expect(await codeOf('makeCode', { rules: KOREAN, secret: `${text}1` })).toBe('notLetters')
      expect(await codeOf('guess', { id, text: `${text}!` })).toBe('notLetters')
      expect(await app.ask('history', { filter: {}, search: text, page: 0 })).toEqual({ rows: [], total: 0 })
    }),
  )
})

test('a file dialog is shown once, although the database has to be restored first', async () => {
  const app = new App()
  await app.challenge(CLASSIC, '713', '713')
  const picks = vi.spyOn(app.desktop, 'pickFile')
  writeFileSync(databasePath(app.folder), 'no database')
  expect(await app.import(backupOf([dailyRecord('2026-06-01', 3)]))).toMatchObject({ added: 1 })
  expect(picks).toHaveBeenCalledOnce()
})

test('a step is tried again while the database is busy, and after it was mended, but only once', async () => {
  const failing = (...codes: ('storeBusy' | 'storeDamaged')[]) =>
    vi.fn(() => {
      const code = codes.shift()
      if (code) throw new ProblemError({ code, path: '' })
      return 'done'
    })
  const [folder, reopen] = [scratchFolder(), vi.fn(async () => undefined)]
  expect(await withRetries(folder, failing('storeBusy', 'storeDamaged', 'storeBusy'), reopen)).toBe('done')
  expect(reopen).toHaveBeenCalledOnce()
  await expect(withRetries(folder, failing('storeDamaged', 'storeDamaged'), reopen)).rejects.toThrow(
    'storeDamaged',
  )
})

test('settings survive a restart and reach the desktop', async () => {
  const app = new App()
  await app.ask('saveSettings', { changes: { language: 'ko' } })
  await app.ask('saveSettings', { changes: { theme: 'night', language: undefined } })
  await app.close()
  const settings = { ...DEFAULT_SETTINGS, language: 'ko', theme: 'night' }
  expect((await app.ask('welcome', {})).settings).toEqual(settings)
  expect(app.desktop.applySettings).toHaveBeenLastCalledWith(settings)
})

test('errors go to a log that can be revealed', async () => {
  const app = new App()
  await app.ask('logError', { message: 'A lamp is out' })
  await app.ask('reveal', { what: 'log' })
  expect(app.desktop.reveal).toHaveBeenCalledWith(logPath(app.folder))
  expect(readFileSync(logPath(app.folder), 'utf8')).toContain('A lamp is out')
})

test('a guess waits for a busy database, and other calls go on meanwhile', async () => {
  const app = new App()
  const board = await app.challenge(CLASSIC, '713')
  const other = connect(app.folder)
  other.exec('BEGIN IMMEDIATE')
  const guess = app.play(board, '123')
  expect(await Promise.race([guess, sleep(100, 'waiting')])).toBe('waiting')
  expect((await app.ask('openPlay', { id: board.id })).clues).toEqual([])
  other.close()
  expect((await guess).clues).toHaveLength(1)
})

test('two processes make one folder at once, and play on one board', async () => {
  const app = new App()
  const servers = await Promise.all([Server.start(app.folder), Server.start(app.folder)])
  onTestFinished(async () => void (await Promise.all(servers.map((server) => server.stop()))))
  const boards = await Promise.all(servers.map((server) => server.ask('openDaily', { rules: ENGLISH })))
  const guesses = [
    ['soare', 'roate', 'raile'],
    ['salet', 'reast', 'tares'],
  ]
  await Promise.all(servers.map((server, index) => server.play(boards[index], ...guesses[index])))
  const { clues } = await servers[0].ask('openPlay', { id: boards[0].id })
  expect(clues.map(({ guess }) => guess).sort()).toEqual(guesses.flat().sort())
  expect(await app.statistics()).toMatchObject({ played: 1, won: 0 })
})

test('a daily that the command imports while it is open is finished in the app too', async () => {
  const app = new App()
  await app.travelTo(NOON)
  const { id } = await app.ask('openDaily', { rules: ENGLISH })
  const file = scratchFile('backup.json', backupOf([dailyRecord('2026-06-01', 3)]))
  expect(await runCommand(['import', file, '--data', app.folder])).toMatchObject({ status: 0, stderr: '' })
  expect(await app.refusal('guess', { id, text: 'slate' })).toEqual({ code: 'playOver' })
  expect(await app.statistics()).toMatchObject({ played: 1, dayStreak: 1 })
})
