import fc from 'fast-check'
import iconv from 'iconv-lite'
import { describe, expect, test } from 'vitest'
import type { ListReading } from '../../domain/lists/list-reading'
import { isLetter, keyOf, spell, tidy } from '../../domain/clues/spelling'
import { readList } from './index'

async function read(file: string | Uint8Array, length?: number): Promise<ListReading> {
  const result = await readList(typeof file === 'string' ? Buffer.from(file) : file, { length })
  if (!result.ok) throw new Error(result.refusal.code)
  return result.value
}

const CLEAN = {
  English: ['apple', 'grape', 'lemon', 'melon'],
  Korean: ['한글', '계단', '운동', '신문'],
  Spanish: ['árbol', 'niñez', 'señal', 'limón'],
}

const each = (line: (word: string, number: number) => string) => (words: string[]) =>
  words.map((word, at) => `${line(word, at + 1)}\n`).join('')
const plain = each((word) => word)

const FORMS: Record<string, (words: string[]) => string> = {
  'one a line': plain,
  CRLF: (words) => words.join('\r\n') + '\r\n',
  CR: (words) => words.join('\r') + '\r',
  'empty lines': (words) => `\n\n${words.join('\n \n\n')}\n\n`,
  'the end mark of DOS': (words) => `${words.join('\r\n')}\x1a`,
  'no final newline': (words) => words.join('\n'),
  NFD: (words) => plain(words).normalize('NFD'),
  spaces: each((word) => `  ${word} \t`),
  'non-breaking spaces': each((word) => `\u00a0${word}\u00a0`),
  'zero-width spaces': each((word) => `\u200b${word}`),
  'double quotes': each((word) => `"${word}"`),
  'single quotes': each((word) => `'${word}',`),
  'curly quotes': each((word) => `“${word}”`),
  'upper case': (words) => plain(words).toUpperCase(),
  capitals: each((word) => word[0].toUpperCase() + word.slice(1)),
  commas: (words) => words.join(','),
  'commas and spaces': (words) => `${words.join(', ')}.`,
  semicolons: (words) => words.join('; '),
  tabs: (words) => words.join('\t'),
  'spaces between': (words) => words.join(' '),
  'mixed separators': ([a, b, c, d]) => `${a}, ${b}; ${c} ${d}`,
  'two a line': ([a, b, c, d]) => `${a} ${b}\n${c} ${d}`,
  'a short last line': ([a, b, c, d]) => `${a} ${b} ${c}\n${d}`,
  'a grid': ([a, b, c, d]) => `${a}\t${b}\n${c}\t${d}`,
  'a numbered grid': ([a, b, c, d]) => `1. ${a}, ${b}\n2. ${c}, ${d}`,
  '1.': each((word, number) => `${number}. ${word}`),
  '1)': each((word, number) => `${number})${word}`),
  '(1)': each((word, number) => `(${number}) ${word}`),
  '1 and a space': each((word, number) => `${number} ${word}`),
  '1. and a tab': each((word, number) => `${number}.\t${word}`),
  '1:': each((word, number) => `${number}: ${word}`),
  '1 -': each((word, number) => `${number} - ${word}`),
  'numbers within a line': (words) => words.map((word, at) => `${at + 1}. ${word}`).join(' '),
  dashes: each((word) => `- ${word}`),
  stars: each((word) => `* ${word}`),
  bullets: each((word) => `•\t${word}`),
  'check boxes': each((word) => `- [ ] ${word}`),
  comments: (words) => `# first, these\n${each((word) => `${word} # quite easy`)(words)}#later`,
  'a title': (words) => `Week three words\n${plain(words)}`,
  'a Korean title': (words) => `3주차 단어 목록\n\n${plain(words)}`,
  'an underlined title': (words) => `Green fruit\n=====\n${plain(words)}`,
  'a title with a colon': (words) => `Fruit:\n${plain(words)}`,
  'two titles and a header': (words) => `Class 3, spring term\nMade by Ms Brown\n\nWord\n${plain(words)}`,
  'a title above commas': (words) => `Week three words\n${words.join(', ')}`,
  'a title above spaces': (words) => `Week three words\n${words.join(' ')}`,
  'a title in the line': (words) => `Fruit: ${words.join(', ')}`,
  CSV: (words) => `word,meaning\n${each((word) => `${word},a thing`)(words)}`,
  'CSV with quotes': (words) =>
    `"word","meaning"\n${each((word) => `"${word}","big,\n""round"" # 1"`)(words)}`,
  'CSV with a stray quote': (words) => `word,meaning\n${each((word) => `${word},"a thing`)(words)}`,
  'CSV with semicolons': (words) =>
    `sep=;\nWord;Meaning\n${each((word) => `${word};round, sweet`)(words)};\n`,
  'CSV below a title': (words) =>
    `Fruit,,\n,,\n#,단어,뜻\n${each((word, number) => `${number},${word},물건`)(words)}`,
  'CSV with an unknown header': (words) =>
    `Rang,Vokab\n${each((word, number) => `${number},${word}`)(words)}`,
  'CSV with no header': each((word) => `${word},a thing`),
  TSV: (words) => `meaning\tword\n${each((word) => `thing\t${word}`)(words)}`,
  Markdown: (words) => `| word | meaning |\n|---|---|\n${each((word) => `| ${word} | thing |`)(words)}`,
  'a glossary': each((word, number) => `${number}. ${word} - round, sweet thing`),
  'counts beside the words': each((word, number) => `${word} ${number}`),
  JSON: (words) => JSON.stringify(words),
  'indented JSON': (words) => JSON.stringify(words, null, 2),
  'escaped JSON': (words) =>
    JSON.stringify(words).replace(/[^ -~]/g, (c) => `\\u${c.charCodeAt(0).toString(16).padStart(4, '0')}`),
  'JSON in an object': (words) => JSON.stringify({ title: 'Fruit', words }),
  'JSON records': (words) => JSON.stringify(words.map((word, id) => ({ id, word, meaning: 'thing' }))),
  'a JSON dictionary': (words) => JSON.stringify(Object.fromEntries(words.map((word) => [word, 'thing']))),
}

