import iconv from 'iconv-lite'
import { expect, test } from 'vitest'
import { readList } from './index'

const read = (file, choices?) => {
  const result = readList(file, choices)
  return result.ok ? result.value : result.refusal
}

test.each([
  ['सरकार\nअदालत', {}, { words: ['सरकार', 'अदालत'], length: 4, language: 'hi' }],
  ['KADIN\nKİTAP', {}, { words: ['kadın', 'kitap'], language: 'tr' }],
  ['KADIN\nBALIK', {}, { words: ['kadin', 'balik'], language: 'en' }],
  ['KADIN\nBALIK', { language: 'tr' }, { words: ['kadın', 'balık'] }],
  ['Turkish,English\nKADIN,woman\nBALIK,fish', {}, { words: ['kadın', 'balık'], language: 'tr' }],
  ['ΔΡΟΜΟΣ\nΣΧΟΛΙΑ', {}, { words: ['δρομοσ', 'σχολια'], spellings: { δρομοσ: 'δρομος' } }],
  [
    'コーヒー\nこーひー\nひまわり',
    {},
    { words: ['こーひー', 'ひまわり'], spellings: { こーひー: 'コーヒー' } },
  ],
  ['コーヒー\nﾗｰﾒﾝ', {}, { words: ['コーヒー', 'ラーメン'], language: 'ja' }],
  ['مدرسة، حديقة', {}, { words: ['مدرسة', 'حديقة'], language: 'ar' }],
  ['élève\nélevé', {}, { words: ['élève', 'élevé'], language: 'fr' }],
  [
    'élève\nélevé',
    { ignoreAccents: true },
    { words: ['eleve'], spellings: { eleve: 'élève' }, skipped: [{ reason: 'repeat' }] },
  ],
  ['apple,사과', {}, { words: ['apple'], language: 'en' }],
  ['सरकार\nمدرسة\nअदालत', {}, { skipped: [{ reason: 'otherScript', lines: [2] }] }],
])('%j with %j', (file, choices, reading) => {
  expect(read(file, choices)).toMatchObject(reading)
})

test.each([
  ['windows-1251', 'книга'],
  ['windows-1251', 'КНИГА\nШКОЛА'],
  ['koi8-r', 'книга\nшкола'],
  ['windows-1253', 'σχολείο\nθάλασσα'],
  ['windows-1254', 'kadın\nkitap'],
  ['windows-1250', 'żółty\nksiąg'],
  ['windows-1250', 'město\nčeský'],
  ['windows-1252', 'þjóðin\nfjöður'],
  ['windows-1252', 'città'],
  ['windows-1252', 'hyvää\nkylää'],
  ['windows-1255', 'תלמיד\nמשפחה'],
  ['windows-1256', 'مدرسة\nحديقة'],
  ['shift_jis', 'コーヒー'],
])('%s is noticed in %j', (encoding, text) => {
  expect(read(iconv.encode(text, encoding))).toMatchObject({
    encoding,
    words: text.toLowerCase().split('\n'),
  })
})

test('the encoding can be chosen, or follow from the language', () => {
  const bytes = iconv.encode('ΣΧΟΛΙΑ', 'windows-1253')
  expect(read(bytes, { language: 'el' })).toMatchObject({ words: ['σχολια'] })
  expect(read(bytes, { encoding: 'windows-1251' })).toMatchObject({ words: ['учплйб'], language: 'ru' })
})

test('a whole syllabary is accepted, and thousands of letters are refused', () => {
  const listOf = (first: number, letters: number) =>
    Array.from({ length: letters }, (_, at) => String.fromCharCode(first, first, first, first + at)).join(
      '\n',
    )
  expect(read(listOf(0xa000, 1165))).toHaveProperty('words.length', 1165)
  expect(read(listOf(0x4e00, 20_000))).toEqual({ code: 'tooManyLetters', limit: 2000 })
})
