import { expect, test } from 'vitest'
import { EDITS, emptyDraft, write } from './draft'

const press = (keys) =>
  keys
    .reduce((draft, key) => EDITS[key]?.(draft) ?? write(draft, [key]), emptyDraft(5))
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
