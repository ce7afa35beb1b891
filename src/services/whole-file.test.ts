import * as fs from 'node:fs'
import { dirname, join } from 'node:path'
import { afterEach, expect, test, vi } from 'vitest'
import { scratchFile } from '../testing/scratch'
import { writeWhole } from './whole-file'

vi.mock('node:fs', async (original) => {
  const real = await original<typeof fs>()
  return { ...real, renameSync: vi.fn(real.renameSync), openSync: vi.fn(real.openSync) }
})

afterEach(() => {
  vi.restoreAllMocks()
  vi.resetAllMocks()
})

function holdOpen(times: number, platform: NodeJS.Platform) {
  vi.spyOn(process, 'platform', 'get').mockReturnValue(platform)
  for (let time = 0; time < times; time++)
    vi.mocked(fs.renameSync).mockImplementationOnce(() => {
      throw Object.assign(new Error('held open'), { code: 'EPERM' })
    })
}

test('on Windows a rename waits for a program that holds the file open', () => {
  const path = scratchFile('backup.json', 'old')
  holdOpen(3, 'win32')
  writeWhole(path, 'new')
  expect(fs.readFileSync(path, 'utf8')).toBe('new')
})

test.each([
  ['win32', 9],
  ['linux', 1],
] as const)('on %s, %i refusals leave the old file and no draft', (platform, times) => {
  const path = scratchFile('backup.json', 'old')
  holdOpen(times, platform)
  expect(() => writeWhole(path, 'new')).toThrow('readOnly')
  expect([fs.readFileSync(path, 'utf8'), fs.readdirSync(dirname(path))]).toEqual(['old', ['backup.json']])
})

test('the folder is synced after the rename', () => {
  const folder = dirname(scratchFile('other', ''))
  writeWhole(join(folder, 'backup.json'), 'new')
  const [opened, renamed] = [vi.mocked(fs.openSync).mock, vi.mocked(fs.renameSync).mock]
  expect(opened.lastCall?.[0]).toBe(folder)
  expect(opened.invocationCallOrder.at(-1)).toBeGreaterThan(renamed.invocationCallOrder[0])
})
