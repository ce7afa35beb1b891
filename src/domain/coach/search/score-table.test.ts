import fc from 'fast-check'
import { expect, test } from 'vitest'
import { wordRules } from '../../../testing/coach'
import { clueFor, gameOf, type Rules } from '../../games'
import { CLASSIC } from '../../games/baseball/rules'
import { LAYOUT } from './kernels'
import { range } from '../position/pool'
import { encodePool, tilesOf } from '../position/pool'
import { ScoreTable, scoreTable } from './score-table'
import { feedbackOfScore, scoreOf, scoreOfFeedback } from '../position/scores'

const WORDS = wordRules('own')

function expectPlainScores(rules: Rules, secrets: string[], advisable: string[]) {
  const pool = encodePool(gameOf(rules).feedback, { secrets, advisable })
  const { words, coding, secretCount } = pool
  const all = <Cell>(cell: (secret: number, guess: number) => Cell) =>
    words.slice(0, secretCount).map((_, secret) => words.map((_, guess) => cell(secret, guess)))
  const feedback = all((secret, guess) => clueFor(rules, words[secret], words[guess]).feedback)
  const plain = all((secret, guess) => scoreOfFeedback(coding, feedback[secret][guess]))
  const [rows, columns] = [range(0, secretCount), range(0, words.length)]
  // It has room for few letters' rows, so they are made again and again.
  const withoutKernels = new ScoreTable(pool, rows, columns, {
    buffer: new ArrayBuffer(LAYOUT.free + 1000),
  })
  for (const table of [scoreTable(pool, rows, columns), withoutKernels])
    for (const loadedWith of [(secret: number) => [secret], () => [...rows].reverse()]) {
      const cell = (secret: number, guess: number) => {
        table.load(loadedWith(secret))
        return table.cells[table.starts[secret] + guess]
      }
      expect(all(cell)).toEqual(plain)
    }
  expect(all((secret, guess) => scoreOf(pool, secret, tilesOf(pool, guess)))).toEqual(plain)
  expect(all((secret, guess) => feedbackOfScore(coding, plain[secret][guess]))).toEqual(feedback)
}

function expectPlainScoresOf(rules: Rules, tiles: string[], length: number) {
  const word = fc.string({ unit: fc.constantFrom(...tiles), minLength: length, maxLength: length })
  const words = fc.array(word, { minLength: 1, maxLength: 9 })
  const property = fc.property(words, words, (secrets, advisable) =>
    expectPlainScores(rules, secrets, advisable),
  )
  fc.assert(property, { numRuns: 50 })
}

test.each([4, 5, 6, 7, 8])('marks words of %i letters like the plain scorer', (length) => {
  expectPlainScoresOf(WORDS, ['a', 'b', 'я', '𐐨'], length)
})

test.each([3, 4, 5])('counts rows of %i tiles like the plain scorer, repeats included', (length) => {
  expectPlainScoresOf(CLASSIC, [...'123456'], length)
})

test('scores Korean words by their jamo', () => {
  expectPlainScores(
    WORDS,
    ['한글', '계단', '서비스', '항의', '밤중'],
    ['가객', '가갸표', '한글'.normalize('NFD')],
  )
})

test('a letter and its marks are one tile', () => {
  const secrets = ['सरकार', 'कारसर', 'करसार']
  expect(encodePool('marks', { secrets, advisable: secrets }).words).toEqual(secrets)
  expectPlainScores(WORDS, secrets, secrets)
})

test('a pool holds each word once, and none of another length', () => {
  const pool = encodePool('marks', {
    secrets: ['한글', '계단'],
    advisable: ['서비스들', 'ㅎㅏㄴㄱㅡㄹ', '가', '밤중'],
  })
  expect(pool.words).toEqual(['한글', '계단', '밤중'])
  expect([...pool.advisable.subarray(0, 3)]).toEqual([1, 0, 1])
})
