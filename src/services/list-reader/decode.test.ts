import iconv from 'iconv-lite'
import { describe, expect, test } from 'vitest'
import { decodeText } from './decode'

describe('decodeText', () => {
  test.each([
    ['cp949', '한글'],
    ['cp949', 'apple,사과\r\nlemon,레몬'],
    ['cp949', '똠방각하'],
    ['cp949', '● apple\n● lemon'],
    ['windows-1252', 'Äpfel'],
    ['windows-1252', 'größe'],
    ['windows-1252', 'NAÇÃO'],
    ['windows-1252', '“œuvre”'],
    ['windows-1252', '\u00a0\u00a0apple\u00a0\u00a0'],
    ['windows-1252', `${'apple\n'.repeat(20_000)}niñez`],
    ['utf-8', '한글\n'.repeat(20_000)],
    ['utf-16le', '한글'],
    ['utf-16be', '가구\n가글'],
    ['utf-16be', 'apple'],
  ])('tells %s without a BOM (%#)', (encoding, text) => {
    expect(decodeText(iconv.encode(text, encoding))).toBe(text)
  })

  test.each(['utf-8', 'utf-16le', 'utf-16be', 'utf-32le', 'utf-32be'])('drops the BOM of %s', (encoding) => {
    expect(decodeText(iconv.encode('한글 ñ', encoding, { addBOM: true }))).toBe('한글 ñ')
  })

  test('keeps to UTF-8 in spite of a damaged byte', () => {
    expect(decodeText(Buffer.concat([Buffer.from('한글\n계단\n'), Buffer.of(0xff)]))).toBe(
      '한글\n계단\n\ufffd',
    )
  })

  test.each([
    ['a PNG', Buffer.from('89504e470d0a1a0a0000000d49484452', 'hex')],
    ['a PDF', Buffer.from('%PDF-1.7\nstream')],
    ['rich text', Buffer.from('{\\rtf1\\ansi apple}')],
    ['zeros', Buffer.alloc(64)],
    ['every byte', Uint8Array.from({ length: 256 }, (_, byte) => byte)],
  ])('refuses %s', (_, bytes) => {
    expect(decodeText(bytes)).toBeUndefined()
  })
})
