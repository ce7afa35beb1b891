import { spawnSync } from 'node:child_process'
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import { scratchFolder } from '../testing/scratch'
import { problemOf } from './problem-error'
import { removeAbandonedFolders, TemporaryFolder } from './temporary-folder'

const MEGABYTE = Buffer.alloc(2 ** 20)

let temporary: string
const useAsTemporary = (folder: string) => ['TMPDIR', 'TEMP'].forEach((name) => vi.stubEnv(name, folder))
beforeEach(() => useAsTemporary((temporary = scratchFolder())))
afterEach(() => void vi.unstubAllEnvs())

/** The copy's path, or why there is none. */
const copied = (...input: Parameters<TemporaryFolder['copy']>) =>
  TemporaryFolder.during((folder) => folder.copy(...input)).catch((error) =>
    problemOf(error, 'the data folder'),
  )

test('a copy has the file’s name and bytes, no reply names its folder, and it is removed', async () => {
  const reply = await TemporaryFolder.during(async (folder) => {
    const path = await folder.copy('대화 #1.txt', [Buffer.from('한'), Buffer.from('글')])
    return folder.withBareNames({ text: readFileSync(path, 'utf8'), notes: [`Can’t read ${path}.`] })
  })
  expect(reply).toEqual({ text: '한글', notes: ['Can’t read 대화 #1.txt.'] })
  expect(readdirSync(temporary)).toEqual([])
})

test.each([
  ['sub/list.txt', 'list.txt'],
  ['../list.txt', 'list.txt'],
  ['..', 'file'],
  ['', 'file'],
  ['a\0b', 'ab'],
])('a file called %j is copied as %j', async (given, name) => {
  const path = String(await copied(given, []))
  expect([dirname(dirname(path)), basename(path)]).toEqual([temporary, name])
})

test('a copy stops at the limit', async () => {
  let sent = 0
  function* endless() {
    for (; ; sent++) yield MEGABYTE
  }
  expect(await copied('chat.txt', [MEGABYTE, MEGABYTE], 2)).toMatch(/chat\.txt$/)
  expect(await copied('chat.txt', endless(), 2)).toEqual({ code: 'fileTooLarge', limitMb: 2 })
  expect([sent, readdirSync(temporary)]).toEqual([2, []])
})

test('a temporary folder that is missing is named as the cause', async () => {
  const path = join(temporary, 'missing')
  useAsTemporary(path)
  expect(await copied('list.txt', [])).toEqual({ code: 'noFolder', path })
})

test('what an ended process left is removed, and nothing else', async () => {
  const { pid: ended } = spawnSync(process.execPath, ['--version'])
  const kept = [`full-count-transfer-${process.pid}-a`, 'full-count-transfer-notes', `other-${ended}`]
  for (const name of [...kept, `full-count-transfer-${ended}-b`]) {
    mkdirSync(join(temporary, name))
    writeFileSync(join(temporary, name, 'chat.txt'), 'private')
  }
  await removeAbandonedFolders()
  expect(readdirSync(temporary).sort()).toEqual(kept)
})
