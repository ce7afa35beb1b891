import { appendFileSync, copyFileSync, cpSync, readdirSync, readFileSync, rmSync, statSync } from 'node:fs'
import { truncateSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test, vi } from 'vitest'
import { copy } from '../../../build/tools/copy'
import { numbersOf } from '../../domain/games/baseball/numbers'
import { CLASSIC } from '../../domain/games/baseball/rules'
import { MESSAGES } from '../../messages'
import { App } from '../../testing/app'
import { dailiesBackup, noticesOf, recoveryOf, replaceBytes } from '../../testing/histories'
import { backupOf, dailyRecord, played } from '../../testing/plays'
import { scratchFile, scratchFolder } from '../../testing/scratch'
import { filesIn } from '../whole-file'
import { journalFolder } from './journal'
import { lineOf } from './lines'
import { checkWhole, tidyJournal } from './mending'
import { openStore } from './open'
import { savePlay } from './plays'
import { closing, connect, databasePath, Store } from './store'

const PAGE = 4096
/** Damage to a small file meets the first call, and to a large one may be found later. */
const SIZES = { small: 20, large: 1000 }
const V1 = new URL('../../testing/fixtures/history-v1.sqlite', import.meta.url)
const isWindows = process.platform === 'win32'

const playedIn = async (app: App) => (await app.statistics()).played
const journalOf = ({ folder }: { folder: string }) => filesIn(journalFolder(folder))

async function toldAfterCheck(app: App) {
  await app.startCheck()
  return vi.waitUntil(() => recoveryOf(app), { timeout: 60_000 })
}

function overwrite(path: string, start: number, end?: number) {
  writeFileSync(path, readFileSync(path).fill('garbage', start, end), { flag: 'r+' })
}

const HARMS: Record<string, (path: string) => void> = {
  'with a garbled header': (path) => overwrite(path, 0, 100),
  'with garbled pages': (path) => overwrite(path, PAGE),
  'cut off': (path) => truncateSync(path, Math.floor(statSync(path).size / 2)),
  emptied: (path) => truncateSync(path, 0),
  missing: (path) => rmSync(path),
}

const histories = new Map<number, { folder: string; backup: string }>()

/** A closed app with `count` plays, a list and a setting. */
async function appWith(count: number): Promise<App & { backup: string }> {
  if (!histories.has(count)) {
    const maker = new App()
    const lists = [{ id: 'fruit', name: 'Fruit', length: 5, bundled: null, words: ['mango', 'lemon'] }]
    const odd = dailyRecord('2026-06-01', 2, { id: 'odd', guesses: ['zesty', 'crane'] })
    await maker.import(dailiesBackup(count - 1))
    await maker.import(backupOf([odd], { lists, settings: { theme: 'night' } }))
    histories.set(count, { folder: maker.folder, backup: await maker.export() })
    await maker.close()
  }
  const [app, { folder, backup }] = [new App(), histories.get(count)!]
  copy(folder, app.folder)
  return Object.assign(app, { backup })
}