describe.each(Object.entries(CLEAN))('%s', (language, words) => {
  test.each(Object.entries(FORMS))('reads like a clean file: %s', async (_, form) => {
    const reading = await read(form(words))
    expect(reading.words).toEqual(words)
    expect(reading.skipped.filter(({ reason }) => reason !== 'heading')).toEqual([])
  })

  // Four Spanish words are too few for the detector.
  const legacy = { English: ['windows-1252'], Korean: ['cp949'] }[language] ?? []
  test.each(['utf-8', 'utf-16le', 'utf-16be', ...legacy])(
    'reads %s, with or without a BOM',
    async (encoding) => {
      for (const addBOM of [true, false]) {
        expect((await read(iconv.encode(words.join('\r\n'), encoding, { addBOM }))).words).toEqual(words)
      }
    },
  )
})

describe('telling lists, tables and titles apart', () => {
  test.each([
    ['apple,grape\nlemon,melon', 'apple grape lemon melon'],
    ['word,meaning\napple,a fruit\nlemon,sour', 'apple lemon'],
    ['Week three words\napple\nlemon', 'apple lemon'],
    ['Fruit\napple\nlemon', 'fruit apple lemon'],
    ['Words\napple\nlemon', 'apple lemon'],
    ['word\nlime\npear', 'lime pear'],
    ['단어\n사과\n포크\n하늘', '사과 하늘'],
    ['apple\nwords\nlemon', 'apple words lemon'],
    ['apple\nlemon\nwords,grape\nmelon', 'apple lemon words grape melon'],
    ['word,meaning\napple,fruit\nlemon,acrid', 'apple lemon'],
    ['apple,fruit\nlemon,sour', 'apple lemon'],
    ['apple,사과\nlemon,레몬', 'apple lemon'],
    ['apple 사과\nlemon 레몬', 'apple lemon'],
    ['English,Korean\napple,사과\nlemon,레몬', 'apple lemon'],
    ['Fruit,Colour name\napple,사과\nlemon,레몬', 'apple lemon'],
    ['kiwi,apple,grape\nlemon,melon,banana', 'apple grape lemon melon'],
    ['kiwi apple grape\nlemon melon peach', 'apple grape lemon melon peach'],
    ['apple,grape,lemon\nmelon,ice cream,peach', 'apple grape lemon melon peach'],
    ['apple\nice cream\nlemon\ngrape', 'apple lemon grape'],
    ['apple\nice cream\nlemon', 'apple lemon'],
    ['apple,notes\nlemon,words', 'apple notes lemon words'],
    ['apple,words\nlemon,melon', 'apple words lemon melon'],
    ['apple,words,notes', 'apple words notes'],
    ['example,a typical case\napricot,a fruit\navocado,creamy', 'example apricot avocado'],
    ['word,level\napple,1\nlemon,2\nTotal,3', 'apple lemon'],
    ['word,meaning\napple,a fruit\ntotal,the sum', 'apple total'],
    ['cat,gato\nhorse,caballo\nzebra,cebra', 'horse zebra'],
    ['Week 1: apple, grape\nWeek 2: lemon, melon', 'apple grape lemon melon'],
    ['word,meaning\napple,a fruit\nword,meaning\nlime,green\nlemon,sour', 'apple lemon'],
  ])('%j', async (file, words) => {
    expect((await read(file)).words.join(' ')).toBe(words)
  })
})

describe('words', () => {
  test('a repeat keeps its first place', async () => {
    expect((await read('lemon\napple\nLEMON\ngrape')).words).toEqual(['lemon', 'apple', 'grape'])
  })

  test('an accented letter is a letter of its own', async () => {
    expect((await read('canon\ncañon\nbären')).words).toEqual(['canon', 'cañon', 'bären'])
  })

  test('Korean is compared by jamo and kept as syllables', async () => {
    const { words, skipped } = await read(
      'ㅎㅏㄴㄱㅡㄹ\n한글\nㄱㅕㅣㄷㅏㄴ\n이때\n읻대\nㄱㄱㅗㅊㅣ\nㅋㅋㅋㅋㅋㅋ',
    )
    expect(words).toEqual(['한글', '계단', '이때'])
    expect(skipped.map(({ reason, lines }) => [reason, lines])).toEqual([
      ['repeat', [2, 5]],
      ['length', [6]],
      ['notLetters', [7]],
    ])
  })
})

