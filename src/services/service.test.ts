import { readFileSync } from 'node:fs'
import { setTimeout as sleep } from 'node:timers/promises'
import fc from 'fast-check'
import { expect, onTestFinished, test } from 'vitest'
import { CALLS } from '../bridge/calls'
import { DEFAULT_SETTINGS } from '../bridge/schemas'
import { CLASSIC } from '../domain/games/baseball/rules'
import { App } from '../testing/app'
import { runCommand } from '../testing/command'
import { backupOf, dailyRecord, ENGLISH, NOON } from '../testing/plays'
import { scratchFile } from '../testing/scratch'
import { Server } from '../testing/server'
import { logPath } from './log'
import { connect } from './store/store'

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

test('any text gets an answer or a known refusal', async () => {
  const app = new App()
  const names = fc.constantFrom('openPlay', 'openCode', 'guess', 'makeCode', 'openPractice', 'history')
  const { id } = await app.challenge({ ...ENGLISH, list: 'gone' }, 'crane')
  await fc.assert(
    fc.asyncProperty(names, fc.string({ unit: 'binary' }), async (name, text) => {
      const rules = { ...ENGLISH, list: name === 'makeCode' ? 'ko' : `../${text}` }
      const all = {
        id: name === 'guess' ? id : text,
        text,
        secret: text,
        rules,
        filter: {},
        search: text,
        page: 0,
      }
      const input = Object.fromEntries(Object.entries(all).filter(([key]) => key in CALLS[name].entries))
      expect(await app.send(name, input)).not.toMatchObject({ refusal: { code: 'unexpected' } })
    }),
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
