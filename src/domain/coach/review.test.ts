import { describe, expect, test } from 'vitest'
import { numbersOf } from '../games/baseball/numbers'
import { clueFor } from '../games'
import { type Rules } from '../games'
import { CLASSIC } from '../games/baseball/rules'
import { advise } from './advice'
import { review } from './review'

const effort = { now: () => 0, budgetMs: 1500 }
const classic = { rules: CLASSIC }
const rules: Rules = { game: 'word', list: 'own', strictness: 'normal' }
const TRAP = ['light', 'might', 'night', 'right', 'sight', 'wight']

function listOf(secrets: string[], advisable = secrets) {
  return { rules, pool: { secrets, advisable } }
}

describe('skill', () => {
  test('is the same for all 504 openings', () => {
    for (const opening of numbersOf(CLASSIC))
      expect(review(classic, '123', [opening], effort).guesses[0]).toMatchObject({
        cost: 0,
        skill: 100,
        exact: true,
      })
  })

  test('does not depend on the secret', () => {
    const [lucky, unlucky] = ['456', '789'].map(
      (secret) => review(classic, secret, ['123', '145'], effort).guesses[1],
    )
    expect(lucky.skill).toBeLessThan(100)
    expect(unlucky).toMatchObject({ cost: lucky.cost, skill: lucky.skill, best: lucky.best })
  })

  test('follows the difference in expected guesses', () => {
    const position = { ...classic, clues: [clueFor(CLASSIC, '415', '123')] }
    const [best, tried] = [undefined, '214'].map((guess) => advise(position, effort, guess))
    const cost = best.ok && tried.ok ? tried.value.expected - best.value.expected : NaN
    const reviewed = review(classic, '415', ['123', '214'], effort).guesses[1]
    expect(reviewed).toMatchObject({
      before: 180,
      cost: expect.closeTo(cost, 9),
      skill: Math.round(100 * (1 - cost)),
    })
  })

  test('is full for a better guess from outside the answers', () => {
    const [first] = review(listOf(TRAP), 'wight', ['merls'], effort).guesses
    expect(first).toMatchObject({ cost: 0, skill: 100, lesson: { code: 'beatCoach' } })
    expect(TRAP).toContain(first.best)
  })

  test('counts the risk of losing', () => {
    const guesses = ['zzzzz', 'zzzzz', 'zzzzz', 'zzzzz', 'zzzzz', 'merls']
    expect(review(listOf(['light', 'might']), 'light', guesses, effort).guesses[5]).toMatchObject({
      cost: 0.5,
      skill: 0,
    })
  })

  test("is full throughout the coach's own play", () => {
    const guesses = review(classic, '713', [], effort).coachsPlay.map(({ guess }) => guess)
    const again = review(classic, '713', guesses, effort)
    expect(again).toMatchObject({
      skill: 100,
      exact: true,
      coachsPlay: guesses.map((guess) => clueFor(CLASSIC, '713', guess)),
    })
    expect(guesses.at(-1)).toBe('713')
  })
})

describe('luck', () => {
  test.each([
    ['123', 100, 1],
    ['124', 97, 18],
    ['415', 18, 180],
  ])('of 123 against %s is %i, with %i left', (secret, luck, after) => {
    expect(review(classic, secret, ['123'], effort).guesses[0]).toMatchObject({ before: 504, after, luck })
  })

  test('is even where only one thing could happen', () => {
    expect(review(listOf(['solo']), 'solo', ['solo'], effort)).toMatchObject({ skill: 100, luck: 50 })
  })
})

describe('the lesson of the last guess', () => {
  const probed = listOf(TRAP, [...TRAP, 'merls'])
  const spread = listOf(['abcd', 'abdc', 'bacd', 'cbad', 'abce', 'efgh'])
  test.each([
    [classic, '456', ['123', '456'], { code: 'luckyGuess', odds: 120 }],
    [classic, '456', ['123', '321'], { code: 'learnedNothing' }],
    [classic, '456', ['123', '124'], { code: 'ignoredClue', turn: 1 }],
    [classic, '231', ['123', '312', '456'], { code: 'missedCertainWin' }],
    [classic, '231', ['123', '245'], { code: 'candidateWasBetter', guess: '231' }],
    [probed, 'wight', ['light'], { code: 'probeWasBetter', guess: 'merls' }],
    [
      probed,
      'wight',
      ['fuzzy', 'fully'],
      { code: 'ignoredClue', turn: 1, broken: { code: 'tooManyCopies', letter: 'f', count: 0 } },
    ],
    [
      spread,
      'abcd',
      ['efgh'],
      { code: 'betterSplit', guess: expect.any(String), worstCase: 1, playersWorstCase: 4 },
    ],
    [classic, '456', ['123'], undefined],
  ])('%#', (game, secret, guesses, lesson) => {
    expect(review(game, secret, guesses, effort).guesses.at(-1)?.lesson).toEqual(lesson)
  })
})

describe('a review', () => {
  test('advises answers until none fits, when the secret is not one', () => {
    const { guesses, coachsPlay } = review(listOf(TRAP, ['light', 'might']), 'wight', ['night'], effort)
    expect(guesses[0].before).toBe(6)
    expect(
      coachsPlay
        .slice(0, 2)
        .map(({ guess }) => guess)
        .sort(),
    ).toEqual(['light', 'might'])
    expect(coachsPlay.at(-1)?.guess).toBe('wight')
  })

  test.each([listOf(TRAP), listOf(['solo']), { rules }])('outlives its list: %#', (game) => {
    const { guesses, coachsPlay } = review(game, 'crane', ['slate', 'crane'], effort)
    expect(guesses.at(-1)).toMatchObject({ after: 1, skill: 100 })
    expect(coachsPlay.at(-1)?.guess).toBe('crane')
  })

  test('of five digits is an estimate, and its progress only rises', () => {
    const done: number[] = []
    const hurried = { now: () => 0, budgetMs: 20, onProgress: (share: number) => done.push(share) }
    const result = review(
      { rules: { ...CLASSIC, digits: 5, zero: true } },
      '90817',
      ['01234', '01235', '90817'],
      hurried,
    )
    expect(result.exact).toBe(false)
    expect(result.guesses[1].cost).toBeGreaterThan(0.05)
    expect(result.coachsPlay.at(-1)?.guess).toBe('90817')
    expect(done).toEqual(done.filter((share) => share <= 1).sort())
  })
})
