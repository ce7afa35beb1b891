import fc from 'fast-check'
import { expect, test } from 'vitest'
import { readList } from '../services/list-reader'
import { plainWords } from './list-file'

test('a plain list is what the reader makes of it, with nothing to report', async () => {
  const line = fc.oneof(
    { weight: 12, arbitrary: fc.stringMatching(/^[a-z]{5}$/) },
    fc.constantFrom(
      'words',
      'word',
      'total',
      'notes',
      'front',
      'level',
      'Crane',
      'cranes',
      'élève',
      'ab\rcd',
      '',
    ),
  )
  const file = fc.tuple(
    fc.array(line, { minLength: 1, maxLength: 6 }),
    fc.constantFrom('\n', '\r\n'),
    fc.boolean(),
  )
  const property = fc.asyncProperty(
    file,
    fc.constantFrom(undefined, 5, 6),
    async ([lines, end, ended], length) => {
      const bytes = Buffer.from(lines.join(end) + (ended ? end : ''))
      const words = plainWords(bytes, length)
      fc.pre(words !== undefined)
      expect(await readList(bytes, { length })).toMatchObject({
        value: { words, language: 'en', skipped: [], encoding: 'utf-8' },
      })
    },
  )
  await fc.assert(property)
})
