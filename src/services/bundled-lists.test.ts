import { createHash } from 'node:crypto'
import { readFileSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { BUNDLED_LISTS, type BundledList } from '../domain/lists/bundled'
import { keyOf, spell } from '../domain/clues/spelling'

/** The answers' number and order decide everybody's daily word. See docs/word-lists.md before changing this. */
const FROZEN: Record<BundledList, { count: number; sha256: string }> = {
  en: { count: 2200, sha256: 'd6e404a9652e27d53c2a4b1b2d1f48d66b342a89aa450d9508374cee1e0d7376' },
  ko: { count: 972, sha256: 'bfc3ab7376a5d96086ed863478a291728a69cba479126fab6d653e00a22ff818' },
}

const SHAPES: Record<BundledList, (word: string) => boolean> = {
  en: (word) => /^[a-z]{5}$/.test(word),
  ko: (word) => /^[가-힣]+$/.test(word) && spell(word).length === 6,
}

function textOf(file: string): string {
  return readFileSync(new URL(`../../resources/words/${file}`, import.meta.url), 'utf8')
}

function linesOf(file: string): string[] {
  return textOf(file).trimEnd().split('\n')
}

describe.each(BUNDLED_LISTS)('the %s list', (list) => {
  const answers = linesOf(`${list}/answers.txt`)
  const guesses = linesOf(`${list}/guesses.txt`)

  test('has frozen answers', () => {
    const sha256 = createHash('sha256')
      .update(textOf(`${list}/answers.txt`))
      .digest('hex')
    expect({ count: answers.length, sha256 }).toEqual(FROZEN[list])
  })

  test('accepts every answer as a guess', () => {
    const accepted = new Set(guesses)
    expect(answers.filter((word) => !accepted.has(word))).toEqual([])
  })

  test.each([
    ['answers', answers],
    ['guesses', guesses],
  ])('has %s of one shape, each once', (_, words) => {
    expect(words.filter((word) => !SHAPES[list](word))).toEqual([])
    expect(new Set(words.map(keyOf)).size).toBe(words.length)
  })
})

describe('the definitions', () => {
  const lines = linesOf('en/definitions.tsv')

  test('cover exactly the English answers', () => {
    expect(lines.map((line) => line.split('\t')[0])).toEqual(linesOf('en/answers.txt').sort())
  })

  test('each have a part of speech and a short text', () => {
    const form = /^[a-z]{5}\t(noun|verb|adjective|adverb|other)\t[^\t]{3,100}$/
    expect(lines.filter((line) => !form.test(line))).toEqual([])
  })
})
