import { describe, expect, test } from 'vitest'
import {
  cluesAgainst,
  everyRow,
  listOf,
  positionAfter,
  settingOf,
  valueOf,
  wordRules,
} from '../../../testing/coach'
import { CLASSIC } from '../../games/baseball/rules'
import { advise, hint } from '../advice'
import type { Setting } from '../types'
import { judge } from './judgement'
import { review, reviewStamp } from './review'
import { topGuesses } from './top-guesses'

const classic = settingOf(CLASSIC)
const TRAP = ['light', 'might', 'night', 'right', 'sight', 'wight']
const wasted = (turns: number) => Array<string>(turns).fill('zzzzz')

function reviewed(setting: Setting, secret: string, guesses: string[]) {
  return review(setting, cluesAgainst(setting, secret, guesses))
}

function lastTurn(setting: Setting, secret: string, guesses: string[]) {
  return reviewed(setting, secret, guesses).turns.at(-1)!
}

describe('a verdict', () => {
  test('is best beside the coach, and otherwise follows par', () => {
    const position = positionAfter(classic, '415', ['123'])
    const verdicts = ['245', '456', '214', '124', '123'].map((guess) => {
      const extra = valueOf(advise(position, guess)).expected - valueOf(advise(position)).expected
      expect(judge(position, guess).extraGuesses).toBeCloseTo(extra, 9)
      return judge(position, guess).verdict
    })
    expect(verdicts).toEqual(['best', 'good', 'inaccuracy', 'mistake', 'blunder'])
  })

  test('is the same under any labels', () => {
    const relabel = (number: string) =>
      [...number]
        .map((digit) => '975318642'[Number(digit) - 1])
        .reverse()
        .join('')
    for (const guesses of [
      ['123', '145', '627', '817'],
      ['123', '234', '546', '789'],
    ]) {
      const [one, other] = [(number) => number, relabel].map((label) =>
        reviewed(classic, label('917'), guesses.map(label)).turns.map(({ verdict, skill, great }) => [
          verdict,
          skill,
          great,
        ]),
      )
      expect(other).toEqual(one)
    }
  })

  test("is best for a better guess than the coach's", () => {
    const turn = lastTurn(listOf(TRAP), 'wight', ['fight', 'merls'])
    expect(turn).toMatchObject({
      verdict: 'best',
      extraGuesses: 0,
      skill: 100,
      great: true,
      lessons: [{ code: 'beatCoach' }, { code: 'escapedTrap' }, { code: 'toldApart' }],
    })
    expect(TRAP).toContain(turn.best)
  })

  test('on the last turn asks only whether the guess could win', () => {
    const position = positionAfter(listOf([...TRAP, 'merls', 'brown']), 'light', wasted(5))
    for (const guess of position.pool.secrets)
      expect(judge(position, guess)).toMatchObject({ skill: 100, risk: 7 / 8 })
    expect(judge(position, 'fuzzy')).toMatchObject({ verdict: 'blunder', skill: 0, risk: 1, bestRisk: 7 / 8 })
  })

  test('takes a guess that fits for a candidate, although the coach lacks it', () => {
    const turn = lastTurn(listOf(['light', 'crane'], { rare: ['dight'] }), 'light', ['fight', 'dight'])
    expect(turn).toMatchObject({
      before: 1,
      after: 1,
      fits: true,
      verdict: 'best',
      expected: 1.5,
      best: 'light',
    })
  })

  test('blames nobody for not knowing a rare word', () => {
    const { turns, skill } = reviewed(listOf(['light', 'crane'], { rare: ['dight'] }), 'dight', [
      'light',
      'crane',
      'dight',
    ])
    expect(turns[1]).toMatchObject({
      rareBefore: true,
      best: null,
      skill: null,
      lessons: [{ code: 'onlyRareWords' }],
    })
    expect(turns[2]).toMatchObject({ verdict: 'best', skill: 100, won: true })
    expect(skill).toBe(100)
  })

  test('grades an opening where a tile may repeat, as those openings differ', () => {
    const rows = everyRow('1234', 3)
    const start = { rules: CLASSIC, pool: { secrets: rows, advisable: rows }, clues: [] }
    expect(judge(start, valueOf(hint(start)).guess!).skill).toBe(100)
    expect(judge(start, '111').skill).toBeLessThan(80)
  })

  test('is an estimate at five digits', () => {
    const turn = lastTurn(settingOf({ ...CLASSIC, digits: 5, zero: true }), '90817', ['01234', '01235'])
    expect(turn.exact).toBe(false)
    expect(turn.extraGuesses).toBeGreaterThan(0.05)
  })
})

