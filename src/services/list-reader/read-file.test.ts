import { spawnSync } from 'node:child_process'
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterAll, describe, expect, test } from 'vitest'
import { MEGABYTE, readBounded } from './read-file'

const folder = mkdtempSync(join(tmpdir(), 'full-count-read-'))
afterAll(() => rmSync(folder, { recursive: true }))

function fileWith(name: string, content: string): string {
  writeFileSync(join(folder, name), content)
  return join(folder, name)
}

/** What another process makes of this as its standard input: the size read, or the refusal's code. */
function piped(input: string): string {
  const script = `
    const { readBounded } = await import(${JSON.stringify(new URL('read-file.ts', import.meta.url))})
    const result = readBounded('/dev/stdin', 1)
    console.log(result.ok ? String(result.value.length) : result.refusal.code)`
  const flags = ['--import', 'tsx', '--input-type=module', '--eval', script]
  return spawnSync(process.execPath, flags, { input, encoding: 'utf8' }).stdout.trim()
}

describe('readBounded', () => {
  test('reads a file of exactly the limit', () => {
    const content = 'abcd'.repeat(MEGABYTE / 4)
    const result = readBounded(fileWith('full', content), 1)
    expect(result.ok && result.value.toString() === content).toBe(true)
  })

  test.each([
    ['a missing file', join(folder, 'missing'), { code: 'fileMissing' }],
    ['a folder', folder, { code: 'fileUnreadable' }],
    ['an empty file', fileWith('empty', ''), { code: 'fileEmpty' }],
    ['a large file', fileWith('large', 'a'.repeat(MEGABYTE + 1)), { code: 'fileTooLarge', limitMb: 1 }],
  ])('refuses %s', (_, path, refusal) => {
    expect(readBounded(path, 1)).toEqual({ ok: false, refusal })
  })

  test('reads a pipe to its end, or to the limit', () => {
    expect(piped('a'.repeat(200_000))).toBe('200000')
    expect(piped('a'.repeat(2 * MEGABYTE))).toBe('fileTooLarge')
  })
})
