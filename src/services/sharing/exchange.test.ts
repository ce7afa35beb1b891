import {
  cpSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  utimesSync,
  writeFileSync,
} from 'node:fs'
import { hostname } from 'node:os'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { copy } from '../../../build/tools/copy'
import { numbersOf } from '../../domain/games/baseball/numbers'
import { CLASSIC } from '../../domain/games/baseball/rules'
import { MESSAGES } from '../../messages'
import { App } from '../../testing/app'
import { runCommand } from '../../testing/command'
import { dailiesBackup, noticesOf } from '../../testing/histories'
import { backupOf, ENGLISH, played } from '../../testing/plays'
import { scratchFile, scratchFolder } from '../../testing/scratch'
import { lineOf } from '../store/lines'
import { openStore } from '../store/open'
import { savePlay } from '../store/plays'
import { closing, databasePath } from '../store/store'
import { filesIn } from '../whole-file'
import { exchange } from './exchange'

const SOON = { timeout: 30_000 }
const NOTHING = { plays: 0, deletedPlays: 0, others: 0 }
const playedIn = async (app: App) => (await app.statistics()).played
const contentsOf = (folder: string) =>
  Object.fromEntries(filesIn(folder).map((path) => [path, readFileSync(path, 'utf8')]))

/** A laptop that has put 20 plays in the folder, and a desktop that has none. */
async function twoComputers() {
  const [laptop, desktop, shared] = [new App(), new App(), scratchFolder()]
  await laptop.import(dailiesBackup(20))
  expect(await laptop.share(shared)).toMatchObject({ came: NOTHING, went: { plays: 20 } })
  return { laptop, desktop, shared }
}

test('a daily begun on the laptop goes on at the desktop, on the same board, and counts once', async () => {
  const { laptop, desktop, shared } = await twoComputers()
  await desktop.share(shared)
  const events = await desktop.listen()
  const dealt = await desktop.ask('openDaily', { rules: ENGLISH })
  const begun = await laptop.play(await laptop.ask('openDaily', { rules: ENGLISH }), 'xylyl')
  await laptop.close()
  await expect.poll(() => desktop.ask('openDaily', { rules: ENGLISH }), SOON).toEqual(begun)
  await expect.poll(() => events.map(({ name }) => name), SOON).toContain('changed')
  expect(await desktop.ask('giveUp', { id: dealt.id })).toMatchObject({ id: begun.id })
  await expect.poll(() => playedIn(laptop), SOON).toBe(21)
  expect((await noticesOf(laptop)).sharing).toMatchObject({
    folder: shared,
    computers: [{ name: hostname() }],
  })
})

test('everything travels, and so do deletions and their Undo', async () => {
  const { laptop, desktop, shared } = await twoComputers()
  await laptop.import(
    readFileSync(new URL('../../testing/fixtures/backup-of-history-v2.json', import.meta.url)),
  )
  const [list] = (await laptop.ask('welcome', {})).lists.filter(({ size }) => size > 0)
  const carried = async () => {
    await laptop.share(shared)
    const { came } = await desktop.share(shared)
    expect(await desktop.export()).toBe(await laptop.export())
    return came
  }
  expect((await carried()).plays).toBeGreaterThan(40)
  await desktop.ask('stopSharing', {})
  await laptop.ask('deleteList', { id: list.id })
  await laptop.ask('reset', {})
  expect(await carried()).toMatchObject({ plays: 0, deletedPlays: expect.any(Number) })
  expect(await playedIn(desktop)).toBe(0)
  await laptop.ask('undoReset', { name: (await laptop.ask('resets', {}))[0].name })
  await carried()
  expect(await playedIn(desktop)).toBe(32)
})

