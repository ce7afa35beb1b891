import { expect, test } from 'vitest'
import { foldFor, written } from './folding'
import { directionOf, guessLanguage, languageTag } from './languages'

test.each([
  ['el', false, 'ΔΡΌΜΟΣ', 'δρόμοσ'],
  ['el', true, 'δρόμος', 'δρομοσ'],
  ['he', true, 'שָׁלוֹם', 'שלומ'],
  ['ar', true, 'مَدْرَسَـة', 'مدرسة'],
  ['ar', true, 'أسبوع', 'اسبوع'],
  ['fa', false, 'می\u200cروم', 'میروم'],
  ['ja', false, 'ｺｰﾋｰ', 'コーヒー'],
  ['ja', true, 'ガラクタ', 'ガラクタ'],
  ['hi', true, 'सरकार', 'सरकार'],
  ['fr', false, 'ÉLÈVE', 'élève'],
  ['fr', true, 'élève', 'eleve'],
  ['es', true, 'Añádir', 'añadir'],
  ['ru', true, 'зелёный', 'зеленый'],
  ['und', true, 'café', 'cafe'],
  ['tr', false, 'KADIN', 'kadın'],
])('in %s (ignoring accents: %s), %s is stored as %s', (language, ignoreAccents, text, stored) => {
  const word = written(text, language)
  expect(foldFor({ language, ignoreAccents }, [word])(word)).toBe(stored)
})

test('kana take the kind that the list is written in, or hiragana if it has both', () => {
  const japanese = { language: 'ja', ignoreAccents: false }
  expect(foldFor(japanese, ['コーヒー'])('こーひー')).toBe('コーヒー')
  expect(foldFor(japanese, ['コーヒー', 'ひまわり'])('コーヒー')).toBe('こーひー')
})

test.each([
  ['apple lemon', 'en'],
  ['KADIN KİTAP', 'tr'],
  [`İzmir ${'FRUIT '.repeat(50)}`, 'en'],
  ['árbol señal', 'es'],
  ['élève école', 'fr'],
  ['größe Äpfel', 'de'],
  ['người trường', 'vi'],
  ['книга', 'ru'],
  ['їжаки книга', 'uk'],
  ['ΔΡΟΜΟΣ', 'el'],
  ['مدرسة', 'ar'],
  ['पुस्तक', 'hi'],
  ['コーヒー', 'ja'],
  ['한글', 'ko'],
  ['ᏣᎳᎩᎯ', 'und'],
])('%s is taken for %s', (words, language) => {
  expect(guessLanguage(words.split(' '))).toBe(language)
})

test('direction follows the script', () => {
  expect(['مدرسة', 'שלום', 'crane', '123'].map(directionOf)).toEqual(['rtl', 'rtl', 'ltr', 'ltr'])
})

test('a language tag is checked', () => {
  expect(['TR', 'pt_br', 'Turkish', 'tr-', ''].map(languageTag)).toEqual([
    'tr',
    'pt-BR',
    undefined,
    undefined,
    undefined,
  ])
})
