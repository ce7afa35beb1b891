import { expect, test } from 'vitest'
import { JAMO_ROWS } from '../clues/spelling'
import { keysAround, keysFor } from './keys'

const LATIN = ['qwertyuiop', 'asdfghjkl', 'zxcvbnm']

test.each([
  [['crane'], LATIN],
  [['한글'], JAMO_ROWS],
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

test.each(['señal', 'слово', 'さくらんぼ'])(
  'without its list, the keys can type %s but don’t spell it out',
  (secret) => {
    const unusual = (letters: string[]) => letters.filter((letter) => letter > 'z')
    const keys = keysAround(secret).flat()
    expect(keys).toEqual(expect.arrayContaining([...secret]))
    expect(unusual(keys).length).toBeGreaterThan(20)
  },
)