test('a reset spares what was played elsewhere meanwhile', async () => {
  const { laptop, desktop, shared } = await twoComputers()
  const board = await laptop.challenge(CLASSIC, '713', '123')
  for (const app of [laptop, desktop]) await app.share(shared)
  await desktop.ask('stopSharing', {})
  await desktop.play(board, '713')
  await laptop.ask('reset', {})
  for (const app of [laptop, desktop, laptop]) await app.share(shared)
  expect([await playedIn(laptop), await playedIn(desktop)]).toEqual([1, 1])
})

describe('in the folder', () => {
  test.each<[string, (bytes: Buffer) => Buffer, number]>([
    ['half copied', (bytes) => bytes.subarray(0, bytes.indexOf('daily-2020-01-11')), 10],
    [
      'cut between two lines',
      (bytes) => bytes.subarray(0, bytes.lastIndexOf('\n', bytes.indexOf('daily-2020-01-20')) + 1),
      19,
    ],
    ['empty', () => Buffer.alloc(0), 0],
    ['a placeholder', (bytes) => Buffer.alloc(bytes.length), 0],
  ])('a file that is %s gives its sound lines, and the rest later', async (_, part, early) => {
    const { laptop, desktop, shared } = await twoComputers()
    await laptop.close()
    const [[path], bytes] = [filesIn(shared), readFileSync(filesIn(shared)[0])]
    const put = (content: Buffer) => (writeFileSync(path, content), utimesSync(path, 1000, 1000))
    put(part(bytes))
    expect((await desktop.share(shared)).came.plays).toBe(early)
    expect(readFileSync(path)).toEqual(part(bytes))
    put(bytes)
    await desktop.share(shared)
    expect(await playedIn(desktop)).toBe(20)
  })

  test.each([
    ' (Mina’s conflicted copy 2026-06-01).jsonl',
    '.sync-conflict-20260601-120000-ABCDEFG.jsonl',
    '.jsonl (1)',
  ])('a copy ending in %s is merged, and strangers’ files are left alone', async (ending) => {
    const { laptop, desktop, shared } = await twoComputers()
    await laptop.close()
    renameSync(filesIn(shared)[0], filesIn(shared)[0].replace('.jsonl', ending))
    for (const name of ['notes.txt', 'full-count-mine.jsonl', 'full-count-2026-06-01.json'])
      writeFileSync(join(shared, name), dailiesBackup(1, 50))
    const before = contentsOf(shared)
    mkdirSync(join(shared, 'full-count-folder.jsonl'))
    expect(await desktop.share(shared)).toMatchObject({ came: { plays: 20 }, problem: undefined })
    rmSync(join(shared, 'full-count-folder.jsonl'), { recursive: true })
    expect(contentsOf(shared)).toMatchObject(before)
  })

  test.each([
    ['version', (lines: string[]) => [lineOf({ format: 'full-count-journal', version: 2 }), lines[1]]],
    ['kind of record', (lines: string[]) => [lines[0], lineOf({ kind: 'medals', id: 'a', copies: [] })]],
    [
      'impossible play',
      (lines: string[]) => [lines[0], lineOf(JSON.parse(lines[1].slice(9).replace('"hello"', '"crane"')))],
    ],
  ])('a file with an unknown %s is left untouched, with a notice to upgrade', async (_, change) => {
    const { laptop, shared } = await twoComputers()
    const text = `${change(readFileSync(filesIn(shared)[0], 'utf8').split('\n')).join('\n')}\n`
    writeFileSync(join(shared, 'full-count-other.jsonl'), text)
    expect(await laptop.share(shared)).toMatchObject({ came: NOTHING })
    expect(MESSAGES.en.problem((await noticesOf(laptop)).sharing!.trouble!.problem)).toContain('Update')
    expect(readFileSync(join(shared, 'full-count-other.jsonl'), 'utf8')).toBe(text)
  })

  test('a file that is only in the cloud is neither written again nor forgotten', async () => {
    const { laptop, desktop, shared } = await twoComputers()
    await laptop.close()
    const [name] = readdirSync(shared)
    renameSync(join(shared, name), join(shared, `.${name}.icloud`))
    expect(await laptop.share(shared)).toMatchObject({ went: NOTHING, incomplete: 0 })
    expect(readdirSync(shared)).toHaveLength(1)
    expect(await desktop.share(shared)).toMatchObject({ incomplete: 1 })
  })

  test('the number of files follows the history, and not the exchanges', () => {
    const [folder, shared] = [scratchFolder(), scratchFolder()]
    closing(openStore(folder).store, (store) => {
      for (const secret of numbersOf(CLASSIC).slice(0, 100)) {
        savePlay(store, { ...played(CLASSIC, secret, secret), id: secret })
        exchange(store, shared)
      }
      const before = contentsOf(shared)
      expect(exchange(store, shared)).toMatchObject({ came: NOTHING, went: NOTHING })
      expect(Object.keys(before).length).toBeLessThan(12)
    })
    closing(openStore(scratchFolder()).store, (store) =>
      expect(exchange(store, shared, true).came.plays).toBe(100),
    )
  })
})

