import { describe, expect, test } from 'vitest'
import { NO_COLUMN, type ListChoices, type ListReading } from '../../domain/lists/list-reading'
import { readList } from './index'

async function read(file: string, choices?: ListChoices): Promise<ListReading> {
  const result = await readList(Buffer.from(file), choices)
  if (!result.ok) throw new Error(result.refusal.code)
  return result.value
}

const SPANISH = 'English,Spanish\napple,manzana\nlemon,limón\nbeach,playa'
const TWO_UP = 'No,Word,Meaning,No,Word,Meaning\n1,apple,사과,2,lemon,레몬\n3,grape,포도,,,'

test.each([
  ['Vocabulary,Part of speech,Level\napple,noun,basic\nlemon,noun,upper', 'apple lemon'],
  ['apple,noun,basic\nlemon,noun,upper', 'apple lemon'],
  [SPANISH, 'apple lemon beach'],
  [SPANISH.toLowerCase(), 'apple lemon beach'],
  ['apple,manzana\nlemon,limón\nbeach,playa', 'apple lemon beach'],
  ['Fruit;Fruta\napple;manzana\nlemon;limón', 'apple lemon'],
  ['Front\tBack\napple\tfruit\nlemon\tacrid', 'apple lemon'],
  ['Dutch,Greek\napple,fruit\nlemon,acrid', 'apple lemon'],
  ['영어,한국어\napple,사과\nlemon,레몬', 'apple lemon'],
  [TWO_UP, 'apple lemon grape'],
  ['Apple,A fruit\nLemon,sour thing\nGrape,on vines', 'apple lemon grape'],
  ['apple,grape\nlemon,melon\npeach,kiwi', 'apple grape lemon melon peach'],
  ['1,apple,grape\n2,lemon,melon', 'apple grape lemon melon'],
  ['hint,clue,apple,kiwi,lemon,grape', 'apple lemon grape'],
  ['apple[sound:a.mp3]\t사과\n<b>lemon</b>\t레몬\ngrape&nbsp;\t포도', 'apple lemon grape'],
  ['apple[sound:a.mp3]\tfruit\n<b>lemon</b>\tacrid\ngrape&nbsp;\tberry', 'apple lemon grape'],
  ['"<span style=""color: #f00"">&eacute;lan</span>"\tdash\nb&#234;te<br>\tbeast', 'élan bête'],
  ['<ul>\n<li>apple</li>\n<li>lemon</li></ul>', 'apple lemon'],
  ['1. fish 2. nervy 3. catty\n4. husky 5. kiwi 6. sneak\n7. pixie', 'nervy catty husky sneak pixie'],
  ['Chasm - a gap\nLevel - flat\nStove - a cooker', 'chasm level stove'],
  ['ideal, cream, level\nfish, cheek, bingo', 'ideal cream level cheek bingo'],
  ['apple/SM\nlemon/MS\ngrape', 'apple lemon grape'],
  ['3\nApfel/smij\nBirne/nm\tpo:noun\nTisch', 'apfel birne tisch'],
  ['const WORDS = ["apple", "lemon", "grape"];', 'apple lemon grape'],
  ["# Fruit\nwords = ('apple', 'lemon')", 'apple lemon'],
  ['String[] words = new String[] {"apple", "lemon"};', 'apple lemon'],
  ["export const WORDS: string[] = [\n  'apple',\n  'lemon', // sour\n]", 'apple lemon'],
  ["export default [{ word: 'apple', hint: 'fruit' }, { word: 'lemon' }]", 'apple lemon'],
  ['Lesson,Word,Meaning\nLesson #1,perro,dog\nLesson #1,tigre,tiger', 'perro tigre'],
  ['Lesson #1,perro,a dog\nLesson #1,tigre,a tiger', 'perro tigre'],
  ['# by Ms Brown, in May\nTag;Word\n#animals;perro\n#2;tigre', 'perro tigre'],
  ['#word,meaning\nperro,dog\ntigre,tiger', 'perro tigre'],
  ['#separator:tab\n#columns:Front\tBack\nperro\tdog\ntigre\ttiger', 'perro tigre'],
  ['apple # fruit, red\nlemon # sour, yellow\n#grape, melon', 'apple lemon'],
  ['Español,Inglés\nVentana,Window\nManzana,Apple', 'ventana manzana'],
  ['ESPANOL;INGLES\nVENTANA;WINDOW\nMANZANA;APPLE', 'ventana manzana'],
  ['Deutsch,English\nFenster,Windows\nKirsche,Cherry', 'fenster kirsche'],
  ['Русский,Английский\nКнига,Book\nШкола,School', 'книга школа'],
  ['Meaning (English),Spanish word\nWindow,Ventana\nGarden,Jardín\nApple,Manzana', 'ventana manzana'],
  ['inglés,English\nalemán,German', 'inglés alemán'],
  ['english,spanish\nitalian,russian', 'english spanish italian russian'],
  ['مدرسة، حديقة\nسيارة،جامعة, طاولة', 'مدرسة حديقة سيارة جامعة طاولة'],
  ['{"apple": "a [fruit]", "lemon": "sour"}', 'apple lemon'],
])('%j is %s', async (file, words) => {
  expect((await read(file)).words.join(' ')).toBe(words)
})

