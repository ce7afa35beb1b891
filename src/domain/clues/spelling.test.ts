import fc from 'fast-check'
import { expect, test } from 'vitest'
import { isJamo, JAMO_ROWS, keyOf, spell, tidy } from './spelling'

const FIRST = 'ㄱ ㄱㄱ ㄴ ㄷ ㄷㄷ ㄹ ㅁ ㅂ ㅂㅂ ㅅ ㅅㅅ ㅇ ㅈ ㅈㅈ ㅊ ㅋ ㅌ ㅍ ㅎ'.split(' ')
const VOWEL =
  'ㅏ ㅏㅣ ㅑ ㅑㅣ ㅓ ㅓㅣ ㅕ ㅕㅣ ㅗ ㅗㅏ ㅗㅏㅣ ㅗㅣ ㅛ ㅜ ㅜㅓ ㅜㅓㅣ ㅜㅣ ㅠ ㅡ ㅡㅣ ㅣ'.split(' ')
const LAST =
  ' ㄱ ㄱㄱ ㄱㅅ ㄴ ㄴㅈ ㄴㅎ ㄷ ㄹ ㄹㄱ ㄹㅁ ㄹㅂ ㄹㅅ ㄹㅌ ㄹㅍ ㄹㅎ ㅁ ㅂ ㅂㅅ ㅅ ㅅㅅ ㅇ ㅈ ㅊ ㅋ ㅌ ㅍ ㅎ'.split(
    ' ',
  )
const SYLLABLES = Array.from({ length: 11172 }, (_, at) => String.fromCharCode(0xac00 + at))

test.each([
  ['한글', 'ㅎㅏㄴㄱㅡㄹ'],
  ['계단', 'ㄱㅕㅣㄷㅏㄴ'],
  ['ㄲㄺㅐㅖㅙ', 'ㄱㄱㄹㄱㅏㅣㅕㅣㅗㅏㅣ'],
  ['ㅑㅕㅛㅠ', 'ㅑㅕㅛㅠ'],
  ['한ㄱㅡㄹ', 'ㅎㅏㄴㄱㅡㄹ'],
  ['señal', 'señal'],
])('%s is spelt %s', (word, tiles) => {
  expect(spell(word)).toEqual([...tiles])
})

test.each([
  ['सरकार', 'स र का र'],
  ['नमस्ते', 'न म स् ते'],
  ['น้ำแข็ง', 'น้ ำ แ ข็ ง'],
  ['ọ̀rẹ́', 'ọ̀ r ẹ́'],
  ['δρόμος', 'δ ρ ό μ ο ς'],
  ['𐐨𐐩', '𐐨 𐐩'],
])('a tile of %s is a letter with its marks', (word, tiles) => {
  expect(spell(word)).toEqual(tiles.split(' '))
})

test('case follows the language', () => {
  expect([tidy('KADIN', 'tr'), tidy('KİTAP'.normalize('NFD'), 'tr-TR'), tidy('KADIN')]).toEqual([
    'kadın',
    'kitap',
    'kadin',
  ])
})

test('every syllable splits as its place in Unicode says', () => {
  const expected = FIRST.flatMap((first) =>
    VOWEL.flatMap((vowel) => LAST.map((last) => first + vowel + last)),
  )
  expect(SYLLABLES.map(keyOf)).toEqual(expected)
})

test('a lone conjoining jamo splits like the same jamo in a syllable', () => {
  const block = (first: number, length: number) =>
    Array.from({ length }, (_, at) => keyOf(String.fromCharCode(first + at)))
  expect([block(0x1100, 19), block(0x1161, 21), block(0x11a8, 27)]).toEqual([FIRST, VOWEL, LAST.slice(1)])
})

test('every keyboard jamo comes to the 24 keys', () => {
  const keyboard = Array.from({ length: 51 }, (_, at) => String.fromCharCode(0x3131 + at))
  expect(new Set(keyboard.flatMap(spell))).toEqual(new Set(JAMO_ROWS.join('')))
  expect(JAMO_ROWS.join(' / ')).toBe('ㅂㅈㄷㄱㅅㅛㅕㅑ / ㅁㄴㅇㄹㅎㅗㅓㅏㅣ / ㅋㅌㅊㅍㅠㅜㅡ')
})

test('syllables, conjoining jamo and keyboard jamo are the same word', () => {
  fc.assert(
    fc.property(fc.string({ unit: fc.constantFrom(...SYLLABLES), maxLength: 4 }), (word) => {
      const key = keyOf(word)
      expect([keyOf(word.normalize('NFD')), keyOf(key)]).toEqual([key, key])
      expect([...key].every(isJamo)).toBe(true)
    }),
  )
})

test.each([
  [' CRANE\r', 'crane'],
  ['\ufeffSEN\u0303AL', 'señal'],
  ['İNCİR', 'incir'],
  ['ｃｒａｎｅ', 'crane'],
  ['ㅎㅏㄴㄱㅡㄹ', 'ㅎㅏㄴㄱㅡㄹ'],
])('%j is handed over as %s', (typed, word) => {
  expect(tidy(typed)).toBe(word)
})
