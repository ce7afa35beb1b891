import iconv from 'iconv-lite'
import { expect, test } from 'vitest'
import { readList } from './index'

const read = async (file, choices?) => {
  const result = await readList(file, choices)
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
  ['Français,Anglais\nécole,school', {}, { words: ['école'], language: 'fr' }],
  ['Español,Inglés\nVentana,Window', {}, { words: ['ventana'], language: 'es' }],
  ['apple,사과', {}, { words: ['apple'], language: 'en' }],
  ['सरकार\nمدرسة\nअदालत', {}, { skipped: [{ reason: 'otherScript', lines: [2] }] }],
])('%j with %j', async (file, choices, reading) => {
  expect(await read(file, choices)).toMatchObject(reading)
})

test.each([
  ['windows-1251', 'книга'],
  ['koi8-r', 'книга\nшкола'],
  ['windows-1253', 'σχολείο\nθάλασσα'],
  ['windows-1254', 'kadın\nkitap'],
  ['windows-1250', 'żółty\nksiąg'],
  ['windows-1250', 'město\nčeský'],
  ['windows-1252', 'þjóðin\nfjöður'],
  ['windows-1252', 'città'],
  ['windows-1252', 'hyvää\nkylää'],
  ['windows-1256', 'مدرسة\nحديقة'],
  ['shift_jis', 'コーヒー'],
])('%s is noticed in %j', async (encoding, text) => {
  expect(await read(iconv.encode(text, encoding))).toMatchObject({
    encoding,
    words: text.toLowerCase().split('\n'),
  })
})

test.each([
  ['windows-1251', 'КНИГА\nШКОЛА'],
  ['windows-1252', 'niñez\nseñal'],
  ['windows-1253', 'ΣΧΟΛΙΑ'],
  ['windows-1255', 'תלמיד\nמשפחה'],
])('%s can be named where %j is too little to tell by', async (encoding, text) => {
  expect(await read(iconv.encode(text, encoding), { encoding })).toMatchObject({
    encoding,
    words: text.toLowerCase().split('\n'),
  })
})

test('a whole syllabary is accepted, and thousands of letters are refused', async () => {
  const listOf = (first: number, letters: number) =>
    Array.from({ length: letters }, (_, at) => String.fromCharCode(first, first, first, first + at)).join(
      '\n',
    )
  expect(await read(listOf(0xa000, 1165))).toHaveProperty('words.length', 1165)
  expect(await read(listOf(0x4e00, 20_000))).toEqual({ code: 'tooManyLetters', limit: 2000 })
})
