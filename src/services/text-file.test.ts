import iconv from 'iconv-lite'
import { describe, expect, test } from 'vitest'
import { ENCODINGS } from '../domain/encodings'
import { decodeText } from './text-file'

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
