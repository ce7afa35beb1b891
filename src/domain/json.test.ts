import { expect, test } from 'vitest'
import { DEEPEST_JSON, parseJson } from './json'

const nested = (depth, open = '[', close = ']') => `${open.repeat(depth)}1${close.repeat(depth)}`

test.each([
  ['lists at the limit', nested(DEEPEST_JSON)],
  ['many shallow lists', `[${Array(500).fill(nested(3))}]`],
  ['brackets in a string', JSON.stringify(['\\', `"${nested(500)}`])],
])('%s are read', (_, json) => expect(parseJson(json)).toEqual({ ok: true, value: JSON.parse(json) }))

test.each([
  ['lists', nested(DEEPEST_JSON + 1)],
  ['objects', nested(100_000, '{"a":', '}')],
  ['lists that never close', '['.repeat(100_000)],
])('%s past the limit are refused, and it is named', (_, json) => {
  expect(parseJson(json).refusal).toEqual({ code: 'jsonTooDeep', limit: 100 })
})

test('other text gives the parser’s reason', () => {
  expect(parseJson('{"a":').refusal).toEqual({ code: 'notJson', detail: expect.stringContaining('end of') })
})
