import { copyFileSync, readFileSync, rmSync, truncateSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { copy } from '../../../build/tools/copy'
import { CLASSIC } from '../../domain/games/baseball/rules'
import { App } from '../../testing/app'
import { dailiesBackup, recoveryOf } from '../../testing/histories'
import { scratchFile } from '../../testing/scratch'
import { snapshotsIn } from './snapshots'
import { closing, databasePath, Store } from './store'

const V1 = new URL('../../testing/fixtures/history-v1.sqlite', import.meta.url)
const playedIn = async (app: App) => (await app.statistics()).played

/** A closed app with 20 plays, and a copy of its database as it is then. */
async function twentyPlays(): Promise<{ app: App; older: string }> {
  const app = new App()
  await app.import(dailiesBackup(20))
  await app.close()
  return { app, older: scratchFile('older.sqlite', readFileSync(databasePath(app.folder))) }
}

async function putInPlace(app: App, database: string | URL) {
  await app.close()
  copyFileSync(database, databasePath(app.folder))
}

describe('a database behind its snapshot', () => {
  test('is merged with it, with its lists and settings, and the player is told once', async () => {
    const { app, older } = await twentyPlays()
    await app.ask('saveSettings', { changes: { theme: 'night' } })
    await app.addList('Fruit', ['apple'])
    await app.import(dailiesBackup(20, 20))
    const whole = await app.export()
    await putInPlace(app, older)
    expect(await app.export()).toBe(whole)
    expect(await recoveryOf(app)).toMatchObject({ wasBehind: true, salvaged: 20 })
    await app.ask('dismissRecovery', {})
    await app.close()
    expect(await recoveryOf(app)).toBeUndefined()
  })

  test('keeps the plays that only it has, even when they are more', async () => {
    const [{ app }, other] = [await twentyPlays(), new App()]
    for (const first of [100, 130, 160]) await other.import(dailiesBackup(30, first))
    await other.close()
    await putInPlace(app, databasePath(other.folder))
    expect(await playedIn(app)).toBe(110)
  })

  test('may be of version 1', async () => {
    const { app } = await twentyPlays()
    await putInPlace(app, V1)
    expect(await playedIn(app)).toBe(30)
  })

  test('is merged with an older snapshot too, if the newest is ruined', async () => {
    const { app, older } = await twentyPlays()
    for (const first of [20, 40]) await app.import(dailiesBackup(20, first))
    await putInPlace(app, older)
    truncateSync(snapshotsIn(app.folder)[0], 10)
    expect(await playedIn(app)).toBe(40)
  })
})

// Windows lets nobody copy the side files of an open database.
describe.skipIf(process.platform === 'win32')('after a kill', () => {
  /** The files as a kill leaves them: 40 plays in a snapshot, and three more only in the log. */
  async function killed(): Promise<{ app: App; log: string }> {
    const [{ app: running }, app] = [await twentyPlays(), new App()]
    await running.import(dailiesBackup(20, 20))
    for (const secret of ['713', '425', '589']) await running.challenge(CLASSIC, secret, secret)
    await running.ask('saveSettings', { changes: { sound: true } })
    copy(running.folder, app.folder)
    return { app, log: `${databasePath(app.folder)}-wal` }
  }

  test('the log is no cause for a notice, even with half a frame at its end', async () => {
    const { app, log } = await killed()
    truncateSync(log, readFileSync(log).length - 1000)
    expect([await playedIn(app), await recoveryOf(app)]).toEqual([43, undefined])
  })

  test('a journal that was left half way is rolled back', async () => {
    const [{ app: stopped }, app] = [await twentyPlays(), new App()]
    closing(new Store(databasePath(stopped.folder)), (store) => {
      store.exec('PRAGMA journal_mode = DELETE; PRAGMA cache_size = 1; BEGIN')
      store.exec('UPDATE plays SET record = hex(zeroblob(9000))')
      copy(stopped.folder, app.folder)
    })
    expect([await playedIn(app), await recoveryOf(app)]).toEqual([20, undefined])
  })

  test('a deleted log costs nothing that the snapshot has', async () => {
    const { app, log } = await killed()
    rmSync(log)
    expect(await playedIn(app)).toBe(40)
  })

  test.each([
    ['header', 12],
    ['first frame’s salt', 32 + 9],
    ['third frame', 32 + 2 * 4120 + 30],
  ])('a log with a damaged %s is noticed and salvaged', async (_, at) => {
    const { app, log } = await killed()
    const bytes = readFileSync(log)
    bytes[at] ^= 1
    writeFileSync(log, bytes)
    expect(await playedIn(app)).toBe(43)
    expect(await recoveryOf(app)).toMatchObject({ salvaged: 3 })
  })
})

describe('a reset stays a reset', () => {
  async function afterReset() {
    const { app, older } = await twentyPlays()
    await app.addList('Fruit', ['apple'])
    await app.import(dailiesBackup(5, 20))
    await app.ask('reset', {})
    await app.close()
    return { app, older }
  }

  test('when its own snapshot was never taken', async () => {
    const { app } = await afterReset()
    rmSync(snapshotsIn(app.folder)[0])
    expect([await playedIn(app), await recoveryOf(app)]).toEqual([0, undefined])
  })

  test('when a database from before it is put in place', async () => {
    const { app, older } = await afterReset()
    await app.import(dailiesBackup(3, 100))
    await putInPlace(app, older)
    expect(await playedIn(app)).toBe(3)
    expect(await app.ask('resets', {})).toMatchObject([{ plays: 25 }])
  })

  test('when only a snapshot from before it is sound', async () => {
    const { app } = await afterReset()
    for (const path of [databasePath(app.folder), snapshotsIn(app.folder)[0]]) writeFileSync(path, 'garbage')
    expect(await playedIn(app)).toBe(0)
    expect((await app.ask('welcome', {})).lists).toHaveLength(1)
  })

  test('but removes nothing from another computer’s database', async () => {
    const { app } = await afterReset()
    await putInPlace(app, V1)
    expect(await playedIn(app)).toBe(10)
  })

  test('but drops nothing whose backup is gone', async () => {
    const { app, older } = await afterReset()
    rmSync(join(app.folder, 'backups'), { recursive: true })
    await putInPlace(app, older)
    expect(await playedIn(app)).toBe(20)
  })
})
