import fc from 'fast-check'
import Papa from 'papaparse'
import { expect, test } from 'vitest'
import { linesOf, rowsOf } from './rows'

const rowsIn = (text: string) => rowsOf(linesOf(text), ',').map(({ line, cells }) => [line, ...cells])

test.each([
  [
    'a,b\n"c"\n"d", "e" ,f',
    [
      [1, 'a', 'b'],
      [2, 'c'],
      [3, 'd', 'e', 'f'],
    ],
  ],
  [
    '"a\nb","say ""c"""\n\nd,""',
    [
      [1, 'a\nb', 'say "c"'],
      [4, 'd', ''],
    ],
  ],
  [
    'a,"b\nc,d',
    [
      [1, 'a', '"b'],
      [2, 'c', 'd'],
    ],
  ],
  [
    'a,"b\nc,"d"',
    [
      [1, 'a', '"b'],
      [2, 'c', 'd'],
    ],
  ],
  ['a,5" nail', [[1, 'a', '5" nail']]],
])('%j', (text, rows) => {
  expect(rowsIn(text)).toEqual(rows)
})

test('whatever a CSV writer quotes comes back, in rows of any width', () => {
  const row = fc.array(fc.stringMatching(/^a([b,"]|\nc){0,5}$/), { minLength: 1, maxLength: 4 })
  fc.assert(
    fc.property(fc.array(row, { minLength: 1 }), (rows) => {
      expect(
        rowsIn(Papa.unparse(rows, { quotes: true, newline: '\n' })).map((cells) => cells.slice(1)),
      ).toEqual(rows)
    }),
  )
})
