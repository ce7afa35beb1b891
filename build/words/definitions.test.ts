import { describe, expect, test } from 'vitest'
import { definitions } from './definitions'
import type { Sense } from './wordnet'

const noun: Sense = { part: 'noun', rank: 1, tagged: 1, gloss: 'a bird (often large); a wader; "it flew"' }
const verb: Sense = { part: 'verb', rank: 1, tagged: 5, gloss: 'stretch: "crane your neck"' }

describe('definitions', () => {
  test.each([
    [[noun], 'crane\tnoun\ta bird'],
    [[noun, verb], 'crane\tverb\tstretch'],
    [[{ ...noun, rank: 2, gloss: 'a hoist' }, noun], 'crane\tnoun\ta bird'],
  ])('shortens the main sense (%#)', (senses, line) => {
    expect(definitions(['crane'], new Map([['crane', senses]]), [])).toEqual([line])
  })

  test('prefers an override', () => {
    const overrides = [['crane', 'noun', 'a hoist']]
    expect(definitions(['crane'], new Map([['crane', [verb]]]), overrides)).toEqual(['crane\tnoun\ta hoist'])
  })

  test('names the words that need an override', () => {
    const senses = new Map([['crane', [{ ...noun, gloss: 'long '.repeat(30) }]]])
    expect(() => definitions(['crane', 'their'], senses, [])).toThrow('crane their')
  })
})
