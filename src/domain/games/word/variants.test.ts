import { createHash } from 'node:crypto'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { bundledStock, valueOf, wordRules } from '../../../testing/coach'
import { NOON } from '../../../testing/plays'
import { limitOf, seriesOf, type Rules } from '..'
import { boardsOf, secretsIn } from '../../clues/boards'
import { hidingAfter } from '../../clues/dodge'
import { notation, score } from '../../clues/marks'
import { BUNDLED_LISTS } from '../../lists/bundled'
import { wordStock } from '../../lists/word-list'
import { hasMovesOf } from '../../play/merge'
import { ANY_WORD, guess } from '../../play/moves'
import { cluesOf, newPlay, outcomeOf } from '../../play/play'
import { readRecord, toRecord } from '../../play/record'
import { codeFor, readCode } from '../../sharing/challenge-code'

const [TWO, FOUR, DODGE] = [{ boards: 2 }, { boards: 4 }, { dodge: true }].map(
  (variant) => ({ ...wordRules('en'), ...variant }) as Rules,
)

function played(rules: Rules, secret: string, guesses: string, vocabulary = ANY_WORD) {
  const start = newPlay('id', { rules, secret, mode: 'practice' })
  return guesses.split(' ').reduce((play, text) => valueOf(guess(play, text, vocabulary, NOON)), start)
}

test('each variant is a series of its own, with its limit', () => {
  expect([wordRules('en'), TWO, FOUR, DODGE].map((rules) => [seriesOf(rules), limitOf(rules)])).toEqual([
    ['word:en', 6],
    ['word-x2:en', 7],
    ['word-x4:en', 9],
    ['word-dodge:en', null],
  ])
})

describe('several boards', () => {
  test('share every guess, and a solved one takes no more rows', () => {
    const play = played(TWO, 'crane,spill', 'label crane hello')
    expect(boardsOf(cluesOf(play)).map((board) => board.map(({ feedback }) => notation(feedback)))).toEqual([
      ['-Y-Y-', 'GGGGG'],
      ['Y---G', '-----', '--YG-'],
    ])
    expect([outcomeOf(play), outcomeOf(played(TWO, 'crane,spill', 'spill label crane'))]).toEqual([
      undefined,
      'won',
    ])
  })

  test('are lost with one open after the last guess, and know no hard mode', () => {
    expect(
      outcomeOf(played({ ...TWO, strictness: 'strict' }, 'crane,spill', `crane${' fuzzy'.repeat(6)}`)),
    ).toBe('lost')
  })

  test.each([
    ['crane', 'badSecret'],
    ['crane,crane', 'badSecret'],
    ['crane,spil', 'badSecret'],
  ])('are not read from a file with the secret %s', (secret, code) => {
    expect(readRecord({ ...toRecord(played(TWO, 'crane,spill', 'label')), secret })).toMatchObject({
      refusal: { code },
    })
  })

  test('are not read from a file that goes on after the win', () => {
    const record = toRecord(played(TWO, 'crane,spill', 'spill crane'))
    expect(readRecord(record).ok).toBe(true)
    expect(readRecord({ ...record, guesses: [...record.guesses, 'label'] })).toMatchObject({
      refusal: { code: 'guessAfterWin' },
    })
  })

  test.each([
    { rules: FOUR, secret: 'crane,spill,hatch,woken' },
    { rules: { ...wordRules('ko'), boards: 4 }, secret: '한글,계단,해적,도토리' },
    {
      rules: { ...wordRules('00000000-0000-4000-8000-000000000000'), boards: 2 },
      secret: 'eleve,ecole',
      writing: { language: 'fr', ignoreAccents: true, spelling: 'élève,école', moreKeys: '' },
    },
  ])('travel in a challenge code: $secret', (challenge) => {
    expect(valueOf(readCode(valueOf(codeFor(challenge))))).toEqual(challenge)
  })

  const FROZEN = {
    en: '026a44a12e585613',
    en4: '6f3482eeb5caa43b',
    en6: 'be49e088cf2273fc',
    en7: '13a39d3570733547',
    ko: '6a614a8fe7c6d91c',
  }

  test.each(BUNDLED_LISTS)('have a frozen daily on %s, which keeps 60 days from the single one', (list) => {
    const { answers, dailies } = bundledStock({ ...wordRules(list), boards: 4 })
    const indices = new Map(answers.map((word, index) => [word, index]))
    const days = dailies!.map((secret) => secretsIn(secret).map((word) => indices.get(word)!))
    const gaps = days.flatMap((words, day) => words.map((index) => Math.abs(index - day)))
    expect([days.length, days.filter((words) => new Set(words).size !== 4)]).toEqual([answers.length, []])
    expect(gaps.filter((gap) => Math.min(gap, answers.length - gap) <= 60)).toEqual([])
    expect(createHash('sha256').update(days.join(' ')).digest('hex').slice(0, 16)).toBe(FROZEN[list])
    expect(bundledStock({ ...wordRules(list), boards: 2 }).dailies).toBeNull()
  })
})

describe('a secret that dodges', () => {
  const answers = ['batch', 'catch', 'hatch', 'crane']
  const list = wordStock({ answers, accepted: answers })

  test('gives the marks that leave the most answers, whichever secret it was dealt', () => {
    for (const dealt of answers) {
      const play = played(DODGE, dealt, 'catch batch hatch', list)
      expect(cluesOf(play).map(({ feedback }) => notation(feedback))).toEqual(['-GGGG', '-GGGG', 'GGGGG'])
      expect([outcomeOf(play), valueOf(readRecord(toRecord(play))).secret]).toEqual(['won', 'hatch'])
    }
  })

  test('takes of equal groups the fewest greens, the fewest yellows, and then the dullest marks from the left', () => {
    const word = fc
      .array(fc.constantFrom(...'abc'), { minLength: 4, maxLength: 4 })
      .map((tiles) => tiles.join(''))
    const property = fc.property(
      fc.uniqueArray(word, { minLength: 1, maxLength: 6 }),
      word,
      (words, guess) => {
        const marksOf = (secret: string) => score(secret, guess).join('')
        const keyOf = (marks: string) => {
          const counts = [
            9 - words.filter((other) => marksOf(other) === marks).length,
            ...[...'GY'].map((mark) => marks.split(mark).length),
          ]
          return counts.join('') + marks.replaceAll('-', 'a').replaceAll('Y', 'b').replaceAll('G', 'c')
        }
        const [best] = words.map(marksOf).sort((a, b) => (keyOf(a) < keyOf(b) ? -1 : 1))
        expect(hidingAfter(words, guess)).toEqual(words.filter((other) => marksOf(other) === best))
      },
    )
    fc.assert(property)
  })

  test('stays put without its list, and is the same play when it goes on elsewhere', () => {
    const begun = played(DODGE, 'crane', 'catch', list)
    expect(outcomeOf(valueOf(guess(begun, begun.secret, ANY_WORD, NOON)))).toBe('won')
    const further = valueOf(guess(begun, begun.secret, list, NOON))
    expect([further.secret === begun.secret, hasMovesOf(further, begun)]).toEqual([false, true])
  })

  test('has no code and no daily', () => {
    expect([codeFor({ rules: DODGE, secret: 'crane' }).ok, bundledStock(DODGE).dailies]).toEqual([
      false,
      null,
    ])
  })
})
