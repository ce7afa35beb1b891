import fc from 'fast-check'
import { expect, test } from 'vitest'
import { numbersOf } from '../games/baseball/numbers'
import { clueFor } from '../games'
import { type Rules } from '../games'
import { CLASSIC, DIGIT_COUNTS } from '../games/baseball/rules'
import { range } from './ids'
import { scoreOf, scoreOfFeedback, scoreTable } from './kernel'
import { Lexicon } from './lexicon'

const WORDS: Rules = { game: 'word', list: 'own', strictness: 'normal' }

function expectPlainScores(rules: Rules, secrets: string[], advisable: string[]) {
  const lexicon = new Lexicon(rules.game, { secrets, advisable })
  const { words, coding, secretCount } = lexicon
  const { cells, stride } = scoreTable(lexicon, range(0, secretCount), range(0, words.length))
  const all = (score: (secret: number, guess: number) => number) =>
    words.slice(0, secretCount).map((_, secret) => words.map((_, guess) => score(secret, guess)))
  const plain = all((secret, guess) =>
    scoreOfFeedback(coding, clueFor(rules, words[secret], words[guess]).feedback),
  )
  expect(all((secret, guess) => cells[secret * stride + guess])).toEqual(plain)
  expect(all((secret, guess) => scoreOf(lexicon, secret, lexicon.tilesOf(guess)))).toEqual(plain)
}

test.each([4, 5, 6, 7, 8])('scores words of %i letters like the plain scorer', (length) => {
  const word = fc.string({ unit: fc.constantFrom('a', 'b', 'я', '𐐨'), minLength: length, maxLength: length })
  const words = fc.array(word, { minLength: 1, maxLength: 9 })
  fc.assert(fc.property(words, words, (secrets, advisable) => expectPlainScores(WORDS, secrets, advisable)))
})

test('scores Korean words by their jamo', () => {
  expectPlainScores(
    WORDS,
    ['한글', '계단', '서비스', '항의', '밤중'],
    ['가객', '가갸표', '한글'.normalize('NFD')],
  )
})

test.each(DIGIT_COUNTS)('scores numbers of %i digits like the plain scorer', (digits) => {
  const rules = { ...CLASSIC, digits, zero: true }
  const numbers = fc.array(fc.constantFrom(...numbersOf(rules)), { minLength: 1, maxLength: 9 })
  fc.assert(
    fc.property(numbers, numbers, (secrets, advisable) => expectPlainScores(rules, secrets, advisable)),
  )
})

test('a lexicon holds each word once, and none of another length', () => {
  const lexicon = new Lexicon('word', {
    secrets: ['한글', '계단'],
    advisable: ['서비스들', 'ㅎㅏㄴㄱㅡㄹ', '가', '밤중'],
  })
  expect(lexicon.words).toEqual(['한글', '계단', '밤중'])
  expect([...lexicon.advisable.subarray(0, 3)]).toEqual([1, 0, 1])
})
