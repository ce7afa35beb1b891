import { spawnSync } from 'node:child_process'
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import iconv from 'iconv-lite'
import { afterAll, describe, expect, test } from 'vitest'
import { ENCODINGS } from '../domain/encodings'
import { decodeText, MEGABYTE, readBounded } from './text-file'

const folder = mkdtempSync(join(tmpdir(), 'full-count-read-'))
afterAll(() => rmSync(folder, { recursive: true }))

function fileWith(name: string, content: string): string {
  writeFileSync(join(folder, name), content)
  return join(folder, name)
}

/** What another process makes of this as its standard input: the size read, or the refusal's code. */
function piped(input: string): string {
  const script = `
    const { readBounded } = await import(${JSON.stringify(new URL('text-file.ts', import.meta.url))})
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

describe('decodeText', () => {
  const ASCII = 'apple\n'.repeat(100_000)

  test.each([
    ['cp949', '한글'],
    ['cp949', 'apple,사과\r\nlemon,레몬'],
    ['cp949', ASCII + '한글\n계단\n운동\n신문\n'.repeat(100)],
    ['windows-1252', 'größe\nÄpfel\nschön\nbrücke\nmädchen\nstraße'],
    ['windows-1251', 'книга\nшкола\nгород\nрусский'],
    ['shift_jis', 'コーヒー\nラーメン\n学校へ行く'],
    ['utf-8', '한글\n'.repeat(50_000)],
    ['utf-8', `${ASCII}niñez`],
    ['utf-8', ASCII],
    ['utf-8', 'MZ세대 단어\n한글'],
    ['utf-8', 'OTTO\nANNA'],
    ['utf-16be', 'apple'],
    ['utf-16le', ASCII],
  ])('tells %s without a byte order mark (%#)', async (encoding, text) => {
    const named = encoding.replace(/(?<=utf-16)[bl]e/, '')
    expect(await decodeText(iconv.encode(text, encoding))).toEqual({ text, encoding: named })
  })

  test.each(['utf-8', 'utf-16le', 'utf-16be', 'utf-32le', 'utf-32be'])(
    'drops the mark of %s',
    async (form) => {
      expect(await decodeText(iconv.encode('한글 ñ', form, { addBOM: true }))).toHaveProperty(
        'text',
        '한글 ñ',
      )
    },
  )

  test.each(Object.values(ENCODINGS).flat())('%s can be chosen', async (encoding) => {
    expect(await decodeText(iconv.encode('apple', encoding), encoding)).toEqual({ text: 'apple', encoding })
  })

  test('a choice overrules the detector', async () => {
    expect(await decodeText(Buffer.from('ñ'), 'latin1')).toHaveProperty('text', 'Ã±')
  })
})
