import { describe, expect, test } from 'vitest'
import { casualPlayer, playThrough } from '../../../../build/coach/play'
import { MESSAGES } from '../../../messages'
import { remarksOn } from '../../../messages/verdicts'
import { settingOf } from '../../../testing/coach'
import { duelGuess, judge, review, type Setting } from '..'
import { notation, type Clue } from '../../clues/marks'
import { clueFor, fits } from '../../games'
import { BEGINNER, type BaseballRules } from '../../games/baseball/rules'
import { cluesOf } from '../../play/play'
import { scramble } from '../../scramble'
import type { Lesson } from '../types'

const PEGS: BaseballRules = { ...BEGINNER, digits: 4, repeats: true }

/** Whether what the lesson says about `guess` is so, by trying every secret. */
function isTrue(lesson: Lesson, { rules, pool }: Setting, clues: Clue[], guess: string): boolean {
  const fitting = (some: Clue[]) => pool.secrets.filter((secret) => fits(rules, secret, some))
  const [left, after] = [fitting(clues), (rows: number[]) => fitting(rows.map((row) => clues[row - 1]))]
  const sizes = (word: string, secrets = left) => {
    const answers = secrets.map((secret) => notation(clueFor(rules, secret, word).feedback))
    return [...new Set(answers)].map((answer) => answers.filter((other) => other === answer).length)
  }
  if ('among' in lesson && lesson.among !== left.length) return false
  switch (lesson.code) {
    case 'countKnown':
      return after(lesson.rows).every(
        (secret) => lesson.tiles.filter((tile) => secret.includes(tile)).length === lesson.count,
      )
    case 'reusedAbsentTile':
      return guess.includes(lesson.tile) && !after([lesson.row]).join().includes(lesson.tile)
    case 'ignoredClue':
      return !after([lesson.row]).includes(guess)
    case 'rareTile':
      return left.filter((secret) => secret.includes(lesson.tile)).length === lesson.having
    case 'leftTogether':
      return lesson.words.every((word) => left.includes(word)) && sizes(guess, lesson.words).length === 1
    case 'crowded':
      return Math.max(...sizes(guess)) === lesson.largest
    case 'toldApart':
      return (
        sizes(lesson.guess).length === lesson.groups &&
        Math.max(...sizes(lesson.guess)) === lesson.largest &&
        (lesson.fewerGroups ?? sizes(guess).length) === sizes(guess).length
      )
    case 'learnedNothing':
      return sizes(guess).length === 1
    case 'missedCertainWin':
      return left.join() === lesson.guess
    case 'candidateWasBetter':
      return left.includes(lesson.guess) && !left.includes(guess)
    case 'anyOpening':
      return new Set(pool.secrets.map((opening) => sizes(opening).sort().join())).size === 1
    default:
      return ['idea', 'luckyGuess', 'beatCoach'].includes(lesson.code)
  }
}

describe.each<[string, BaseballRules]>([
  ['three of 1–6', BEGINNER],
  ['three of 1–6 with repeats', { ...BEGINNER, repeats: true }],
  ['four of 1–6 with repeats', PEGS],
])('%s', (_, rules) => {
  test('every lesson of a careless player’s games is true, and worded in both languages', () => {
    let seed = 0
    const [setting, chance] = [settingOf(rules), (below: number) => scramble(++seed) % below]
    const codes = Array.from({ length: 15 }).flatMap(() => {
      const secret = setting.pool.secrets[chance(setting.pool.secrets.length)]
      const clues = cluesOf(playThrough(rules, secret, casualPlayer(setting, chance, 2)))
      return review(setting, clues).turns.flatMap((turn, at) => {
        const untrue = turn.lessons.filter((one) => !isTrue(one, setting, clues.slice(0, at), turn.guess))
        expect(untrue).toEqual([])
        for (const messages of Object.values(MESSAGES))
          expect(Object.values(remarksOn(messages, turn, undefined)).join()).not.toMatch(
            /undefined|NaN|letter|글자/,
          )
        return turn.lessons.map(({ code }) => code)
      })
    })
    expect(codes).toEqual(expect.arrayContaining(['toldApart', 'ignoredClue', 'missedCertainWin']))
  })
})

test('with repeats an opening is judged by its kind, whatever its digits and places', () => {
  const judged = (guess: string) => judge({ ...settingOf(PEGS), clues: [] }, guess)
  expect(judged('5245')).toMatchObject({ verdict: 'best', expected: 5625 / 1296, exact: true })
  expect(judged('6336').expected).toBe(judged('1122').expected)
  expect(judged('4444')).toMatchObject({
    verdict: 'mistake',
    lessons: [{ code: 'crowded', largest: 5 ** 4, among: 6 ** 4 }, { code: 'toldApart' }],
  })
})

test('the ace of a duel varies its opening, but only within the best kind', () => {
  const start = { ...settingOf(PEGS), clues: [] }
  const openings = [0, 300, 700, 1295].map((draw) => duelGuess(start, 'ace', () => draw))
  expect(openings.map((opening) => new Set(opening).size)).toEqual([3, 3, 3, 3])
  expect(new Set(openings).size).toBeGreaterThan(2)
})

test('a crowd is counted among any number of candidates', () => {
  const { lessons } = judge({ ...settingOf({ ...PEGS, digits: 5, zero: true }), clues: [] }, '11111')
  expect(lessons[0]).toEqual({ code: 'crowded', largest: 6 ** 5, among: 7 ** 5 })
})