describe.each(Object.entries(SIZES))('a %s database', (_, count) => {
  test.each(Object.keys(HARMS))('%s at start is set aside, and made again from the journal', async (harm) => {
    const app = await appWith(count)
    const path = databasePath(app.folder)
    HARMS[harm](path)
    const damaged = harm === 'missing' ? undefined : readFileSync(path)
    expect([await playedIn(app), await app.export()]).toEqual([count, app.backup])
    const { damagedFile, ...told } = (await recoveryOf(app)) ?? {}
    expect(told).toEqual({ mendedFrom: 'journal', plays: count })
    expect(damagedFile && readFileSync(damagedFile).equals(damaged!)).toBe(damaged && true)
  })

  // Windows doesn't let an open database be deleted.
  test.each(Object.keys(HARMS).filter((harm) => harm !== 'missing' || !isWindows))(
    '%s in mid-run is mended, and the guesses before and after it are kept',
    async (harm) => {
      const app = await appWith(count)
      const before = await app.challenge(CLASSIC, '425', '123', '425')
      HARMS[harm](databasePath(app.folder))
      const after = await app.challenge(CLASSIC, '713', '123', '713')
      expect(await playedIn(app)).toBe(count + 2)
      await app.close()
      for (const won of [before, after]) expect(await app.ask('openPlay', { id: won.id })).toEqual(won)
      // The write-ahead log has a later header, which SQLite writes over the garbled one.
      if (harm !== 'with a garbled header')
        expect(await recoveryOf(app)).toMatchObject({ mendedFrom: 'journal' })
    },
  )

  /** Each leaves the record JSON, and the last three leave one that makes sense. */
  test.each([
    ['a field’s name', '"guesses":["zesty"', '"guessez":["zesty"'],
    ['the game', '"id":"odd","game":"word"', '"id":"odd","game":"ward"'],
    ['a guess', '["zesty"', '["testy"'],
    ['a word of a list', '"mango","lemon"', '"tango","lemon"'],
    ['a setting', '"night"', '"light"'],
  ])('with %s changed is mended before it is exported', async (_, from, to) => {
    const app = await appWith(count)
    replaceBytes(databasePath(app.folder), from, to)
    expect((await app.ask('history', { filter: {}, search: '', page: 0 })).total).toBe(count)
    expect(await app.export()).toBe(app.backup)
    expect(await recoveryOf(app)).toEqual({
      damagedFile: expect.any(String),
      mendedFrom: 'journal',
      plays: count,
    })
  })
})

test.each([
  ['a record that is no JSON', `UPDATE records SET line = '{"id' WHERE change = 3`],
  ['a record under another id', `UPDATE records SET id = 'other' WHERE change = 3`],
  ['changed state', `UPDATE state SET line = replace(line, 'last', 'list')`],
  ['a lost version number', 'PRAGMA user_version = 0'],
  ['an older version number', 'PRAGMA user_version = 2'],
  ['another program’s mark', 'PRAGMA application_id = 7'],
])('%s counts as damage', async (_, sql) => {
  const app = await appWith(SIZES.small)
  closing(connect(app.folder), (store) => store.exec(sql))
  expect(await toldAfterCheck(app)).toHaveProperty('damagedFile')
  expect(await app.export()).toBe(app.backup)
})

test.each([
  'UPDATE summaries SET turns = 1',
  `UPDATE summaries SET counted = 0 WHERE id = 'odd'`,
  `DELETE FROM summaries WHERE id = 'odd'`,
  'UPDATE list_titles SET size = 7',
  `INSERT INTO reviews VALUES ('odd', 1, 1, 1, '{"tur')`,
  `DELETE FROM records WHERE id = 'odd'`,
])('the check puts right what follows from the journal: %s', async (sql) => {
  const app = await appWith(SIZES.small)
  const tables = (store: Store) =>
    ['summaries', 'list_titles', 'reviews'].map((table) => store.all(`SELECT * FROM ${table}`))
  closing(openStore(app.folder).store, (store) => {
    const before = tables(store)
    store.exec(sql)
    checkWhole(store)
    expect(tables(store)).toEqual(before)
  })
})

test('the player is told until they have seen it, and a new folder is no cause', async () => {
  const app = await appWith(SIZES.small)
  HARMS.emptied(databasePath(app.folder))
  const recovery = await recoveryOf(app)
  await app.close()
  expect(await recoveryOf(app)).toEqual(recovery)
  await app.ask('dismissRecovery', {})
  expect(await recoveryOf(app)).toBeUndefined()
  expect(await recoveryOf(new App(join(scratchFolder(), 'new', 'folder')))).toBeUndefined()
})

test('with no journal either, all but the changed play is rescued, and the player is told that some may be missing', async () => {
  const app = await appWith(SIZES.large)
  rmSync(journalFolder(app.folder), { recursive: true })
  replaceBytes(databasePath(app.folder), '["zesty"', '["testy"')
  const { backup } = await app.ask('reset', {})
  const recovery = (await recoveryOf(app))!
  expect(MESSAGES.en.recovery(recovery)).toMatch(/no safety copy.*999 plays\. Some changes may be missing/)
  expect(readFileSync(recovery.damagedFile!, 'latin1')).toContain('"testy"')
  expect(await new App().import(readFileSync(backup))).toMatchObject({ added: 999, lists: 1 })
})

