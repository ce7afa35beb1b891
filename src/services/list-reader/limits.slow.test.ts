import { expect, test } from 'vitest'
import type { ListRow } from '../../domain/lists/own-list'
import { refusalOf, valueOf } from '../../testing/plays'
import { workbookOf } from '../../testing/workbooks'
import { readList } from '.'

const TOO_MANY = { code: 'tooManyEntries', limit: 500_000 }

test.each([
  ['too many lines', () => 'apple\n'.repeat(500_001), TOO_MANY],
  ['too many words in a line', () => 'apple,'.repeat(600_000), TOO_MANY],
  ['too many strings', () => JSON.stringify(Array(500_001).fill('apple')), TOO_MANY],
  ['too many bytes', () => 'a'.repeat(20 * 2 ** 20 + 1), { code: 'fileTooLarge', limitMb: 20 }],
  [
    'a zip bomb',
    () => workbookOf({ Sheet1: ' '.repeat(50 * 2 ** 20) }),
    { code: 'workbookTooLarge', limitMb: 20 },
  ],
])('%s is refused', async (_, file, refusal) => {
  expect(refusalOf(await readList(Buffer.from(file())))).toMatchObject(refusal)
})

test('the editor has the same limit as a file', async () => {
  expect(refusalOf(await readList(Array<ListRow>(500_001).fill(['apple', ''])))).toEqual(TOO_MANY)
})

test('the limit itself is accepted', async () => {
  expect(valueOf(await readList(Buffer.from(`Words\n${'apple\n'.repeat(500_000)}`))).words).toEqual(['apple'])
})
