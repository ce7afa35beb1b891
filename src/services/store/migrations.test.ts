import { copyFileSync, cpSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { CLASSIC } from '../../domain/games/baseball/rules'
import { App } from '../../testing/app'
import { recoveryOf, replaceBytes } from '../../testing/histories'
import { scratchFolder } from '../../testing/scratch'
import { filesIn } from '../whole-file'
import { FORMAT, migrate, MIGRATIONS, versionOf } from './migrations'
import { snapshotFolder } from './older-formats'
import { openStore } from './open'
import { closing, connect, databasePath, Store } from './store'

const fixture = (name: string) => new URL(`../../testing/fixtures/${name}`, import.meta.url)
const NEWER = `PRAGMA user_version = ${FORMAT + 1}`
const STEP = { to: FORMAT + 1, run: (store: Store) => store.exec('CREATE TABLE medals (name TEXT)') }
const hasMedals = (store: Store) =>
  store.column(`SELECT 1 FROM sqlite_schema WHERE name = 'medals'`).length > 0
const copiesIn = (folder: string) => filesIn(snapshotFolder(folder))

function putSnapshot(app: App, from: URL | string, name: string) {
  mkdirSync(snapshotFolder(app.folder), { recursive: true })
  copyFileSync(from, join(snapshotFolder(app.folder), name))
}

test('a migration runs after a copy of the old version', () => {
  const folder = scratchFolder()
  closing(openStore(folder).store, (store) => {
    migrate(store, [...MIGRATIONS, STEP])
    expect([versionOf(store), hasMedals(store)]).toEqual([FORMAT + 1, true])
  })
  expect(copiesIn(folder).map((path) => closing(new Store(path), versionOf))).toEqual([FORMAT])
})

test('a failing migration is rolled back whole', () => {
  const folder = scratchFolder()
  closing(openStore(folder).store, (store) => {
    const failing = { to: FORMAT + 2, run: () => store.exec('DROP TABLE nothing') }
    expect(() => migrate(store, [...MIGRATIONS, STEP, failing])).toThrow()
    expect([versionOf(store), hasMedals(store)]).toEqual([FORMAT, false])
  })
  expect(copiesIn(folder)).toHaveLength(1)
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

  test('a play that was damaged, in its snapshot too, is not sealed in', async () => {
    const [app, { plays }] = [new App(), JSON.parse(BACKUP)]
    copyFileSync(fixture('history-v1.sqlite'), databasePath(app.folder))
    replaceBytes(databasePath(app.folder), `"id":"${plays[0].id}","game"`, `"id":"${plays[0].id}","gamm"`)
    putSnapshot(app, databasePath(app.folder), '1-2026-06-03T00-00-00-000Z.sqlite')
    expect(await recoveryOf(app)).toMatchObject({ mayLack: true, plays: plays.length - 1 })
    expect(await new App().import(await app.export())).toMatchObject({ added: plays.length - 1 })
  })

  test('the backup', async () => {
    const app = new App()
    await app.import(BACKUP)
    await expectWhole(app)
  })
})

describe('a history of format version 2 opens whole', () => {
  const BACKUP = readFileSync(fixture('backup-of-history-v2.json'), 'utf8')

  async function expectWhole(app: App, told?: object) {
    const backup = JSON.parse(BACKUP)
    expect(JSON.parse(await app.export())).toMatchObject(backup)
    for (const { id, guesses } of [...backup.plays, ...backup.duels])
      expect((await app.ask('openPlay', { id })).clues).toHaveLength(guesses.length)
    await app.travelTo('2026-06-03T12:00:00+09:00')
    expect(await app.statistics()).toMatchObject({ played: 12, won: 9, distribution: { 1: 2, 2: 6, 3: 1 } })
    expect(await app.ask('drillRecord', {})).toMatchObject({ tried: 4, right: 0 })
    expect(await app.ask('otherGames', {})).toHaveLength(2)
    expect([await recoveryOf(app)]).toMatchObject([told])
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

  test('from its snapshot, if SQLite can read none of its database', async () => {
    const app = new App()
    writeFileSync(databasePath(app.folder), readFileSync(fixture('history-v2.sqlite')).fill(0, 0, 4096))
    putSnapshot(app, fixture('history-v2.sqlite'), '1-2026-06-03T00-00-00-000Z-g0.sqlite')
    putSnapshot(app, databasePath(app.folder), '2-2026-06-04T00-00-00-000Z-g0.sqlite')
    await expectWhole(app, { snapshotAt: expect.any(String), damagedFile: expect.any(String) })
  })

  test('from a snapshot that its database is behind, which the journal then takes the place of', async () => {
    const app = new App()
    copyFileSync(fixture('history-v1.sqlite'), databasePath(app.folder))
    putSnapshot(app, fixture('history-v2.sqlite'), '9-2026-06-03T00-00-00-000Z-g0.sqlite')
    await app.startCheck()
    await expectWhole(app)
    await app.close()
    expect(copiesIn(app.folder)).toEqual([expect.stringContaining('format-1-')])
  })

  test('for every player, and then from the journal alone', async () => {
    const [app, id] = [new App(), '2-0123abcd']
    const folder = join(app.folder, 'players', id)
    mkdirSync(folder, { recursive: true })
    copyFileSync(fixture('history-v1.sqlite'), databasePath(app.folder))
    copyFileSync(fixture('history-v2.sqlite'), databasePath(folder))
    writeFileSync(join(folder, 'player.json'), '{"name":"Mina"}\n')
    expect((await app.statistics()).played).toBe(10)
    await app.ask('switchPlayer', { id })
    await expectWhole(app)
    await app.close()
    rmSync(databasePath(folder))
    await expectWhole(app, { mendedFrom: 'journal' })
  })
})

describe('a history of format version 3 opens whole', () => {
  const BACKUP = readFileSync(fixture('history-v3/backup.json'), 'utf8')
  const expectWhole = async (app: App) =>
    expect(JSON.parse(await app.export())).toMatchObject(JSON.parse(BACKUP))

  test.each(['history.sqlite', 'journal'])('from its %s', async (part) => {
    const app = new App()
    cpSync(fixture(`history-v3/${part}`), join(app.folder, part), { recursive: true })
    await expectWhole(app)
  })

  test('from its backup', async () => {
    const app = new App()
    await app.import(BACKUP)
    await expectWhole(app)
  })

  test('from its shared folder', async () => {
    const [app, shared] = [new App(), scratchFolder()]
    cpSync(fixture('history-v3/shared'), shared, { recursive: true })
    await app.share(shared)
    await expectWhole(app)
  })
})
