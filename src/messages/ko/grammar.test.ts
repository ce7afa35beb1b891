import { expect, test } from 'vitest'
import { tileWith } from './grammar'
import { problem } from './problems'

test.each([
  ['0123456789', '이', '0이 1이 2가 3이 4가 5가 6이 7이 8이 9가'],
  ['aflmnrsx', '을', 'A를 F를 L을 M을 N을 R을 S를 X를'],
  ['ㄱㅅㅎㅏㅠㅣ', '은', 'ㄱ은 ㅅ은 ㅎ은 ㅏ는 ㅠ는 ㅣ는'],
] as const)('%s take the form of %s that suits their names', (tiles, particle, expected) => {
  expect([...tiles].map((tile) => tileWith(tile, particle)).join(' ')).toBe(expected)
})

test('a refusal names the broken clue in a whole sentence', () => {
  expect(problem({ code: 'useLetter', letter: 'l', count: 2 })).toBe('L을 2번 넣어야 합니다.')
  expect(problem({ code: 'notInPlace', letter: 'ㅏ', place: 6 })).toBe('ㅏ는 여섯 번째 칸에 올 수 없습니다.')
})