describe('the journal', () => {
  const largest = (app: App) => journalOf(app).sort((a, b) => statSync(b).size - statSync(a).size)[0]

  async function expectWholeWithoutDatabase(app: App & { backup: string }) {
    await app.close()
    rmSync(databasePath(app.folder))
    expect(await app.export()).toBe(app.backup)
  }

  test.each(Object.keys(HARMS).slice(0, 3))(
    'with a file %s is written again, and that file is set aside',
    async (harm) => {
      const app = await appWith(SIZES.small)
      const path = largest(app)
      HARMS[harm](path)
      const damaged = readFileSync(path)
      const { damagedFile, mendedFrom } = await toldAfterCheck(app)
      expect([mendedFrom, readFileSync(damagedFile!).equals(damaged)]).toEqual(['database', true])
      await expectWholeWithoutDatabase(app)
    },
  )

  test.each<[string, (app: App) => void]>([
    ['that lacks a file', (app) => rmSync(largest(app))],
    ['that is gone', (app) => rmSync(journalFolder(app.folder), { recursive: true })],
    ['with half a line at its end', (app) => appendFileSync(largest(app), '0badf00d {"kind":"pl')],
    [
      'whose line ends were changed',
      (app) =>
        writeFileSync(largest(app), `\ufeff${readFileSync(largest(app), 'utf8').replaceAll('\n', '\r\n')}`),
    ],
  ])('%s is made whole, with no notice', async (_, harm) => {
    const app = await appWith(SIZES.small)
    harm(app)
    expect(await recoveryOf(app)).toBeUndefined()
    await expectWholeWithoutDatabase(app)
  })

  test('of a newer version is refused untouched', async () => {
    const app = await appWith(SIZES.small)
    const path = join(journalFolder(app.folder), 'full-count-newer.jsonl')
    writeFileSync(path, `${lineOf({ format: 'full-count-journal', version: 2 })}\n`)
    expect(await app.refusal('welcome', {})).toEqual({ code: 'storeNewer', path })
    expect(journalOf(app)).toContain(path)
  })

  test('that can’t be written is told of while play goes on, and catches up', async () => {
    const app = new App()
    await app.ask('welcome', {})
    writeFileSync(journalFolder(app.folder), 'in the way')
    const won = await app.challenge(CLASSIC, '713', '123', '713')
    expect(MESSAGES.en.backup.unprotected((await noticesOf(app)).journal!)).toContain(
      'safety copy can’t be written',
    )
    rmSync(journalFolder(app.folder))
    await app.close()
    expect(await noticesOf(app)).toEqual({})
    await app.close()
    rmSync(databasePath(app.folder))
    expect(await app.ask('openPlay', { id: won.id })).toEqual(won)
  })

  test('follows the history in size and number of files, and not the guesses or the starts', () => {
    const [folder, numbers] = [scratchFolder(), numbersOf(CLASSIC)]
    for (let start = 0; start < 100; start++)
      closing(openStore(folder, { thorough: false }).store, (store) => {
        // A change of two records gets a file of its own, as the first change after a start does.
        store.write(() =>
          [0, 1].forEach((game) => savePlay(store, { ...played(CLASSIC, '987'), id: `${start}-${game}` })),
        )
        for (let turns = 1; turns <= 5; turns++)
          savePlay(store, { ...played(CLASSIC, '987', ...numbers.slice(0, turns)), id: `${start}-0` })
        tidyJournal(store)
      })
    const live = closing(
      connect(folder),
      (store) => store.column<number>('SELECT total(length(line)) FROM records')[0],
    )
    expect(journalOf({ folder }).length).toBeLessThan(12)
    expect(journalOf({ folder }).reduce((sum, path) => sum + statSync(path).size, 0)).toBeLessThan(2 * live)
  })
})