test.each([
  [SPANISH, { apple: 'manzana', lemon: 'limón', beach: 'playa' }],
  [TWO_UP, { apple: '사과', lemon: '레몬', grape: '포도' }],
  ['Word,Level,Definition\napple,easy,"round,\nsweet"\nlemon,hard,', { apple: 'round, sweet' }],
  ['Vocabulary,Part of speech,Level\napple,noun,basic\nlemon,noun,upper', {}],
  ['apple - a fruit\nlemon (n.) sour', { apple: 'a fruit', lemon: '(n.) sour' }],
  ['apple\nlemon = sour, yellow # 1\ngrape, melon', { lemon: 'sour, yellow # 1' }],
  ['[{"word": "apple"}, {"meaning": "sour", "word": "lemon"}]', { lemon: 'sour' }],
  ['{"apple": "a fruit"}', { apple: 'a fruit' }],
  ['word,meaning\ncinco,5\nsiete,7', { cinco: '5', siete: '7' }],
  ['word,meaning\ntiger,an animal\nzebra,an animal', { tiger: 'an animal', zebra: 'an animal' }],
  ['Spanish,English\nperro,animal\ntigre,animal', { perro: 'animal', tigre: 'animal' }],
  ['word,meaning\nsharp,the # sign\nfirst,#1', { sharp: 'the # sign', first: '#1' }],
  ['word,meaning\napple,りんご、果物\nlemon,柠檬，酸', { apple: 'りんご、果物', lemon: '柠檬，酸' }],
  ['apple,grape\nlemon,melon', {}],
])('the meanings in %j', async (file, meanings) => {
  expect((await read(file)).meanings).toEqual(meanings)
})

test('a table with no usable word is read all the same, and says why', async () => {
  expect(await read('el perro,the dog\nel tigre,the tiger\nsol,the sun')).toMatchObject({
    words: [],
    table: {
      rows: [
        ['el perro', 'the dog'],
        ['el tigre', 'the tiger'],
        ['sol', 'the sun'],
      ],
    },
    skippedRows: [
      { row: 0, reason: 'phrase' },
      { row: 1, reason: 'phrase' },
      { row: 2, reason: 'length' },
    ],
  })
  expect((await read('el perro,the dog\nel tigre,the tiger')).skipped).toEqual([
    { reason: 'phrase', count: 2, lines: [1, 2] },
  ])
})

describe('the player’s choices', () => {
  test.each<[string, ListChoices, string]>([
    [SPANISH, { columns: [1] }, 'limón playa'],
    [SPANISH, { columnName: 'SPANISH' }, 'limón playa'],
    [SPANISH, { columns: [0, 1] }, 'apple lemon limón beach playa'],
    [SPANISH, { headerRow: 2 }, 'lemon beach'],
    [TWO_UP, { columns: [4] }, 'lemon'],
    [TWO_UP, { columnName: 'word' }, 'apple lemon grape'],
    ['apple,grape\nlemon,melon', { columns: [1] }, 'grape melon'],
    ['fruit,drink\napple,cider', { columnName: 'drink' }, 'cider'],
    ['Fruit\napple\nlemon', { headerRow: 1 }, 'apple lemon'],
    ['words\napple', { headerRow: 0 }, 'words apple'],
    ['apple\nlemon', { columns: [0] }, 'apple lemon'],
    ['{"answers": ["apple"], "guesses": ["aahed"]}', { columnName: 'guesses' }, 'aahed'],
  ])('%j with %j', async (file, choices, words) => {
    expect((await read(file, choices)).words.join(' ')).toBe(words)
  })

  test('the meanings follow the column, and can be left out', async () => {
    expect(await read(SPANISH, { columns: [1] })).toMatchObject({
      language: 'es',
      meanings: { playa: 'beach' },
    })
    expect((await read(SPANISH, { meaning: NO_COLUMN })).meanings).toEqual({})
  })

  test('the top of the table is handed back with what was taken', async () => {
    expect((await read('Fruit\nword,meaning\napple,a fruit')).table).toEqual({
      rows: [
        ['Fruit', ''],
        ['word', 'meaning'],
        ['apple', 'a fruit'],
      ],
      headerRow: 2,
      columns: [0],
      meaning: 1,
    })
  })

  test.each([
    [{ columns: [2] }, '3'],
    [{ columnName: 'French' }, 'French'],
  ])('%j names no column', async (choices, column) => {
    expect(await readList(SPANISH, choices)).toEqual({
      ok: false,
      refusal: { code: 'noSuchColumn', column, width: 2 },
    })
  })
})
