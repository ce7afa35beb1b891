import * as fs from 'node:fs'
import { dirname, join } from 'node:path'
import { afterEach, expect, test, vi } from 'vitest'
import { scratchFile, scratchFolder } from '../testing/scratch'
import { remove, writeWhole } from './whole-file'

vi.mock('node:fs', async (original) => {
  const real = await original<typeof fs>()
  return {
    ...real,
    renameSync: vi.fn(real.renameSync),
    openSync: vi.fn(real.openSync),
    unlinkSync: vi.fn(real.unlinkSync),
  }
})

afterEach(() => {
  vi.restoreAllMocks()
  vi.resetAllMocks()
})

function holdOpen(
  times: number,
  platform: NodeJS.Platform,
  call: 'renameSync' | 'unlinkSync' = 'renameSync',
) {
  vi.spyOn(process, 'platform', 'get').mockReturnValue(platform)
  for (let time = 0; time < times; time++)
    vi.mocked(fs[call]).mockImplementationOnce(() => {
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

test('a folder is removed with all that is in it, but not what a link in it leads to', () => {
  const [folder, kept] = [join(scratchFolder(), '홍 길동'), scratchFile('kept', 'text')]
  fs.mkdirSync(join(folder, 'journal'), { recursive: true })
  fs.writeFileSync(join(folder, 'journal', '기록'), '', { mode: 0o444 })
  fs.symlinkSync(dirname(kept), join(folder, 'link'), 'junction')
  remove(folder)
  expect([fs.existsSync(folder), fs.existsSync(kept)]).toEqual([false, true])
  expect(() => remove(folder)).not.toThrow()
})

test('a removal waits on Windows for a program that holds the file open, and a refusal elsewhere is told', () => {
  const path = scratchFile('history.sqlite', '')
  holdOpen(1, 'linux', 'unlinkSync')
  expect(() => remove(dirname(path))).toThrow('held open')
  holdOpen(3, 'win32', 'unlinkSync')
  remove(dirname(path))
  expect(fs.existsSync(dirname(path))).toBe(false)
})