describe('another file in the database’s place', () => {
  async function putInPlace(app: App, database: string | URL) {
    await app.close()
    copyFileSync(database, databasePath(app.folder))
  }

  async function withOlderCopy() {
    const app = await appWith(SIZES.small)
    return { app, older: scratchFile('older.sqlite', readFileSync(databasePath(app.folder))) }
  }

  test('costs nothing if it is older', async () => {
    const { app, older } = await withOlderCopy()
    await app.ask('saveSettings', { changes: { theme: 'day' } })
    await app.editList('fruit', ['apple'])
    await app.import(dailiesBackup(20, 20))
    const whole = await app.export()
    await putInPlace(app, older)
    expect([await app.export(), await recoveryOf(app)]).toEqual([whole, undefined])
  })

  test('doesn’t undo a reset', async () => {
    const { app, older } = await withOlderCopy()
    await app.ask('reset', {})
    await app.import(dailiesBackup(3, 100))
    await putInPlace(app, older)
    expect([await playedIn(app), await app.ask('resets', {})]).toMatchObject([3, [{ plays: 20 }]])
  })

  test('adds its plays if it is of version 1, even after a reset', async () => {
    const { app } = await withOlderCopy()
    await app.ask('reset', {})
    await app.import(dailiesBackup(3, 100))
    await putInPlace(app, V1)
    expect(await playedIn(app)).toBe(13)
  })

  test.each(['laptop', 'desktop'])(
    'costs no play in a data folder that is synced whole, if the %s’s wins',
    async (winner) => {
      const [laptop, desktop] = [await appWith(SIZES.small), await appWith(SIZES.small)]
      const numbers = numbersOf(CLASSIC)
      for (const secret of numbers.slice(0, 10)) await laptop.challenge(CLASSIC, secret, secret)
      for (const secret of numbers.slice(10, 12)) await desktop.challenge(CLASSIC, secret, secret)
      await Promise.all([laptop.close(), desktop.close()])
      const [newer, older] = winner === 'laptop' ? [laptop, desktop] : [desktop, laptop]
      const shared = journalOf(older).filter((path) =>
        journalOf(newer).some((other) => other.endsWith(path.slice(-40))),
      )
      for (const path of shared)
        expect(readFileSync(path)).toEqual(readFileSync(path.replace(older.folder, newer.folder)))
      cpSync(older.folder, newer.folder, { recursive: true, force: false })
      cpSync(newer.folder, older.folder, { recursive: true })
      expect([await playedIn(laptop), await playedIn(desktop)]).toEqual([32, 32])
    },
  )
})

test('plays that were reset don’t come back with a rescue', async () => {
  const app = await appWith(SIZES.large)
  await app.challenge(CLASSIC, '713', '123', '713')
  await app.ask('reset', {})
  await app.close()
  HARMS['cut off'](databasePath(app.folder))
  expect([await playedIn(app), await recoveryOf(app)]).toMatchObject([0, { plays: 0 }])
  expect((await app.ask('welcome', {})).lists).toHaveLength(1)
})

// Windows lets nobody copy the side files of an open database.
describe.skipIf(isWindows)('after a kill', () => {
  const flip = (at: number) => (log: string) => {
    const bytes = readFileSync(log)
    bytes[at] ^= 1
    writeFileSync(log, bytes)
  }

  test.each<[string, (log: string) => void]>([
    ['as it was left', () => undefined],
    ['with half a frame at its end', (log) => truncateSync(log, statSync(log).size - 1000)],
    ['that is lost', (log) => rmSync(log)],
    ['with a damaged header', flip(12)],
    ['with a damaged third frame', flip(32 + 2 * 4120 + 30)],
  ])('a write-ahead log %s costs nothing', async (_, harm) => {
    const [running, app] = [await appWith(SIZES.small), new App()]
    for (const secret of ['713', '425', '589']) await running.challenge(CLASSIC, secret, secret)
    await running.ask('saveSettings', { changes: { sound: true } })
    copy(running.folder, app.folder)
    harm(`${databasePath(app.folder)}-wal`)
    expect([await app.export(), await recoveryOf(app)]).toEqual([await running.export(), undefined])
  })

  test('a rollback that was left half way is finished', async () => {
    const [stopped, app] = [await appWith(SIZES.small), new App()]
    closing(new Store(databasePath(stopped.folder)), (store) => {
      store.exec('PRAGMA journal_mode = DELETE; PRAGMA cache_size = 1; BEGIN')
      store.exec('UPDATE records SET line = hex(zeroblob(9000))')
      copy(stopped.folder, app.folder)
    })
    expect([await playedIn(app), await recoveryOf(app), readdirSync(app.folder).includes('damaged')]).toEqual(
      [20, undefined, false],
    )
  })
})
