import { describe, expect, test } from 'vitest'
import { listOf, positionAfter, settingOf, valueOf } from '../../../testing/coach'
import { clueFor } from '../../games'
import { CLASSIC } from '../../games/baseball/rules'
import type { Setting } from '../types'
import { coachsLine, hint } from './hint'

const RARE = ['dight', 'hight']

function lineAgainst(setting: Setting, secret: string) {
  const feedbackFor = (guess: string) => clueFor(setting.rules, secret, guess).feedback
  return coachsLine({ ...setting, clues: [] }, feedbackFor).map(({ guess }) => guess)
}

describe('a hint', () => {
  test.each([
    ['crane', 'crate', 'trace'],
    ['trace', 'crane', 'crate'],
    ['crate', 'trace', 'crane'],
  ])('takes the likeliest of equally good words: %s', (...words) => {
    expect(valueOf(hint({ ...listOf(words), clues: [] })).guess).toBe(words[0])
  })

  test('takes the likeliest word on the last turn, whatever it would tell', () => {
    const position = positionAfter(listOf(['abcd', 'efgh', 'efgi', 'efij']), 'abcd', Array(5).fill('zzzz'))
    expect(valueOf(hint(position))).toMatchObject({ guess: 'abcd', risk: 0.75 })
  })

  test('tells rare words apart with a vetted one', () => {
    const position = positionAfter(listOf(['light', 'crane', 'dunes'], { rare: RARE }), 'dight', ['light'])
    expect(valueOf(hint(position))).toMatchObject({ remaining: 2, rare: true, guess: 'dunes', expected: 2 })
  })

  test.each([
    ['no vetted word tells them apart', listOf(['light', 'crane'], { rare: RARE }), ['light']],
    [
      'the rules forbid the vetted word',
      listOf(['light', 'dunes'], { rare: RARE, strictness: 'hard' }),
      ['light'],
    ],
    ['one is left', listOf(['light', 'dunes'], { rare: RARE }), ['light', 'dunes']],
    ['it is the last turn', listOf(['light', 'dunes'], { rare: RARE }), Array(5).fill('light')],
  ])('names nothing among rare words when %s', (_, setting, guesses) => {
    expect(valueOf(hint(positionAfter(setting, 'dight', guesses)))).toMatchObject({ rare: true, guess: null })
  })
})

test("the coach's line stops short of a rare secret", () => {
  const setting = listOf(['light', 'dunes'], { rare: RARE })
  expect(lineAgainst(setting, 'dight')).toEqual(['light', 'dunes'])
})

test("the opening's mean is what the coach's lines take", () => {
  const classic = settingOf(CLASSIC)
  const guesses = classic.pool.secrets.flatMap((secret) => lineAgainst(classic, secret))
  expect(guesses).toHaveLength(2337)
  expect(valueOf(hint({ ...classic, clues: [] }))).toMatchObject({
    expected: guesses.length / 504,
    exact: true,
  })
})
