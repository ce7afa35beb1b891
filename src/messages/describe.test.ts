import { expect, test } from 'vitest'
import { clueFor } from '../domain/games'
import { CLASSIC } from '../domain/games/baseball/rules'
import { ENGLISH } from '../testing/plays'
import { MESSAGES } from '.'
import { describeClue, describeRules } from './describe'

const { en, ko } = MESSAGES

test.each([
  ['425', '123', '1스트라이크', '1 strike'],
  ['425', '456', '1볼 1스트라이크', '1 ball 1 strike'],
  ['425', '789', '낫싱', 'nothing'],
  ['713', '671', '2볼', '2 balls'],
  ['713', '713', '3스트라이크', '3 strikes'],
])('secret %s, guess %s: %s, %s', (secret, guess, korean, english) => {
  const clue = clueFor(CLASSIC, secret, guess)
  expect([describeClue(ko, clue), describeClue(en, clue)]).toEqual([korean, english])
})

test('a word’s feedback is read out tile by tile', () => {
  expect(describeClue(en, clueFor(ENGLISH, 'spill', 'hello'))).toBe(
    'H absent, E absent, L present, L correct, O absent',
  )
})

test.each([
  [CLASSIC, 'Classic'],
  [{ ...CLASSIC, digits: 4, zero: true, innings: 9 }, '4 digits, with 0, 9 innings'],
  [ENGLISH, 'English'],
  [{ ...ENGLISH, list: 'abc' }, 'Fruit'],
  [{ ...ENGLISH, list: 'gone' }, 'Own list'],
] as const)('%j is called %s', (rules, name) => {
  expect(describeRules(en, rules, [{ id: 'abc', name: 'Fruit', length: 5, size: 3 }])).toBe(name)
})
