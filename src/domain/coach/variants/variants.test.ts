import { describe, expect, test } from 'vitest'
import { MESSAGES } from '../../../messages'
import { remarksOn } from '../../../messages/verdicts'
import {
  bundledStock,
  cluesAgainst,
  positionAfter,
  settingOf,
  valueOf,
  wordRules,
} from '../../../testing/coach'
import { boardPositions, candidatesOf, coachGuesses, coachsLine, hint, review, topGuesses } from '..'
import { turnsToWin } from '../../clues/boards'
import { hidingAfter } from '../../clues/dodge'
import { brokenClue } from '../../clues/strictness'
import { clueFor } from '../../games'

const said = (turn) =>
  Object.values(remarksOn(MESSAGES.en, turn, undefined))
    .join(' ')
    .trim()

describe('on several boards', () => {
  const [two, four] = ([2, 4] as const).map((boards) => settingOf({ ...wordRules('en'), boards }))
  const SECRET = 'crony,spill,hatch,woken'

  test('each board has its own candidates, and a solved one none', () => {
    const position = positionAfter(four, SECRET, ['slate', 'crony'])
    const counts = boardPositions(position).map((board) => board && candidatesOf(board).count)
    const alone = (secret) =>
      candidatesOf(positionAfter(settingOf(wordRules('en')), secret, ['slate', 'crony'])).count
    expect(counts).toEqual([null, ...['spill', 'hatch', 'woken'].map(alone)])
    expect(valueOf(hint(position)).remaining).toBe(counts.reduce((sum, count) => sum + count))
  })

  test('a loss turns on the guess that threw it away, and nothing after that is a slip', () => {
    const { clues } = positionAfter(
      four,
      SECRET,
      'slate round picky spill vigor thumb fjord crony hatch'.split(' '),
    )
    const { turns, turningPoint } = review(four, clues)
    expect([turns[turningPoint!].guess, turns[8].verdict, turns[8].skill]).toEqual(['fjord', 'best', null])
  })

  test("the coach's line wins in time, and its review finds every guess best", () => {
    const { clues, guesses } = coachsLine({ ...four, clues: [] }, SECRET)
    expect([turnsToWin(clues), coachGuesses(four, SECRET), guesses! <= 9]).toEqual([guesses, guesses, true])
    const { turns, turningPoint } = review(four, clues)
    expect([turningPoint, new Set(turns.map(({ verdict }) => verdict))]).toEqual([null, new Set(['best'])])
    expect(turns.map(({ won }) => won).indexOf(true)).toBe(guesses! - 1)
    expect(coachGuesses(two, 'crony,zorby')).toBeNull()
  })

  test("a board's only word is advised, and named when it was passed over", () => {
    const position = positionAfter(two, 'crony,hatch', ['irony'])
    expect([valueOf(hint(position)).guess, topGuesses(position)[0].guess]).toEqual(['crony', 'crony'])
    const [, turn] = review(two, cluesAgainst(two, 'crony,hatch', ['irony', 'fuzzy'])).turns
    expect(turn).toMatchObject({ better: { guess: 'crony' }, exact: false })
    expect(said(turn)).toMatch(/Board 1 had only CRONY left.*This is an estimate\.$/)
  })

  test('a guess is judged by what it does for all of them', () => {
    const verdictOn = (guess) => review(four, cluesAgainst(four, SECRET, ['slate', guess])).turns[1]
    expect(verdictOn('rhino').better).toBeUndefined()
    expect(verdictOn('mummy').lessons).toMatchObject([{ code: 'weakOnBoard' }, {}])
    expect(verdictOn('slate').verdict).toBe('blunder')
  })

  test('a game with more boards open than guesses is known to be lost, and is still reviewed', () => {
    const guesses = 'fuzzy mummy queue puppy jazzy vivid geese kayak crony'.split(' ')
    const { turns } = review(four, cluesAgainst(four, SECRET, guesses))
    expect(turns.slice(6).map(({ risk, bestRisk }) => [risk, bestRisk])).toEqual(Array(3).fill([1, 1]))
    expect(turns.map(({ skill }) => skill === null)).toEqual(guesses.map((_, turn) => turn >= 6))
    expect(turns.every(({ expected }) => Number.isFinite(expected))).toBe(true)
  })
})

describe.each(['normal', 'hard'] as const)('against a secret that dodges, in %s mode', (strictness) => {
  const setting = settingOf({ ...wordRules('ko', strictness), dodge: true })
  const { answers } = bundledStock(setting.rules)

  function dodging(guesses: string[]) {
    const lefts = guesses.map((_, at) => guesses.slice(0, at + 1).reduce(hidingAfter, [...answers]))
    return { lefts, clues: guesses.map((guess, at) => clueFor(setting.rules, lefts[at][0], guess)) }
  }

  test("the coach's shortest win is legal, and wins in a real game", () => {
    const { clues, guesses } = coachsLine({ ...setting, clues: [] }, '')
    expect(dodging(clues.map(({ guess }) => guess)).clues).toEqual(clues)
    expect([turnsToWin(clues), guesses! <= 5]).toEqual([guesses, true])
    expect(clues.filter(({ guess }, at) => brokenClue(strictness, clues.slice(0, at), guess))).toEqual([])
    expect(review(setting, clues).turningPoint).toBeNull()
  })

  test('a review counts the words left to hide among, has no luck, and names a wasted guess', () => {
    const { lefts, clues } = dodging(['한국', '한국'])
    const { turns } = review(setting, clues)
    expect(turns).toMatchObject(lefts.map(({ length }) => ({ after: length, forced: true })))
    expect(said(turns[1])).toMatch(new RegExp(`^It left ${lefts[1].length} candidates to hide among, where`))
  })
})

test('against a secret that dodges, a word that fits but is no answer is no slip', () => {
  const setting = settingOf({ ...wordRules('en'), dodge: true })
  const verdictOn = (guess) =>
    review(setting, positionAfter(setting, 'hatch', ['clomb', 'wimpy', 'latch', guess]).clues).turns[3]
      .verdict
  expect(['natch', 'slate'].map(verdictOn)).toEqual(['good', 'blunder'])
})