test('a folder that is away is told of since when, while play goes on, and an emptied one is filled again', async () => {
  const { laptop, desktop, shared } = await twoComputers()
  const trouble = async () => (await noticesOf(laptop)).sharing?.trouble
  rmSync(shared, { recursive: true })
  await laptop.challenge(CLASSIC, '713', '713')
  await expect.poll(trouble, SOON).toMatchObject({ problem: { code: 'sharedFolderMissing' } })
  const first = await trouble()
  await laptop.close()
  expect([await trouble(), await playedIn(laptop)]).toEqual([first, 21])
  await laptop.close()
  mkdirSync(shared)
  await expect.poll(trouble, SOON).toBeUndefined()
  expect((await desktop.share(shared)).came.plays).toBe(21)
})

test('turning it off sends what was still to go, and loses nothing', async () => {
  const { laptop, desktop, shared } = await twoComputers()
  await laptop.challenge(CLASSIC, '713', '713')
  await laptop.ask('stopSharing', {})
  await laptop.challenge(CLASSIC, '425', '425')
  await laptop.close()
  await desktop.share(shared)
  expect([await playedIn(laptop), await playedIn(desktop), await noticesOf(laptop)]).toEqual([
    22,
    21,
    { wasShared: true },
  ])
})

test('a copied data folder writes and deletes none of the original’s files', async () => {
  const { laptop, desktop, shared } = await twoComputers()
  await laptop.close()
  copy(laptop.folder, desktop.folder)
  const before = contentsOf(shared)
  for (const secret of numbersOf(CLASSIC).slice(0, 8)) {
    await desktop.challenge(CLASSIC, secret, secret)
    await desktop.close()
  }
  expect(contentsOf(shared)).toMatchObject(before)
  await expect.poll(() => playedIn(laptop), SOON).toBe(28)
})

test('a database that was lost is still this player’s, and goes on sharing', async () => {
  const { laptop, desktop, shared } = await twoComputers()
  await desktop.share(shared)
  await laptop.close()
  rmSync(databasePath(laptop.folder))
  await desktop.challenge(CLASSIC, '713', '713')
  await expect.poll(() => playedIn(laptop), SOON).toBe(21)
  expect((await noticesOf(laptop)).sharing?.trouble).toBeUndefined()
})

