import { strToU8, zipSync } from 'fflate'
import Papa from 'papaparse'
import { expect, test } from 'vitest'
import { refusalOf, valueOf } from '../../testing/plays'
import { workbookOf, type Cell } from '../../testing/workbooks'
import { readList } from '.'

const inline = (address: string, text: string) =>
  `<c r="${address}" t="inlineStr"><is><t>${text}</t></is></c>`
const FRUIT = `<row r="1">${inline('A1', 'apple')}</row><row r="2">${inline('A2', 'lemon')}</row>`

test.each<[string, Cell[][], Record<string, string>]>([
  ['one column', [['apple'], ['lemon']], { apple: '', lemon: '' }],
  ['one row', [['apple', 'lemon', 'grape']], { apple: '', lemon: '', grape: '' }],
  [
    'numbers as meanings',
    [
      ['word', 'meaning'],
      ['cinco', 5],
      ['siete', 7],
    ],
    { cinco: '5', siete: '7' },
  ],
  ['a word that became a truth value', [[false], ['apple']], { false: '', apple: '' }],
  [
    'a title, a margin and empty rows',
    [
      [],
      [null, 'Week 3'],
      [],
      [null, 'No', '단어', '뜻'],
      [null, 1, '한글', '우리 글자'],
      [],
      [null, 2, '계단', null],
    ],
    { 한글: '우리 글자', 계단: '' },
  ],
  [
    'separators and quotes in cells',
    [
      ['Lesson', 'Word', 'Meaning'],
      ['Lesson #1', 'perro', '"dog", hound;\npet'],
      ['#2', 'tigre', 'とら、虎'],
    ],
    { perro: '"dog", hound; pet', tigre: 'とら、虎' },
  ],
])('a workbook reads like its CSV: %s', async (_, rows, expected) => {
  for (const file of [
    workbookOf({ Sheet1: rows }),
    Buffer.from(Papa.unparse(rows.map((row) => row.map((cell) => cell ?? '')))),
  ]) {
    const { words, meanings } = valueOf(await readList(file))
    expect(words.map((word) => [word, meanings[word] ?? ''])).toEqual(Object.entries(expected))
  }
})

test('a skipped entry is reported by its row', async () => {
  const rows = [['word', 'meaning'], ['apple', 'round\nred'], [], ['fig', 'soft']]
  expect(valueOf(await readList(workbookOf({ rows }))).skipped).toContainEqual({
    reason: 'length',
    count: 1,
    lines: [4],
  })
})

test('the first sheet that holds a list is taken, and another can be chosen', async () => {
  const file = workbookOf({
    Cover: [['Spanish'], ['Learn these by Friday']],
    Chart: null,
    Empty: [],
    'Week 1': [['perro'], ['tigre'], ['cebra']],
    'Week 2': [['limón'], ['melón'], ['fresa'], ['mango']],
  })
  const sheets = ['Cover', 'Empty', 'Week 1', 'Week 2']
  expect(valueOf(await readList(file))).toMatchObject({
    words: ['perro', 'tigre', 'cebra'],
    workbook: { sheet: 'Week 1', sheets },
  })
  for (const sheet of ['week 2', '4'])
    expect(valueOf(await readList(file, { sheet })).words).toContain('limón')
  expect(refusalOf(await readList(file, { sheet: '5' }))).toEqual({ code: 'noSuchSheet', sheet: '5', sheets })
})

test('cells that are only formatted, errors and formulas do no harm', async () => {
  const formula =
    '<row r="3"><c r="A3" t="str"><f>LOWER(Z1)</f><v>grape</v></c><c r="B3" t="e"><v>#N/A</v></c></row>'
  const file = workbookOf({ Sheet1: `${FRUIT}${formula}<row r="50000"><c r="XFD50000"/></row>` })
  expect(valueOf(await readList(file)).words).toEqual(['apple', 'lemon', 'grape'])
})

/** Declares every part to be of this size, in the zip's directory. */
function declaring(size: number, zip: Buffer): Buffer {
  for (let at = zip.indexOf('PK\x01\x02'); at >= 0; at = zip.indexOf('PK\x01\x02', at + 1))
    zip.writeUInt32LE(size, at + 24)
  return zip
}

test.each([
  ['a part past the limit', declaring(21 * 2 ** 20, workbookOf({ Sheet1: FRUIT })), 'workbookTooLarge'],
  [
    'a part that is larger than it says',
    declaring(1000, workbookOf({ Sheet1: ' '.repeat(2 ** 20) })),
    'workbookUnreadable',
  ],
  [
    'a cell in the far corner',
    workbookOf({ Sheet1: `<row r="1048576">${inline('XFD1048576', 'x')}</row>` }),
    'workbookTooLarge',
  ],
  [
    'a far row and a far column',
    workbookOf({
      Sheet1: `<row r="1">${inline('XFD1', 'x')}</row><row r="9999">${inline('A9999', 'x')}</row>`,
    }),
    'workbookTooLarge',
  ],
  ['a row beyond any sheet', workbookOf({ Sheet1: `${FRUIT}<row r='1e10'/>` }), 'workbookTooLarge'],
  ['a cut-off file', workbookOf({ Sheet1: FRUIT }).subarray(0, 400), 'workbookUnreadable'],
  ['an empty sheet', workbookOf({ Sheet1: [] }), 'fileEmpty'],
  ['a document', zipSync({ 'word/document.xml': strToU8('<p>apple</p>') }), 'fileBinary'],
  ['an old or locked workbook', Buffer.from(`d0cf11e0a1b11ae1${'00'.repeat(504)}`, 'hex'), 'fileBinary'],
])('%s is refused', async (_, file, code) => {
  expect(refusalOf(await readList(file))).toMatchObject({ code })
})
