import { expect } from '@playwright/test'
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { databasePath } from '../../src/services/store/store'
import { dailiesBackup } from '../../src/testing/histories'
import { command } from '../support/launch'
import { test } from './fixtures'

/** A backup of `count` daily games, from the `first` on. */
function backupIn(folder: string, count: number, first = 0): string {
  const path = join(folder, `백업 ${first}.json`)
  writeFileSync(path, dailiesBackup(count, first))
  return path
}

function playsIn(backup: string): unknown[] {
  return JSON.parse(readFileSync(backup, 'utf8')).plays
}

test('both games are played in the terminal, with Windows’ line endings', async ({ wine }) => {
  const baseball = await wine.run(['baseball', '--secrets', '135'], '123\r\n135\r\n2\r\n')
  expect(baseball).toMatch(/1볼 1스트라이크\n.*3스트라이크\n/)
  const word = await wine.run(['word', '--list', 'ko', '--secrets', '계단'], '한글\r\n계단\r\n')
  expect(word).toContain('2/6')
})

test('the history is in the user’s AppData unless another folder is named', async ({ wine, scratch }) => {
  await wine.run(['import', wine.path(backupIn(scratch, 1))])
  expect(existsSync(databasePath(join(wine.home, 'AppData/Roaming/full-count')))).toBe(true)
})

test('an export replaces an existing file, but never the history itself', async ({
  wine,
  onWindows,
  scratch,
  folder,
}) => {
  expect(await onWindows('import', wine.path(backupIn(scratch, 3)))).toContain('Added 3 plays')
  const older = backupIn(scratch, 9, 100)
  await onWindows('export', wine.path(older))
  expect(playsIn(older)).toHaveLength(3)
  expect(readdirSync(scratch).sort()).toEqual(['백업 0.json', '백업 100.json', '풀카운트 기록'])

  const refused = wine.start([
    'export',
    wine.path(databasePath(folder)).toUpperCase(),
    '--data',
    wine.path(folder),
  ])
  expect(await refused.ended).toBe(1)
  expect(refused.stderr()).toContain('part of the history itself')
})

test('a damaged history is set aside, and made again in full', async ({
  wine,
  onWindows,
  scratch,
  folder,
}) => {
  await onWindows('import', wine.path(backupIn(scratch, 40)))
  const damaged = readFileSync(databasePath(folder)).fill('damage', 4096)
  writeFileSync(databasePath(folder), damaged)

  const { ended, stdout, stderr } = wine.start(['stats', '--json', '--data', wine.path(folder)])
  expect(await ended, stderr()).toBe(0)
  expect(JSON.parse(stdout()).played).toBe(40)
  const kept = readdirSync(join(folder, 'damaged'))
    .map((name) => join(folder, 'damaged', name))
    .find((path) => path.endsWith('.sqlite'))
  expect(stderr()).toContain(`has 40 plays. The damaged file is kept at ${wine.path(kept)}`)
  expect(readFileSync(kept).equals(damaged)).toBe(true)
})

test('one history goes from Windows to Linux and back through a shared folder', async ({
  wine,
  onWindows,
  scratch,
}) => {
  const [shared, linux] = [join(scratch, '공유 폴더'), join(scratch, 'linux')]
  mkdirSync(shared)
  await onWindows('import', wine.path(backupIn(scratch, 3)))
  expect(await onWindows('sync', wine.path(shared))).toContain('Went out: 3 plays')
  expect(command(linux, 'sync', shared, '--join')).toContain('Came in: 3 plays')

  command(linux, 'import', backupIn(scratch, 2, 3))
  expect(command(linux, 'sync', shared)).toContain('Went out: 2 plays')
  expect(await onWindows('sync', wine.path(shared))).toContain('Came in: 2 plays')

  const [fromWindows, fromLinux] = [join(scratch, 'windows.json'), join(scratch, 'linux.json')]
  await onWindows('export', wine.path(fromWindows))
  command(linux, 'export', fromLinux)
  expect(playsIn(fromWindows)).toHaveLength(5)
  expect(playsIn(fromWindows)).toEqual(playsIn(fromLinux))
})