describe('a history that is there already', () => {
  test('is named, and merged only once the player has agreed', async () => {
    const [mina, other, shared] = [new App(), new App(), scratchFolder()]
    await mina.ask('renamePlayer', { id: '1', name: 'Mina' })
    await other.ask('renamePlayer', { id: '1', name: 'Mina' })
    await mina.import(dailiesBackup(3))
    await mina.share(shared)
    const before = contentsOf(shared)
    other.picked = shared
    expect(await other.ask('chooseSharedFolder', {})).toEqual({
      folder: shared,
      found: { player: 'Mina', plays: 3, computer: hostname() },
    })
    expect(await other.refusal('startSharing', { folder: shared, joins: false })).toMatchObject({
      code: 'anotherHistory',
    })
    expect(await other.refusal('startSharing', { folder: scratchFolder(), joins: true })).toEqual({
      code: 'badCall',
    })
    expect([await playedIn(other), await noticesOf(other), contentsOf(shared)]).toEqual([0, {}, before])
  })

  test.each(['joins', 'is joined'])(
    'loses nothing to a reset made before, by the computer that %s',
    async (role) => {
      const [kept, reset, shared] = [new App(), new App(), scratchFolder()]
      await kept.import(dailiesBackup(3))
      await reset.import(await kept.export())
      await reset.ask('reset', {})
      for (const app of role === 'joins' ? [kept, reset, kept] : [reset, kept, reset]) await app.share(shared)
      expect([await playedIn(kept), await playedIn(reset)]).toEqual([3, 3])
    },
  )

  test('is the only one that is merged, if there are two', async () => {
    const { desktop, shared } = await twoComputers()
    const [other, apart] = [new App(), scratchFolder()]
    await other.import(dailiesBackup(2, 50))
    await other.share(apart)
    await other.close()
    cpSync(apart, shared, { recursive: true })
    expect(await desktop.share(shared)).toMatchObject({
      came: { plays: 20 },
      problem: { code: 'anotherHistory', plays: 2 },
    })
  })

  test('that arrives later is asked about too, on one computer only', async () => {
    const { laptop, desktop, shared } = await twoComputers()
    const apart = scratchFolder()
    await desktop.import(dailiesBackup(2, 50))
    await desktop.share(apart)
    await desktop.close()
    cpSync(apart, shared, { recursive: true })
    await expect
      .poll(async () => (await noticesOf(laptop)).sharing?.trouble?.problem, SOON)
      .toMatchObject({ code: 'anotherHistory', plays: 2 })
    expect(await playedIn(laptop)).toBe(20)
    await laptop.ask('startSharing', { folder: shared, joins: true })
    cpSync(shared, apart, { recursive: true })
    await expect.poll(() => playedIn(desktop), SOON).toBe(22)
    expect((await noticesOf(desktop)).sharing?.trouble).toBeUndefined()
  })
})

test('the command says what came and went, and refuses a missing folder or another history', async () => {
  const [first, second, shared] = [scratchFolder(), scratchFolder(), scratchFolder()]
  const sync = (data: string, ...args: string[]) => runCommand(['sync', ...args, '--data', data])
  await runCommand(['import', scratchFile('a.json', dailiesBackup(3)), '--data', first, '--player', 'Mina'])
  await runCommand([
    'import',
    scratchFile('b.json', backupOf([], { settings: { sound: true } })),
    '--data',
    second,
  ])
  expect(await sync(first, join(shared, 'typo'))).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('no folder'),
  })
  expect(await sync(first, shared, '--player', 'Mina')).toEqual({
    status: 0,
    stdout: 'Came in: nothing new. Went out: 3 plays.\n',
    stderr: '',
  })
  expect(await sync(second, shared)).toMatchObject({
    status: 1,
    stdout: '',
    stderr: expect.stringMatching(/Mina’s history of 3 plays.*--join/),
  })
  expect(readdirSync(shared)).toHaveLength(1)
  expect((await sync(second, shared, '--join')).stdout).toBe('Came in: 3 plays. Went out: 1 other record.\n')
  expect(await sync(first, shared, '--player', 'Mina', '--lang', 'ko')).toMatchObject({
    status: 0,
    stdout: '받은 것: 그 밖의 기록 1건. 보낸 것: 없음.\n',
  })
  expect(
    await sync(second, join(first, 'players', readdirSync(join(first, 'players'))[0], 'journal')),
  ).toMatchObject({ status: 1 })
})
