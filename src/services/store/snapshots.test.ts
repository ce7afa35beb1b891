import { readdirSync, utimesSync, writeFileSync } from 'node:fs'
import { basename, join } from 'node:path'
import { afterEach, expect, test, vi } from 'vitest'
import { CLASSIC } from '../../domain/games/baseball/rules'
import { App } from '../../testing/app'
import { scratchFolder } from '../../testing/scratch'
import { healthOf } from './health'
import { openStore } from './open'
import { snapshotsIn, takeSnapshot } from './snapshots'
import { closing } from './store'

afterEach(() => void vi.useRealTimers())

function snapshotAt(folder: string, ...times: string[]): number[] {
  closing(openStore(folder).store, (store) => {
    for (const time of times) {
      vi.setSystemTime(`2026-06-${time}:00Z`)
      takeSnapshot(store)
    }
  })
  return snapshotsIn(folder).map((path) => parseInt(basename(path)))
}

test('a visit ends with a snapshot, if anything has changed', async () => {
  const app = new App()
  const { id } = await app.challenge(CLASSIC, '713')
  const counts = []
  for (const guesses of [['123'], [], ['145']]) {
    await app.play(await app.ask('openPlay', { id }), ...guesses)
    await app.close()
    counts.push(readdirSync(join(app.folder, 'snapshots')).length)
  }
  expect(counts).toEqual([1, 1, 2])
  expect(snapshotsIn(app.folder).map((path) => healthOf(path, true))).toEqual(['sound', 'sound'])
})

test('the newest three are kept, and the first of each of five days', () => {
  const times = [1, 2, 3, 4, 5, 6, 7].flatMap((date) => [`0${date}T08`, `0${date}T20`])
  expect(snapshotAt(scratchFolder(), ...times, '07T21', '07T22')).toEqual([16, 15, 14, 13, 11, 9, 7, 5])
})

test('the newest is the last one taken, even if the clock was set back', () => {
  expect(snapshotAt(scratchFolder(), '20T08', '02T08')).toEqual([2, 1])
})

test('an abandoned draft is cleared away, and other files are left alone', () => {
  const folder = scratchFolder()
  snapshotAt(folder, '01T08')
  for (const name of ['2-2026-06-01T09.sqlite.77.part', 'mine.sqlite']) {
    writeFileSync(join(folder, 'snapshots', name), '')
    utimesSync(join(folder, 'snapshots', name), 0, 0)
  }
  snapshotAt(folder, '02T08')
  expect(readdirSync(join(folder, 'snapshots')).filter((name) => !/-g0\.sqlite$/.test(name))).toEqual([
    'mine.sqlite',
  ])
})

test('a data folder named like a draft keeps its snapshots’ neighbours', () => {
  const folder = join(scratchFolder(), 'my.party')
  snapshotAt(folder, '01T08')
  writeFileSync(join(folder, 'snapshots', 'mine.sqlite'), '')
  utimesSync(join(folder, 'snapshots', 'mine.sqlite'), 0, 0)
  snapshotAt(folder, '02T08')
  expect(readdirSync(join(folder, 'snapshots'))).toContain('mine.sqlite')
})
