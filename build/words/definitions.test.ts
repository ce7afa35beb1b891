import { describe, expect, test } from 'vitest'
import { definitions } from './definitions'
import type { PartOfSpeech, Sense } from './wordnet'

const sense = (part: PartOfSpeech, gloss = 'a gloss', tagged = 0): Sense => ({
  part,
  rank: 1,
  tagged,
  gloss,
  offensive: false,
})
const noun = sense('noun', 'a bird (often large); a wader; "it flew"', 1)
const verb = sense('verb', 'stretch: "crane your neck"', 5)

function dictionary(senses: Record<string, Sense[]>) {
  return {
    senses: new Map(Object.entries(senses)),
    irregularVerbs: new Map([['began', 'begin']]),
    irregularPlurals: new Map([['geese', 'goose']]),
  }
}

describe('definitions', () => {
  test.each([
    [[noun], 'crane\tnoun\ta bird'],
    [[noun, verb], 'crane\tverb\tstretch'],
    [[{ ...noun, rank: 2, gloss: 'a hoist' }, noun], 'crane\tnoun\ta bird'],
  ])('shortens the main sense (%#)', (crane, line) => {
    expect(definitions(['crane'], dictionary({ crane }), [])).toEqual([line])
  })

  test('prefers an override', () => {
    const overrides = [['crane', 'noun', 'a hoist']]
    expect(definitions(['crane'], dictionary({ crane: [verb] }), overrides)).toEqual(['crane\tnoun\ta hoist'])
  })

  test.each([
    ['hoped', 'verb\tpast tense of hope'],
    ['hopped', 'verb\tpast tense of hop'],
    ['hoping', 'verb\tpresent participle of hope'],
    ['singing', 'verb\tpresent participle of sing'],
    ['singed', 'verb\tpast tense of singe'],
    ['began', 'verb\ta past form of begin'],
    ['geese', 'noun\tplural of goose'],
    ['busier', 'adjective\tcomparative of busy'],
    ['busiest', 'adjective\tsuperlative of busy'],
    ['seed', 'noun\ta bird'],
  ])('leads from %s to its base, if it has one', (word, text) => {
    const verbs = { hope: [verb], hop: [verb], sing: [verb], singe: [verb], see: [verb] }
    const senses = { ...verbs, singing: [noun], seed: [noun], busy: [sense('adjective')] }
    expect(definitions([word], dictionary(senses), [])).toEqual([`${word}\t${text}`])
  })

  test('names the words whose sense is long, offensive or missing, or whose part of speech is unknown', () => {
    const senses = { crane: [sense('noun', 'long '.repeat(30))], heron: [{ ...noun, offensive: true }] }
    const make = () =>
      definitions(['about', 'crane', 'heron', 'their'], dictionary(senses), [['about', 'other', 'roughly']])
    expect(make).toThrow('about crane heron their')
  })
})