describe('the length', () => {
  test.each([
    ['banana\ncherry\napple\nfig\nyam\nnut', 6],
    ['lime\nbanana\napple', 5],
    ['사과\n한글\n나무', 6],
    ['lime\nlime\nlime\nbanana\ncherry', 6],
  ])('of %j is %i', async (file, length) => {
    expect((await read(file)).length).toBe(length)
  })

  test('can be chosen among those on offer', async () => {
    expect(await read('lime\napple\nlemon\nfig', 4)).toMatchObject({
      words: ['lime'],
      length: 4,
      lengths: [
        { length: 4, count: 1 },
        { length: 5, count: 2 },
      ],
    })
  })
})

describe('the report', () => {
  test('gives each reason with its lines', async () => {
    expect(
      (await read('My own list\r\n\r\napple\r\nkiwi\r\nit’s\r\nApple\r\n한글\r\nlemon\r\n12345')).skipped,
    ).toEqual([
      { reason: 'heading', count: 1, lines: [1] },
      { reason: 'length', count: 1, lines: [4] },
      { reason: 'notLetters', count: 2, lines: [5, 9] },
      { reason: 'repeat', count: 1, lines: [6] },
      { reason: 'otherScript', count: 1, lines: [7] },
    ])
  })

  test('counts every entry but names only the first lines', async () => {
    expect((await read('apple\n'.repeat(100))).skipped).toEqual([
      { reason: 'repeat', count: 99, lines: [2, 3, 4, 5, 6] },
    ])
  })

  test.each([
    ['word,meaning\napple,"a\n\nfruit"\n,nothing', 5, 'noWord'],
    ['[\n"apple",\n\nnull\n]', 4, 'notLetters'],
  ])('finds the line in %j', async (file, line, reason) => {
    expect((await read(file)).skipped).toContainEqual({ reason, count: 1, lines: [line] })
  })
})

describe('refusals', () => {
  test.each([
    ['nothing', '', { code: 'fileEmpty' }],
    ['only space', '\ufeff \r\n', { code: 'fileEmpty' }],
    ['a damaged workbook', 'PK\x03\x04\x14\0\0\0apple', { code: 'workbookUnreadable' }],
    ['a PNG', Buffer.from('89504e470d0a1a0a0000000d49484452', 'hex'), { code: 'fileBinary' }],
    ['a PDF', '%PDF-1.7\nstream', { code: 'fileBinary' }],
    ['rich text', '{\\rtf1\\ansi apple}', { code: 'fileBinary' }],
    ['zeros', Buffer.alloc(64), { code: 'fileBinary' }],
    ['every byte', Buffer.from(Array.from({ length: 256 }, (_, byte) => byte)), { code: 'fileBinary' }],
    ['deep JSON', `${'['.repeat(100_000)}"apple"${']'.repeat(100_000)}`, { code: 'jsonTooDeep', limit: 100 }],
  ])('%s', async (_, file, refusal) => {
    expect(await readList(Buffer.from(file))).toEqual({ ok: false, refusal })
  })

  test.each([
    ['# apple', undefined],
    ['word,meaning\n', undefined],
    ['palabra,significado,nivel\n', undefined],
    ['cat\ndog\n12345', undefined],
    ['[]', undefined],
    ['apple\nfig', 3],
    ['apple\nfig', 6],
    ['apple\nfig', NaN],
  ])('%j has no word of length %s', async (file, length) => {
    expect((await read(file, length)).words).toEqual([])
  })
})

describe('any file gives only playable words, or a refusal', () => {
  const pieces = [
    ...'\n\n\n\r\t ,,;|"""#[]{}:\\-1ㄱㅏ\u0301\u1100İ',
    'apple',
    'Niño',
    '한글',
    'word',
    'meaning',
    '["',
  ]
  const listLike = fc
    .array(fc.constantFrom(...pieces), { maxLength: 60, size: 'max' })
    .map((all) => all.join(''))

  test.each([
    ['bytes', fc.uint8Array({ maxLength: 200 })],
    ['text', fc.string({ unit: 'binary' }).map((text) => Buffer.from(text))],
    ['pieces of lists', listLike.map((text) => Buffer.from(text))],
  ])('%s', async (_, files: fc.Arbitrary<Uint8Array>) => {
    const property = fc.asyncProperty(files, async (bytes) => {
      const result = await readList(bytes)
      if (!result.ok) return
      const { words, length } = result.value
      expect(new Set(words.map(keyOf)).size).toBe(words.length)
      expect(words.map((word) => tidy(word))).toEqual(words)
      for (const tiles of words.map(spell))
        expect([tiles.length, tiles.every(isLetter)]).toEqual([length, true])
    })
    await fc.assert(property, { numRuns: 2000 })
  })
})
