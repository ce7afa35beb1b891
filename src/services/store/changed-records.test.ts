import { copyFileSync, mkdirSync, readFileSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { MESSAGES } from '../../messages'
import { App } from '../../testing/app'
import { dailiesBackup, recoveryOf, replaceBytes } from '../../testing/histories'
import { backupOf, dailyRecord } from '../../testing/plays'
import { databasePath } from './store'

/** Each leaves the record JSON, and the last three leave one that makes sense. */
const CHANGES = {
  'a field’s name': ['"guesses":["zesty"', '"guessez":["zesty"'],
  'the game': ['"id":"odd","game":"word"', '"id":"odd","game":"ward"'],
  'a guess': ['["zesty"', '["testy"'],
  'a word of a list': ['mango\nlemon', 'tango\nlemon'],
  'a setting': ['"night"', '"light"'],
}

/** A large file isn't read whole at the start. */
async function closedApp(others: number): Promise<{ app: App; before: string }> {
  const app = new App()
  await app.import(dailiesBackup(others))
  const lists = [{ id: 'fruit', name: 'Fruit', length: 5, bundled: null, words: ['mango', 'lemon'] }]
  const odd = dailyRecord('2026-06-01', 2, { id: 'odd', guesses: ['zesty', 'crane'] })
  await app.import(backupOf([odd], { lists, settings: { theme: 'night' } }))
  const before = await app.export()
  await app.close()
  return { app, before }
}

const CASES = Object.entries(CHANGES).flatMap(([what, change]) =>
  [3, 1500].map((others) => ({ what, change, others })),
)

test.each(CASES)(
  '$what changed among $others plays is mended from the snapshot',
  async ({ change, others }) => {
    const { app, before } = await closedApp(others)
    replaceBytes(databasePath(app.folder), change[0], change[1])
    expect((await app.ask('history', { filter: {}, search: '', page: 0 })).total).toBe(others + 1)
    expect(await app.export()).toBe(before)
    expect(await recoveryOf(app)).toMatchObject({ damagedFile: expect.any(String), salvaged: 0 })
    expect(await recoveryOf(app)).not.toHaveProperty('unmended')
  },
)

test('with no snapshot a changed play is set aside, the player is told, and a reset’s backup imports', async () => {
  const { app } = await closedApp(1500)
  rmSync(join(app.folder, 'snapshots'), { recursive: true })
  replaceBytes(databasePath(app.folder), '["zesty"', '["testy"')
  const { backup } = await app.ask('reset', {})
  const recovery = (await recoveryOf(app))!
  expect(MESSAGES.en.recovery(recovery)).toContain('1 record was beyond repair')
  expect(readFileSync(recovery.damagedFile!, 'latin1')).toContain('"testy"')
  expect(await new App().import(readFileSync(backup))).toMatchObject({ added: 1500, lists: 1 })
})

test('a play that was damaged under version 1, and in its snapshot too, is not sealed in', async () => {
  const app = new App()
  const [path, snapshots] = [databasePath(app.folder), join(app.folder, 'snapshots')]
  copyFileSync(new URL('../../testing/fixtures/history-v1.sqlite', import.meta.url), path)
  const { plays } = JSON.parse(
    readFileSync(new URL('../../testing/fixtures/backup-v1.json', import.meta.url), 'utf8'),
  )
  replaceBytes(path, `"id":"${plays[0].id}","game"`, `"id":"${plays[0].id}","gamm"`)
  mkdirSync(snapshots)
  copyFileSync(path, join(snapshots, '1-2026-06-03T00-00-00-000Z.sqlite'))
  expect(await recoveryOf(app)).toMatchObject({ unmended: 1, salvaged: plays.length - 1 })
  expect(await new App().import(await app.export())).toMatchObject({ added: plays.length - 1 })
})
