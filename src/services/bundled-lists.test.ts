import { createHash } from 'node:crypto'
import { readFileSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { keyOf, spell } from '../domain/clues/spelling'
import { BUNDLED_LISTS, manifestOf } from '../domain/lists/bundled'

/** These decide everybody's daily word and challenge codes. See docs/word-lists.md before changing one. */
const FROZEN: Record<string, { count: number; firstCodeRow: number; sha256: string }> = {
  en: {
    count: 2200,
    firstCodeRow: 12,
    sha256: 'd6e404a9652e27d53c2a4b1b2d1f48d66b342a89aa450d9508374cee1e0d7376',
  },
  en4: {
    count: 1080,
    firstCodeRow: 21,
    sha256: '644edd24fe8074d15a28d1d0970082f57328cc21f5c38a6dffe4b6d983049d47',
  },
  en6: {
    count: 1425,
    firstCodeRow: 24,
    sha256: '7a0afeca38c86ad6c29c30819e8b533713f43148623aba72876d4de2e2bcb4b9',
  },
  en7: {
    count: 1307,
    firstCodeRow: 27,
    sha256: '7b23a8b54daf17ab9bb841ebbd37f642516989d7d590400d04cb78ba6162b176',
  },
  ko: {
    count: 972,
    firstCodeRow: 15,
    sha256: 'bfc3ab7376a5d96086ed863478a291728a69cba479126fab6d653e00a22ff818',
  },
}

const PARTS = /^(noun|verb|adjective|adverb|preposition|pronoun|conjunction|determiner|interjection)$/

function textOf(path: string): string {
  return readFileSync(new URL(`../../${path}`, import.meta.url), 'utf8')
}

function linesOf(list: string, file: string): string[] {
  return textOf(`resources/words/${list}/${file}`).trimEnd().split('\n')
}

function definitionsOf(list: string): string[][] {
  return linesOf(list, 'definitions.tsv').map((line) => line.split('\t'))
}

function recipeWords(list: string, file: string): string[] {
  return textOf(`build/words/${list}/${file}`).replace(/^#.*/gm, '').trim().split(/\s+/)
}

function missing(words: string[], from: string[]): string[] {
  const held = new Set(from)
  return words.filter((word) => !held.has(word))
}

function shared(words: string[], others: string[]): string[] {
  return missing(words, missing(words, others))
}

test('every released list is still bundled', () => {
  expect([...BUNDLED_LISTS].sort()).toEqual(Object.keys(FROZEN))
})

test.each([
  ['en', 'judgy runup yeesh outie sucky figgy pluot swole nonna'],
  ['en4', 'smol gank larp lede'],
  ['en6', 'bowtie normie abuela handsy'],
  ['en7', 'fangirl plushie faceoff blankie'],
])('the %s list accepts the everyday words %s', (list, words) => {
  expect(missing(words.split(' '), linesOf(list, 'guesses.txt'))).toEqual([])
})

describe.each(BUNDLED_LISTS)('the %s list', (list) => {
  const manifest = manifestOf(list)!
  const [answers, familiar, guesses] = ['answers', 'familiar', 'guesses'].map((name) =>
    linesOf(list, `${name}.txt`),
  )

  test('has frozen answers and code rows', () => {
    const sha256 = createHash('sha256')
      .update(textOf(`resources/words/${list}/answers.txt`))
      .digest('hex')
    expect({ count: answers.length, firstCodeRow: manifest.firstCodeRow, sha256 }).toEqual(FROZEN[list])
  })

  test('has the manifest of its folder', () => {
    expect(manifest).toEqual(JSON.parse(textOf(`resources/words/${list}/manifest.json`)))
  })

  test('has every answer as familiar, and every familiar word as a guess', () => {
    expect(missing(answers, familiar)).toEqual([])
    expect(missing(familiar, guesses)).toEqual([])
  })

  test.each([
    ['answers', answers],
    ['familiar words', familiar],
    ['guesses', guesses],
  ])("has %s of the manifest's length and alphabet, each once", (_, words) => {
    const tiles = new RegExp(`^[${manifest.alphabet}]{${manifest.length}}$`)
    expect(words.filter((word) => !tiles.test(spell(word).join('')))).toEqual([])
    expect(words.filter((word) => !/^([a-z]+|[가-힣]+)$/.test(word))).toEqual([])
    expect(new Set(words.map(keyOf)).size).toBe(words.length)
  })

  test('holds no blocked word where it was blocked', () => {
    expect(shared(answers, recipeWords(list, 'blocked.txt'))).toEqual([])
    expect(shared(familiar, recipeWords(list, 'unfamiliar.txt'))).toEqual([])
  })

  test("defines exactly the familiar words, in an order that doesn't give the days away", () => {
    expect(definitionsOf(list).map(([word]) => word)).toEqual([...familiar].sort())
  })

  test('gives each definition a part of speech and a short text', () => {
    const isFit = ([, part, text, ...rest]: string[]) =>
      PARTS.test(part) && /^\S.{1,98}[^.\s]$/.test(text ?? '') && rest.length === 0
    expect(definitionsOf(list).filter((row) => !isFit(row))).toEqual([])
  })
})

test.each([
  [
    'en',
    'familiar',
    'woken women woven tenth teeth hatch match batch patch catch watch champ guise slate crony tenor',
  ],
  ['en', 'guesses', 'janky queso unsee fudgy'],
  ['ko', 'familiar', '해적 항목 도토리 순대 공룡 첫눈'],
  ['ko', 'guesses', '짜장 셀카 혼밥'],
])('%s/%s.txt holds everyday words', (list, name, words) => {
  expect(missing(words.split(' '), linesOf(list, `${name}.txt`))).toEqual([])
})

test.each([
  ['en', 'about woman woken'],
  ['en4', 'that frog yelp'],
  ['en6', 'people garden walrus'],
  ['en7', 'because kitchen tadpole'],
  ['ko', '게임 해적 도토리'],
])('the familiar words of %s come likeliest first', (list, text) => {
  const words = text.split(' ')
  expect(shared(linesOf(list, 'familiar.txt'), words)).toEqual(words)
})

test('a Korean definition is short, and neither uses its word nor fits another', () => {
  const rows = definitionsOf('ko')
  expect(
    rows.filter(([word, part, text]) => part !== 'noun' || text.includes(word) || text.length > 30),
  ).toEqual([])
  expect(new Set(rows.map(([, , text]) => text)).size).toBe(rows.length)
})
