import { copyFileSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { CLASSIC } from '../../domain/games/baseball/rules'
import { App } from '../../testing/app'
import { recoveryOf } from '../../testing/histories'
import { scratchFolder } from '../../testing/scratch'
import { migrate, MIGRATIONS, versionOf } from './migrations'
import { openStore } from './open'
import { snapshotsIn } from './snapshots'
import { closing, connect, databasePath, Store } from './store'

const fixture = (name: string) => new URL(`../../testing/fixtures/${name}`, import.meta.url)
const NEWER = `PRAGMA user_version = ${MIGRATIONS.length + 1}`
const STEP = (store: Store) => store.exec('CREATE TABLE medals (name TEXT)')
const hasMedals = (store: Store) =>
  store.column(`SELECT 1 FROM sqlite_schema WHERE name = 'medals'`).length > 0

test('a migration runs after a snapshot of the old version', () => {
  const folder = scratchFolder()
  closing(openStore(folder).store, (store) => {
    migrate(store, [...MIGRATIONS, STEP])
    expect([versionOf(store), hasMedals(store)]).toEqual([MIGRATIONS.length + 1, true])
  })
  expect(snapshotsIn(folder).map((path) => closing(new Store(path), versionOf))).toEqual([MIGRATIONS.length])
})

test('a failing migration is rolled back whole', () => {
  const folder = scratchFolder()
  closing(openStore(folder).store, (store) => {
    expect(() => migrate(store, [...MIGRATIONS, STEP, () => store.exec('DROP TABLE nothing')])).toThrow()
    expect([versionOf(store), hasMedals(store)]).toEqual([MIGRATIONS.length, false])
  })
  expect(snapshotsIn(folder)).toHaveLength(1)
})

test('a newer database is refused untouched, and the app can still log and quit', async () => {
  const app = new App()
  const path = databasePath(app.folder)
  closing(openStore(app.folder).store, (store) => store.exec(NEWER))
  const before = readFileSync(path)
  expect(await app.refusal('welcome', {})).toEqual({ code: 'storeNewer', path })
  expect(await app.refusal('reset', {})).toEqual({ code: 'storeNewer', path })
  await app.ask('logError', { message: 'Too old' })
  await app.ask('quit', {})
  await app.close()
  expect(readFileSync(path).equals(before)).toBe(true)
  expect(readdirSync(app.folder).sort()).toEqual(['history.lock', 'history.sqlite', 'logs'])
})

test('a database that a newer version migrates in mid-run is no longer written to', async () => {
  const app = new App()
  const { id } = await app.challenge(CLASSIC, '713')
  closing(connect(app.folder), (store) => store.exec(NEWER))
  expect(await app.refusal('guess', { id, text: '123' })).toMatchObject({ code: 'storeNewer' })
})

describe('files of format version 1 open whole', () => {
  const BACKUP = readFileSync(fixture('backup-v1.json'), 'utf8')

  async function expectWhole(app: App) {
    const { plays, lists, settings } = JSON.parse(BACKUP)
    expect(JSON.parse(await app.export())).toMatchObject({ plays, lists, settings })
    for (const { id, guesses } of plays)
      expect((await app.ask('openPlay', { id })).clues).toHaveLength(guesses.length)
    await app.travelTo('2026-06-03T12:00:00+09:00')
    expect(await app.ask('stats', { filter: {} })).toMatchObject({
      statistics: { played: 10, won: 7, distribution: { 1: 2, 2: 4, 3: 1 }, dayStreak: 2 },
      duels: { rookie: { won: 1 }, regular: { drawn: 1 }, ace: { lost: 1 } },
    })
    expect(await recoveryOf(app)).toBeUndefined()
  }

  test('the database', async () => {
    const app = new App()
    copyFileSync(fixture('history-v1.sqlite'), databasePath(app.folder))
    await expectWhole(app)
  })

  test('the backup', async () => {
    const app = new App()
    await app.import(BACKUP)
    await expectWhole(app)
  })
})

describe('a history of format version 2 opens whole', () => {
  const BACKUP = readFileSync(fixture('backup-of-history-v2.json'), 'utf8')

  async function expectWhole(app: App) {
    const backup = JSON.parse(BACKUP)
    expect(JSON.parse(await app.export())).toMatchObject(backup)
    for (const { id, guesses } of [...backup.plays, ...backup.duels])
      expect((await app.ask('openPlay', { id })).clues).toHaveLength(guesses.length)
    await app.travelTo('2026-06-03T12:00:00+09:00')
    expect(await app.statistics()).toMatchObject({ played: 12, won: 9, distribution: { 1: 2, 2: 6, 3: 1 } })
    expect(await app.ask('drillRecord', {})).toMatchObject({ tried: 4, right: 0 })
    expect(await app.ask('otherGames', {})).toHaveLength(2)
    expect(await recoveryOf(app)).toBeUndefined()
  }

  test('from its database', async () => {
    const app = new App()
    copyFileSync(fixture('history-v2.sqlite'), databasePath(app.folder))
    await expectWhole(app)
  })

  test('from its backup', async () => {
    const app = new App()
    await app.import(BACKUP)
    await expectWhole(app)
  })

  test('from the bytes of its database, if SQLite can read none of it', async () => {
    const app = new App()
    writeFileSync(databasePath(app.folder), readFileSync(fixture('history-v2.sqlite')).fill(0, 0, 4096))
    const { plays, duels, drills, results, totals } = JSON.parse(BACKUP)
    expect(JSON.parse(await app.export())).toMatchObject({ plays, duels, drills, results, totals })
  })
})
