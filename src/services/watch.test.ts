import { writeFileSync } from 'node:fs'
import { expect, onTestFinished, test, vi } from 'vitest'
import type { SentEvent } from '../bridge/events'
import { CLASSIC } from '../domain/games/baseball/rules'
import { App } from '../testing/app'
import { CHAT_FORMS, resultOf, shareText } from '../testing/chats'
import { backupOf, dailyRecord, NOON } from '../testing/plays'
import { scratchFile } from '../testing/scratch'
import { databasePath } from './store/store'

/** Gives the names of the events since it was last asked, once the watch has looked again. */
async function watched(app: App): Promise<() => Promise<SentEvent['name'][]>> {
  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval', 'Date'], now: Date.parse(NOON) })
  onTestFinished(() => void vi.useRealTimers())
  const events = await app.listen()
  expect(events.splice(0)).toEqual([{ name: 'connected' }])
  return async () => {
    await vi.advanceTimersByTimeAsync(1000)
    return events.splice(0).map(({ name }) => name)
  }
}

test('a new day is told once, also when the clock jumps', async () => {
  const news = await watched(new App())
  expect(await news()).toEqual([])
  vi.setSystemTime(Date.parse('2026-06-01T23:59:59.500Z'))
  expect([await news(), await news()]).toEqual([['newDay'], []])
  vi.setSystemTime(Date.parse('2026-06-09T08:00:00Z'))
  expect(await news()).toEqual(['newDay'])
})

test('an import, a reset and its undoing are each told once, and reading is not', async () => {
  const app = new App()
  const news = await watched(app)
  await app.import(backupOf([dailyRecord('2026-06-01', 3)]))
  expect(await news()).toEqual(['changed'])
  await app.ask('reset', {})
  expect(await news()).toEqual(['changed'])
  await app.ask('undoReset', { name: (await app.ask('resets', {}))[0].name })
  expect(await news()).toEqual(['changed'])
  await Promise.all([app.statistics(), app.ask('remember', { changes: { game: 'word' } })])
  expect(await news()).toEqual([])
})

test('what another program writes is told, and its new words are used', async () => {
  const app = new App()
  const { id } = await app.addList('Mine', ['batch', 'catch'])
  const rules = { game: 'word', list: id, strictness: 'normal' } as const
  const news = await watched(app)
  expect(await app.refusal('makeCode', { rules, secret: 'watch' })).toMatchObject({ code: 'notInList' })
  await new App(app.folder).ask('saveList', {
    id,
    name: 'Mine',
    withBundled: false,
    choices: {},
    text: 'watch',
  })
  expect(await news()).toEqual(['changed'])
  expect((await app.ask('boardFor', { rules, secret: 'watch' })).secret).toBe('watch')
})

test('a recovery is told unasked', async () => {
  const app = new App()
  await app.challenge(CLASSIC, '713', '713')
  await app.close()
  const events = await app.listen()
  writeFileSync(databasePath(app.folder), 'no database')
  const notices = { name: 'notices', data: { recovery: expect.anything() } }
  await expect.poll(() => events, { timeout: 60_000 }).toContainEqual(notices)
})

test('the reading of a chat and the review of the history tell how they get on', async () => {
  const app = new App()
  const events = await app.listen()
  app.picked = scratchFile(
    'chat.txt',
    CHAT_FORMS.kakaoWindows([{ from: 'Bo', text: shareText(resultOf(7, 1)) }]),
  )
  await app.ask('readResults', {})
  expect(events).toContainEqual({ name: 'reading', data: 1 })
  await app.import(backupOf([dailyRecord('2026-06-01', 3)]))
  await app.ask('reviewProgress', {})
  await expect.poll(() => events, { timeout: 60_000 }).toContainEqual({ name: 'reviewed' })
  expect(await app.ask('reviewProgress', {})).toEqual({ reviewed: 1, total: 1 })
})
