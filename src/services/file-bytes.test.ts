import { spawnSync } from 'node:child_process'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { LIST_LIMIT_MB, MEGABYTE } from '../bridge/limits'
import { scratchFile, scratchFolder } from '../testing/scratch'
import { bytesAt } from './file-bytes'

const FULL = 'abcd'.repeat((LIST_LIMIT_MB * MEGABYTE) / 4)

/** What another process makes of this as its standard input: the size read, or the refusal's code. */
function piped(input: string): string {
  const script = `
    const { bytesAt } = await import(${JSON.stringify(new URL('file-bytes.ts', import.meta.url))})
    console.log(await bytesAt('/dev/stdin', 'list').then(({ length }) => \`\${length}\`, ({ problem }) => problem.code))`
  const flags = ['--import', 'tsx', '--input-type=module', '--eval', script]
  return spawnSync(process.execPath, flags, { input, encoding: 'utf8' }).stdout.trim()
}

test('reads a file of exactly the limit', async () => {
  expect(String(await bytesAt(scratchFile('full', FULL), 'list')) === FULL).toBe(true)
})

test.each([
  ['a missing file', () => join(scratchFolder(), 'missing'), { code: 'fileMissing' }],
  ['a folder', () => scratchFolder(), { code: 'fileUnreadable' }],
  ['an empty file', () => scratchFile('empty', ''), { code: 'fileEmpty' }],
  ['a large file', () => scratchFile('large', `${FULL}a`), { code: 'fileTooLarge', limitMb: 20 }],
])('refuses %s', async (_, path, problem) => {
  await expect(bytesAt(path(), 'list')).rejects.toHaveProperty('problem', problem)
})

test('reads a pipe to its end, or to the limit', () => {
  expect(piped('a'.repeat(200_000))).toBe('200000')
  expect(piped(`${FULL}a`)).toBe('fileTooLarge')
})
