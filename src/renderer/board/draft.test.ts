import { expect, test } from 'vitest'
import { EDITS, emptyDraft, pasted, write } from './draft'
import { keysAround, keysFor } from '../../domain/lists/keys'

const press = (keys, start = emptyDraft(5)) =>
  keys
    .reduce((draft, key) => EDITS[key]?.(draft) ?? write(draft, [key]), start)
    .tiles.map((tile) => tile || '.')
    .join('')

test.each([
  ['fills from the left', ['a', 'b'], 'ab...'],
  ['drops what does not fit', [...'abcdefg'], 'abcde'],
  ['erases backwards', ['a', 'b', 'Backspace'], 'a....'],
  ['erases the last tile of a full row', [...'abcde', 'Backspace'], 'abcd.'],
  ['erases nothing from an empty row', ['Backspace', 'a'], 'a....'],
  ['leaves a gap', ['a', ' ', 'c'], 'a.c..'],
  ['overwrites under the cursor', [...'abc', 'ArrowLeft', 'ArrowLeft', 'x'], 'axc..'],
  ['erases under the cursor first', [...'abc', 'Home', 'ArrowRight', 'Backspace'], 'a.c..'],
  ['deletes without moving', [...'abc', 'Home', 'Delete', 'x'], 'xbc..'],
  ['joins a mark to its letter', [...'सरकार'], 'सरकार.'],
  ['composes an accent, once', ['l', 'a', '\u0301', '\u0301', 'p'], 'láp..'],
  ['accents the last tile of a full row', [...'abcde\u0301'], 'abcdé'],
  ['drops a mark that has no letter', ['\u0301', 'a'], 'a....'],
  ['jumps to the last tile', ['End', 'z'], '....z'],
])('a draft %s', (_, keys, tiles) => expect(press(keys)).toBe(tiles))

test.each([
  ['is replaced by what is typed', [...'ab'], 'ab...'],
  ['is erased tile by tile', ['Backspace', 'x'], 'cranx'],
  ['is kept once the cursor has moved', ['Home', 'x'], 'xrane'],
  ['is kept by a space', [' '], 'crane'],
])('a selected draft %s', (_, keys, tiles) => {
  expect(press(keys, { tiles: [...'crane'], cursor: 5, selected: true })).toBe(tiles)
})

const BOARDS = { en: keysFor(['crane']), noList: keysAround('plaza'), digits: [[...'123456789']] }

test.each([
  ['en', ' CRANE\n', 'crane'],
  ['en', 'ab', 'xab'],
  ['noList', 'árbol', 'árbol'],
  ['digits', '10234', '10234'],
  ['en', 'cranes', 'tooLong'],
  ['en', 'слово', 'notLetters'],
  ['en', '사랑', 'notLetters'],
  ['digits', '12a', 'notDigits'],
])('on %s, pasting %j gives %s', (board, text, expected) => {
  const result = pasted(write(emptyDraft(5), ['x']), text, { keys: BOARDS[board] })
  expect(result.ok ? result.value.tiles.join('') : result.refusal.code).toBe(expected)
})
