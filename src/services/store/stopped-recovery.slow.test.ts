import * as fs from 'node:fs'
import { join } from 'node:path'
import { afterEach, expect, test, vi } from 'vitest'
import { inFolder, linesOf, makeFolder } from '../../../build/durability/sample'
import { copy } from '../../../build/tools/copy'
import { MESSAGES } from '../../messages'
import { runCommand } from '../../testing/command'
import { scratchFolder } from '../../testing/scratch'
import { problemOf } from '../problem-error'
import { RECOVERY } from './damaged'
import { openStore } from './open'
import { readState } from './state'
import { closing, databasePath, Store } from './store'

/** How many more changes to files the disk has room for. */
const disk = vi.hoisted(() => ({ room: Infinity }))

function takeRoom() {
  if (disk.room-- <= 0)
    throw Object.assign(new Error('no space left on device'), { code: 'ENOSPC', syscall: 'write' })
}

vi.mock('node:fs', async (original) => {
  const real = await original<typeof fs>()
  const writers = ['writeFileSync', 'appendFileSync', 'renameSync', 'fsyncSync'] as const
  const counted = writers.map((name) => [
    name,
    (...input: unknown[]) => (takeRoom(), Reflect.apply(real[name], null, input)),
  ])
  return { ...real, ...Object.fromEntries(counted) }
})

afterEach(() => {
  disk.room = Infinity
  vi.restoreAllMocks()
})

function damagedFolder(plays: number) {
  const folder = scratchFolder()
  const all = makeFolder(folder, plays)
  fs.writeFileSync(databasePath(folder), fs.readFileSync(databasePath(folder)).fill('garbage', 0, 100))
  return { folder, all }
}

test('whichever write finds the disk full, the recovery says so, and later rescues everything', () => {
  const { folder: model, all } = damagedFolder(10)
  const write = Store.prototype.write
  vi.spyOn(Store.prototype, 'write').mockImplementation(function (this: Store, work) {
    return write.call(this, () => (takeRoom(), work()))
  })
  let stops = 0
  for (let isStopped = true; isStopped; stops++) {
    const folder = scratchFolder()
    copy(model, folder)
    disk.room = stops
    try {
      openStore(folder).store.close()
      isStopped = false
    } catch (error) {
      expect(MESSAGES.en.problem(problemOf(error, folder))).toMatch(/restor.*the disk is full/)
    }
    disk.room = Infinity
    closing(openStore(folder).store, (store) => {
      expect(linesOf(store)).toEqual(all)
      expect(readState(store, RECOVERY)).toMatchObject({
        mendedFrom: 'journal',
        damagedFile: expect.any(String),
      })
    })
    expect(fs.readdirSync(join(folder, 'damaged')).filter((name) => !/-(wal|shm)$/.test(name))).toHaveLength(
      1,
    )
  }
  expect(stops).toBeGreaterThan(10)
})

test('of three processes that meet the damage at once, one recovers and the others wait for it', async () => {
  const { folder, all } = damagedFolder(1000)
  const ran = await Promise.all([1, 2, 3].map(() => runCommand(['stats', '--json', '--data', folder])))
  expect(ran.filter(({ stderr }) => stderr.includes('was damaged'))).toHaveLength(1)
  expect(ran.map(({ stdout }) => JSON.parse(stdout).played > 2000)).toEqual([true, true, true])
  expect(inFolder(folder, linesOf)).toEqual(all)
})