describe('luck', () => {
  test.each([
    ['123', 100, 1],
    ['124', 97, 18],
    ['415', 18, 180],
  ])('of 123 against %s is %i, with %i left', (secret, luck, after) => {
    expect(lastTurn(classic, secret, ['123'])).toMatchObject({ before: 504, after, luck })
  })

  test('leaves out a forced move', () => {
    const { turns, luck } = reviewed(classic, '231', ['123', '312', '231'])
    expect(turns.map(({ forced }) => forced)).toEqual([false, false, true])
    expect(luck).toBe((turns[0].luck + turns[1].luck) / 2)
  })

  test('is none when the secret turns out to be rare', () => {
    expect(lastTurn(listOf(['light', 'crane'], { rare: ['dight'] }), 'dight', ['light'])).toMatchObject({
      luck: 0,
      rareAfter: true,
    })
  })
})

describe('the lessons of the last guess', () => {
  const probed = listOf(TRAP, { probes: ['merls'] })
  const english = settingOf(wordRules('en'))
  const codes = (...names: string[]) => names.map((code) => ({ code }))
  test.each([
    [classic, '456', '123', codes('anyOpening')],
    [classic, '456', '123 456', [{ code: 'luckyGuess', odds: 120 }]],
    [
      classic,
      '456',
      '123 321',
      [
        { code: 'countKnown', count: 0, rows: [1] },
        { code: 'toldApart', among: 120 },
      ],
    ],
    [classic, '456', '123 124', [{ code: 'reusedAbsentTile', tile: '1', row: 1 }, { code: 'toldApart' }]],
    [
      classic,
      '231',
      '123 312 456',
      [
        { code: 'ignoredClue', row: 1 },
        { code: 'missedCertainWin', guess: '231' },
      ],
    ],
    [
      classic,
      '231',
      '123 245',
      [
        { code: 'ignoredClue', row: 1 },
        { code: 'candidateWasBetter', among: 2 },
      ],
    ],
    [classic, '456', '123 789', []],
    [probed, 'wight', 'fight light', [{ code: 'idea', guess: 'merls' }]],
    [
      probed,
      'wight',
      `${wasted(4).join(' ')} wight`,
      [
        { code: 'riskedLoss', among: 6, turns: 2 },
        { code: 'toldApart', guess: 'merls', largest: 2 },
        { code: 'luckyGuess' },
      ],
    ],
    [
      english,
      'crane',
      'fuzzy',
      [
        { code: 'doubledTile', tile: 'z' },
        { code: 'worthTesting', among: 3089 },
      ],
    ],
    [
      english,
      'crane',
      'fuzzy mummy',
      [{ code: 'reusedAbsentTile', tile: 'u', row: 1 }, { code: 'worthTesting' }],
    ],
    [english, 'angry', 'crane crane', codes('learnedNothing', 'worthTesting')],
    [english, 'hutch', 'slate pouch dutch', [{ code: 'likelierWord', guess: 'hutch' }]],
    [english, 'butch', 'slate pouch dutch hutch butch', codes('foundRareWord')],
  ])('%#', (setting, secret, guesses, lessons) => {
    expect(lastTurn(setting, secret, guesses.split(' ')).lessons).toMatchObject(lessons)
  })
})

describe('a review', () => {
  test('turns on the costliest slip, or in a lost game on the greatest risk', () => {
    const setting = listOf(['light', 'might', 'night'], { probes: ['lemon'] })
    const guesses = [...wasted(4), 'light', 'might']
    expect(reviewed(setting, 'light', ['light']).turningPoint).toBeNull()
    // The first ZZZZZ fits the clues so far, so it might have won.
    expect(reviewed(setting, 'might', guesses).turningPoint).toBe(1)
    expect(reviewed(setting, 'night', guesses).turningPoint).toBe(4)
  })

  test("goes on when the secret has left the game's list", () => {
    const { turns } = reviewed(listOf(TRAP), 'crane', ['slate', 'brine', 'crane'])
    expect(turns.map(({ before, skill }) => [before, skill]).slice(1)).toEqual([
      [0, null],
      [0, 100],
    ])
  })

  test('has a stamp that changes with the familiar words', () => {
    const stamps = [TRAP, [...TRAP], [...TRAP.slice(1), 'fight']].map((words) => reviewStamp(listOf(words)))
    expect(stamps.map((stamp) => stamp === stamps[0])).toEqual([true, true, false])
  })
})

describe('the top guesses', () => {
  test.each([
    [settingOf(wordRules('en')), 'hatch', 'slate'],
    [settingOf(wordRules('en', 'hard')), 'hatch', 'slate'],
    [classic, '713', '123'],
  ])('begin with the hint, and have the figures that the judge has: %#', (setting, secret, opening) => {
    const position = positionAfter(setting, secret, [opening])
    const [top, { guess, expected }] = [topGuesses(position), valueOf(hint(position))]
    expect(new Set(top.map(({ guess }) => guess)).size).toBe(5)
    expect(top[0]).toMatchObject({ guess, expected })
    expect(judge(position, guess!).verdict).toBe('best')
    for (const row of top)
      expect(judge(position, row.guess)).toMatchObject({
        fits: row.fits,
        expected: expect.closeTo(row.expected, 1),
      })
  })

  test('hold no guess that tells nothing', () => {
    expect(topGuesses(positionAfter(classic, '231', ['123', '312'])).map(({ guess }) => guess)).toEqual([
      '231',
    ])
  })
})
