import { expect, test } from 'vitest'
import { keysAround, keysFor } from '../../domain/lists/keys'
import { emptyDraft, write } from './draft'
import { pasted } from './paste'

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
