import { readFileSync, rmSync, statSync, truncateSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { copy } from '../../../build/tools/copy'
import { CLASSIC } from '../../domain/games/baseball/rules'
import { App } from '../../testing/app'
import { dailiesBackup, recoveryOf } from '../../testing/histories'
import { scratchFolder } from '../../testing/scratch'
import { snapshotsIn } from './snapshots'
import { closing, connect, databasePath } from './store'

const PAGE = 4096
/** A large file isn't read whole at start, so its damage is found later. */
const SIZES = { small: 20, large: 1500 }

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

const histories = new Map<number, string>()

/** A closed app with `count` plays and a snapshot of them. */
async function appWith(count: number): Promise<App> {
  if (!histories.has(count)) {
    const maker = new App()
    await maker.import(dailiesBackup(count))
    await maker.close()
    histories.set(count, maker.folder)
  }
  const app = new App()
  copy(histories.get(count) ?? '', app.folder)
  return app
}

describe.each(Object.entries(SIZES))('a %s database', (_, count) => {
  test.each(Object.keys(HARMS))('%s at start is set aside, and the snapshot restored', async (harm) => {
    const app = await appWith(count)
    const path = databasePath(app.folder)
    HARMS[harm](path)
    const damaged = harm === 'missing' ? undefined : readFileSync(path)
    expect((await app.statistics()).played).toBe(count)
    const { damagedFile, snapshotAt } = (await recoveryOf(app)) ?? {}
    expect(snapshotAt).toBeDefined()
    expect(damagedFile && readFileSync(damagedFile).toString('hex')).toBe(damaged?.toString('hex'))
  })

  // Windows doesn't let an open database be deleted.
  const inMidRun = Object.keys(HARMS).filter((harm) => harm !== 'missing' || process.platform !== 'win32')

  test.each(inMidRun)('%s in mid-run is restored, and a later guess is kept', async (harm) => {
    const app = await appWith(count)
    await app.ask('welcome', {})
    HARMS[harm](databasePath(app.folder))
    const won = await app.challenge(CLASSIC, '713', '123', '713')
    expect((await app.statistics()).played).toBe(count + 1)
    await app.close()
    expect(await app.ask('openPlay', { id: won.id })).toEqual(won)
    expect(await recoveryOf(app)).toHaveProperty('snapshotAt')
  })
})

test.skipIf(process.platform === 'win32').each(Object.keys(HARMS))(
  'a play newer than the snapshot outlives a database %s in mid-run',
  async (harm) => {
    const app = await appWith(SIZES.large)
    const won = await app.challenge(CLASSIC, '713', '123', '713')
    HARMS[harm](databasePath(app.folder))
    expect(await app.ask('openPlay', { id: won.id })).toEqual(won)
    expect((await app.statistics()).played).toBe(SIZES.large + 1)
  },
)

test('the player is told until they have seen it', async () => {
  const app = await appWith(SIZES.small)
  HARMS.emptied(databasePath(app.folder))
  const recovery = await recoveryOf(app)
  await app.close()
  expect(await recoveryOf(app)).toEqual(recovery)
  await app.ask('dismissRecovery', {})
  expect(await recoveryOf(app)).toBeUndefined()
})

test('a damaged snapshot is passed over for an older one', async () => {
  const app = await appWith(SIZES.small)
  await app.challenge(CLASSIC, '713', '713')
  await app.close()
  for (const path of [databasePath(app.folder), snapshotsIn(app.folder)[0]]) HARMS['with garbled pages'](path)
  expect((await app.statistics()).played).toBe(SIZES.small)
})

test('with no snapshot, every play off the damaged page is rescued, with the lists and settings', async () => {
  const app = await appWith(SIZES.small * 10)
  await app.addList('Fruit', ['apple'])
  await app.ask('saveSettings', { changes: { theme: 'night' } })
  await app.close()
  rmSync(join(app.folder, 'snapshots'), { recursive: true })
  const bytes = readFileSync(databasePath(app.folder))
  const start = Math.floor(bytes.lastIndexOf('{"id":"daily-2020-04-01"') / PAGE) * PAGE
  const lost = bytes.toString('latin1', start, start + PAGE).split('{"id":').length - 1
  overwrite(databasePath(app.folder), start, start + PAGE)
  const recovery = await recoveryOf(app)
  expect(recovery?.snapshotAt).toBeUndefined()
  expect(recovery?.salvaged).toBeGreaterThanOrEqual(SIZES.small * 10 - lost)
  expect((await app.statistics()).played).toBe(recovery?.salvaged)
  expect(await app.ask('welcome', {})).toMatchObject({
    lists: [{ name: 'Fruit' }],
    settings: { theme: 'night' },
  })
})

test.each([
  ['a record that is no JSON', `UPDATE plays SET record = '{"id' WHERE touch = 3`],
  ['a lost version number', 'PRAGMA user_version = 0'],
  ['another program’s mark', 'PRAGMA application_id = 7'],
])('%s counts as damage', async (_, sql) => {
  const app = await appWith(SIZES.small)
  closing(connect(app.folder), (store) => store.exec(sql))
  expect(await recoveryOf(app)).toHaveProperty('damagedFile')
  expect(JSON.parse(await app.export()).plays).toHaveLength(SIZES.small)
})

test('damage that no call meets is found before a snapshot is taken of it', async () => {
  const app = await appWith(SIZES.large)
  const at = readFileSync(databasePath(app.folder)).lastIndexOf('{"id":"daily-2021-04-01"')
  overwrite(databasePath(app.folder), at, at + 20)
  await app.challenge(CLASSIC, '713', '713')
  await app.close()
  expect(await recoveryOf(app)).toMatchObject({ salvaged: 1 })
  expect(JSON.parse(await app.export()).plays).toHaveLength(SIZES.large + 1)
})

test('plays that were reset don’t come back with a rescue', async () => {
  const app = await appWith(SIZES.large)
  await app.challenge(CLASSIC, '713', '123', '713')
  await app.ask('reset', {})
  HARMS['cut off'](databasePath(app.folder))
  expect(await recoveryOf(app)).toMatchObject({ salvaged: 0 })
  expect((await app.statistics()).played).toBe(0)
})

test('a new folder is no cause for a notice', async () => {
  expect(await recoveryOf(new App(join(scratchFolder(), 'new', 'folder')))).toBeUndefined()
})
