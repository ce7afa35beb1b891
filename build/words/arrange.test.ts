import { describe, expect, test } from 'vitest'
import { arrange, likeliestFirst } from './arrange'

const answers = ['apple', 'grape', 'lemon', 'melon', 'peach']
const list = { answers, guesses: ['mango', 'guava'] }

describe('arrange', () => {
  test('shuffles the same way whatever the order of the source', () => {
    const arranged = arrange(list, []).answers
    expect(arranged).not.toEqual(answers)
    expect(arrange({ ...list, answers: [...answers].reverse() }, []).answers).toEqual(arranged)
  })

  test('gives a replacement the day of the word it replaces', () => {
    const expected = arrange(list, []).answers.map((word) => (word === 'lemon' ? 'mango' : word))
    expect(arrange(list, [['lemon', 'mango']]).answers).toEqual(expected)
  })

  test.each([
    ['guava', 'mango', 'not an answer'],
    ['lemon', 'zzzzz', 'not a guess'],
    ['lemon', 'apple', 'is an answer'],
  ])('refuses to replace %s by %s', (old, next, reason) => {
    expect(() => arrange({ answers, guesses: [...list.guesses, 'apple'] }, [[old, next]])).toThrow(reason)
  })

  test("keeps the answer's spelling of two words with the same jamo", () => {
    expect(arrange({ answers: ['이때'], guesses: ['읻대'] }, []).guesses).toEqual(['이때'])
  })
})

describe('likeliestFirst', () => {
  const arranged = arrange(list, [])
  const zipf = (word: string) => ({ peach: 4, mango: 3 })[word] ?? 0
  const rarity = (word: string) => Number(word === 'apple')

  test('adds the answers, and orders by rarity, by frequency and then by spelling', () => {
    expect(likeliestFirst(arranged, { words: ['mango', 'peach'], zipf, rarity }).join(' ')).toBe(
      'peach mango grape lemon melon apple',
    )
  })

  test('refuses a word that is not a guess', () => {
    expect(() => likeliestFirst(arranged, { words: ['zzzzz'], zipf, rarity })).toThrow('zzzzz')
  })
})
