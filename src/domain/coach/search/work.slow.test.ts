import { afterEach, describe, expect, test, vi } from 'vitest'
import { cluesAgainst, listOf, madeUpWords, settingOf, valueOf, wordRules } from '../../../testing/coach'
import { advise, hint, review } from '..'
import { BUNDLED_LISTS } from '../../lists/bundled'
import { scramble } from '../../scramble'
import * as fitting from '../drills/fitting'
import { generate, QUESTIONS } from '../drills/generate'
import { isSparse, situationOf } from '../position/situation'
import { nudgeOf } from '../reasons'
import * as reason from '../reasons/reason'
import { WORK_A_MS, WorkCounter } from './work'

afterEach(() => vi.restoreAllMocks())

const chinese = (size: number, characters = 3000) => madeUpWords(size, 4, characters, 0x4e00)

/** The work that the searches of `task` count, in milliseconds' worth. */
function workOf(task: () => unknown): number {
  const { spend } = WorkCounter.prototype
  let total = 0
  WorkCounter.prototype.spend = function (work) {
    total += work
    spend.call(this, work)
  }
  try {
    task()
  } finally {
    WorkCounter.prototype.spend = spend
  }
  return total / WORK_A_MS
}

describe.each([
  ['30 Chinese words', chinese(30)],
  ['300 Chinese words', chinese(300)],
  ['1,500 Chinese words', chinese(1500)],
  ['words of 100 letters', chinese(300, 100)],
  ['words that all begin alike', chinese(100).map((word) => `一${word.slice(1)}`)],
  ['Latin words among Chinese ones', [...chinese(60), ...madeUpWords(200, 4, 12)]],
])('on %s', (_, words) => {
  const setting = listOf(words)

  test('the command and a hint stop soon, and see that the game can be lost', () => {
    for (const [ask, most] of [
      [advise, 300],
      [hint, 100],
    ] as const)
      expect(
        workOf(() => expect(valueOf(ask({ ...setting, clues: [] })).risk).toBeGreaterThan(0.1)),
      ).toBeLessThan(most)
  })

  test('a review of six guesses takes less work than one hint may', () => {
    const clues = cluesAgainst(setting, words[0], words.slice(1, 7))
    expect(workOf(() => expect(review(setting, clues).turns).toHaveLength(6))).toBeLessThan(1000)
  })
})

test('a few sparse words still get a proof, and so does a list with many accents', () => {
  const accented = madeUpWords(150, 5, 12).map((word, at) =>
    at % 4 === 0 ? String.fromCodePoint(0xe0 + (at % 23)) + word.slice(1) : word,
  )
  for (const words of [chinese(8), accented])
    expect(valueOf(hint({ ...listOf(words), clues: [] })).exact).toBe(true)
  expect(isSparse(situationOf({ ...listOf(accented), clues: [] }))).toBe(false)
})

test.each(BUNDLED_LISTS)('not even a trap of %s counts as sparse, so its limits are whole', (list) => {
  const situation = situationOf({ ...settingOf(wordRules(list)), clues: [] })
  expect(isSparse({ ...situation, candidates: Int32Array.of(0) })).toBe(false)
})

test('a nudge looks at each character a few times, not at each pair of them', () => {
  const words = chinese(100)
  const { rules, pool } = listOf(words)
  const evidence = {
    rules,
    secrets: pool.secrets,
    clues: cluesAgainst({ rules, pool }, words[0], [words[1]]),
  }
  const [keys, tests] = [vi.spyOn(reason, 'factKey'), vi.spyOn(reason, 'holds')]
  expect(nudgeOf(evidence, [])).toMatchObject({ argument: { code: 'tryTile' } })
  expect(keys).toHaveBeenCalled()
  expect(keys.mock.calls.length + tests.mock.calls.length).toBeLessThan(30 * words.join('').length)
})

test('the search for a drill leaves a game whose guess told next to nothing', () => {
  const subject = { ...listOf(chinese(200, 20_000)), spoilers: new Set<string>() }
  const looks = vi.spyOn(fitting, 'fittingWords')
  let seed = 0
  generate(QUESTIONS.probe, 0, subject, (below) => scramble(++seed) % below)
  expect(looks).toHaveBeenCalled()
  expect(looks.mock.calls.length).toBeLessThan(500)
})
