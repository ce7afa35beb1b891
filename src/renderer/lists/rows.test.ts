import { expect, test } from 'vitest'
import type { ListRow } from '../../domain/lists/own-list'
import { holding, MEANING, nextRow, withCell, withPaste, WORD } from './rows'

const ROWS: ListRow[] = [
  ['apple', 'red'],
  ['limón', ''],
  ['', ''],
]
const shown = (rows?: ListRow[]) => rows?.map((row) => row.join('=')).join('|')

test.each([
  ['tiger\tan animal\r\nzebra\tan animal\r\n', 2, WORD, 'apple=red|limón=|tiger=an animal|zebra=an animal|='],
  ['cinco\t5', 0, WORD, 'apple=red|cinco=5|limón=|='],
  ['grape\nmelon', 2, WORD, 'apple=red|limón=|grape=|melon=|='],
  ['words\tfruit\tnoun', 2, WORD, 'apple=red|limón=|words=fruit, noun|='],
  ['grape\t"small,\n""round"""', 2, WORD, 'apple=red|limón=|grape=small, "round"|='],
  ['grape\t"so" to speak\nmelon\t"big', 2, WORD, 'apple=red|limón=|grape="so" to speak|melon="big|='],
  ['green\nsour\nextra', 0, MEANING, 'apple=green|limón=sour|=extra|='],
  ['\nsour', 0, MEANING, 'apple=|limón=sour|='],
  ['one cell, with a comma\r\n', 0, MEANING, undefined],
] as const)('%j pasted in row %i, column %i', (text, at, column, rows) => {
  expect(shown(withPaste(ROWS, at, column, text))).toBe(rows)
})

test('typing in the last row makes room for the next word', () => {
  expect(shown(withCell(ROWS, 2, WORD, 'g'))).toBe('apple=red|limón=|g=|=')
  expect(shown(withCell(ROWS, 1, MEANING, 'sour'))).toBe('apple=red|limón=sour|=')
})

test.each([
  ['LIMON', 0, 1],
  ['red', 1, 0],
  ['l', 1, 1],
  ['kiwi', 0, -1],
])('%s from row %i is found in row %i', (text, start, found) => {
  expect(nextRow(ROWS, start, holding(text))).toBe(found)
})
