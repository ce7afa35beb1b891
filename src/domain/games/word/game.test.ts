import { expect, test } from 'vitest'
import { ENGLISH, KOREAN, NOON, played, refusalOf, SIX_MISSES, valueOf } from '../../../testing/plays'
import { guess } from '../../play/moves'
import { outcomeOf } from '../../play/play'
import { word } from './game'
import { wordStock } from '../../lists/word-list'

const OWN = { ...ENGLISH, list: 'own' }

test.each([
  [ENGLISH, '', { code: 'empty' }],
  [ENGLISH, 'cran', { code: 'tooShort', length: 5, unit: 'letter' }],
  [ENGLISH, 'cranes', { code: 'tooLong', length: 5, unit: 'letter' }],
  [ENGLISH, 'Crane', { code: 'notLetters' }],
  [ENGLISH, ' crane', { code: 'notLetters' }],
  [ENGLISH, 'cran3', { code: 'notLetters' }],
  [ENGLISH, 'señal', { code: 'notLetters' }],
  [KOREAN, '사과', { code: 'tooShort', length: 6, unit: 'jamo' }],
  [KOREAN, 'planet', { code: 'notLetters' }],
  [OWN, 'cat', { code: 'tooShort', length: 4, unit: 'letter' }],
  [OWN, 'crocodile', { code: 'tooLong', length: 8, unit: 'letter' }],
])('%j refuses %j', (rules, text, refusal) => {
  expect(refusalOf(word.read(rules, text))).toEqual(refusal)
})

test.each([
  [ENGLISH, 'crane', SIX_MISSES.slice(0, 5), undefined],
  [ENGLISH, 'crane', SIX_MISSES, 'lost'],
  [ENGLISH, 'crane', [...SIX_MISSES.slice(0, 5), 'crane'], 'won'],
  [OWN, 'elephant', SIX_MISSES.map((miss) => `${miss}ing`), 'lost'],
])('%j, secret %s, after %j: %s', (rules, secret, guesses, outcome) => {
  expect(outcomeOf(played(rules, secret, ...guesses))).toBe(outcome)
})

test('a guess must be in the list, unless it is the secret', () => {
  const stock = wordStock({ answers: ['slate'], accepted: ['slate'] })
  const play = played(ENGLISH, 'crane')
  expect(refusalOf(guess(play, 'zzzzz', stock, NOON))).toEqual({ code: 'notInList' })
  expect(outcomeOf(valueOf(guess(play, 'crane', stock, NOON)))).toBe('won')
})

test.each(['계단', '계단'.normalize('NFD'), 'ㄱㅕㅣㄷㅏㄴ', 'ㄱㅖㄷㅏㄴ'])('%s is shown as 계단', (text) => {
  const stock = wordStock({ answers: ['한글'], accepted: ['한글', '계단'] })
  expect(valueOf(guess(played(KOREAN, '한글'), text, stock, NOON)).guesses).toEqual(['계단'])
})
