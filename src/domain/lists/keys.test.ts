import { expect, test } from 'vitest'
import { JAMO_ROWS, spell } from '../clues/spelling'
import { canType, keysAround, keysFor } from './keys'

const LATIN = ['qwertyuiop', 'asdfghjkl', 'zxcvbnm']

test.each([
  [['crane'], LATIN],
  [['한글'], JAMO_ROWS],
  [['ρόλοσ'], ['λοόρσ']],
  [['אבגד'], [[...'אבגד'].reverse().join('')]],
  [
    ['señal', 'árbol'],
    ['áñ', ...LATIN],
  ],
  [
    ['абвгдежз', 'иклмн'],
    ['абвгдеж', 'зиклмн'],
  ],
])('the keys for %j', (words, rows) => {
  expect(keysFor(words).map((row) => row.join(''))).toEqual(rows)
})

test('a combining mark is a key of its own', () => {
  expect(keysFor(['सरकार', 'किरकिरा'])).toEqual([[...'ािकरस']])
})

test.each([
  ['plaza', 'lápiz', 'señal', 'größe', 'kadın', 'żółty', 'người'],
  ['слово', 'ёжики', 'їжаки'],
  ['σχολια', 'δρόμοσ'],
  ['さくらんぼ', 'こーひー'],
  ['サクランボ', 'コーヒー'],
  ['مدرسة', 'أسئلة', 'پنجره'],
  ['सरकार', 'किताबघर'],
])('without its list, %s has the keys of any word in its script, and they type it', (...secrets) => {
  for (const secret of secrets) {
    const keys = keysAround(secret)
    expect(keys).toEqual(keysAround(secrets[0]))
    expect(spell(secret).filter((tile) => !canType(tile, keys.flat()))).toEqual([])
  }
})

test.each(['δρόμος', 'ŋkyen', 'þjóðin', 'こーヒー', 'ꮳꮃꭹꭿ', '한글'])(
  'the rarer letters of %s get keys too',
  (secret) => {
    expect(spell(secret).filter((tile) => !canType(tile, keysAround(secret).flat()))).toEqual([])
  },
)
