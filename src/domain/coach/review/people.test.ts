import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { skillsOf } from '../../../../build/coach/play'
import { MESSAGES } from '../../../messages'
import { remarksOn, summaryOf } from '../../../messages/verdicts'
import { cluesAgainst, positionAfter, settingOf, wordRules } from '../../../testing/coach'
import { candidatesOf, chancesOf, coachGuesses, coachsLine, contradictionIn, groupsOf } from '..'
import { hint, judge, review, summarise, type Setting } from '..'
import { spell } from '../../clues/spelling'
import { clueFor, fits } from '../../games'
import { CLASSIC } from '../../games/baseball/rules'
import { BUNDLED_LISTS } from '../../lists/bundled'
import { scramble } from '../../scramble'
import { WEIGHTS } from '../weights'

const [english, hard, classic] = [wordRules('en'), wordRules('en', 'hard'), CLASSIC].map(settingOf)
const weightOf = (word: string) => english.pool.weights!.get(word) ?? 1

function told(setting: Setting, secret: string, text: string) {
  const guesses = text.split(' ')
  const reviewed = review(setting, cluesAgainst(setting, secret, guesses))
  const summary = summarise(setting, reviewed, secret)
  const remarks = reviewed.turns.map((turn) =>
    Object.values(remarksOn(MESSAGES.en, turn, undefined))
      .join(' ')
      .trim(),
  )
  return {
    ...summary,
    turns: reviewed.turns,
    remarks,
    story: summaryOf(MESSAGES.en, summary, text.toUpperCase().split(' ')),
  }
}

describe('weights', () => {
  test('follow how common a word is, and its form', () => {
    expect(['ankle', 'novae', 'lough', 'posed', 'parer', 'cats'].map(weightOf)).toEqual([
      256, 8, 32, 16, 1, 1,
    ])
  })

  test.each(BUNDLED_LISTS)('of %s put the familiar words, likeliest first, above all others', (list) => {
    const { secrets, accepted, weights } = settingOf(wordRules(list)).pool
    const [familiar, vetted] = [secrets.map((word) => weights!.get(word)!), new Set(secrets)]
    expect(familiar).toEqual(familiar.toSorted((a, b) => b - a))
    expect([familiar[0], familiar.at(-1)! >= WEIGHTS.rare]).toEqual([WEIGHTS.everyday, true])
    expect(accepted!.filter((word) => !vetted.has(word) && weights!.get(word)! > WEIGHTS.rare)).toEqual([])
  })

  test('give each candidate its chance, and leave the rest to rare words', () => {
    const position = positionAfter(english, 'hatch', ['slate', 'match'])
    const fitting = english.pool.accepted!.filter((word) => fits(english.rules, word, position.clues))
    const mass = fitting.reduce((sum, word) => sum + weightOf(word), 0)
    const { chances, rareChance } = chancesOf(position)
    expect(chances).toEqual(candidatesOf(position).vetted.map((word) => weightOf(word) / mass))
    expect(rareChance).toBeGreaterThan(0)
    expect(chances.reduce((sum, chance) => sum + chance, rareChance)).toBeCloseTo(1)
  })

  test("make the search's mean the least that trying every strategy gives", () => {
    const words = english.pool.secrets.filter((word) => /^.[ao]..[de]$/.test(word))
    const least = (left: string[], all: string[]): number => {
      const costs = (left.length > 1 ? all : left).map((guess) => {
        const parts = new Map<string, string[]>()
        for (const word of left.filter((word) => word !== guess)) {
          const key = JSON.stringify(clueFor(english.rules, word, guess))
          parts.set(key, [...(parts.get(key) ?? []), word])
        }
        if ([...parts.values()][0]?.length === left.length) return Infinity
        return [...parts.values()].reduce((sum, part) => sum + least(part, all), 0)
      })
      return Math.min(...costs) + left.reduce((sum, word) => sum + weightOf(word), 0)
    }
    const property = fc.property(fc.shuffledSubarray(words, { minLength: 3, maxLength: 6 }), (secrets) => {
      const pool = { secrets, advisable: secrets, weights: english.pool.weights }
      const mass = secrets.reduce((sum, word) => sum + weightOf(word), 0)
      expect(hint({ rules: english.rules, pool, clues: [] })).toMatchObject({
        value: { expected: least(secrets, secrets) / mass, exact: true },
      })
    })
    fc.assert(property, { numRuns: 60 })
  })
})

describe('games that a strong player would not be scolded for', () => {
  test.each([
    [english, 'naive', 'crane angle naive'],
    [hard, 'young', 'group young'],
    [english, 'butch', 'slate pouch dutch hutch butch'],
    [english, 'zorby', 'slate crony zorby'],
    [english, 'crane', 'adieu crane'],
    [classic, '178', '123 456 178'],
  ])('%# has no slip', (setting, secret, guesses) => {
    const { turningPoint, skill, story } = told(setting, secret, guesses)
    expect([turningPoint, skill! > 80]).toEqual([null, true])
    expect(story).toMatch(/^Well played, without a slip! \w+ was (your best|a great) guess\./)
  })

  test('a rare answer is called one, and no win is promised that would have lost', () => {
    const { remarks, story, turns } = told(english, 'parer', 'slate crane later paper payer pacer')
    expect(remarks[5]).toBe('It uses C, which row 2 had ruled out. PAGER was the likeliest word left.')
    expect(story).toMatch(/The answer was a rare word\.$/)
    expect(turns[5].bestRisk).toBeGreaterThan(0)
  })

  test('a winning row of a word that no list has contradicts nothing, unless it breaks a clue', () => {
    const { clues } = positionAfter(english, 'zorby', ['slate', 'crony', 'zorby'])
    expect(contradictionIn({ ...english, clues })).toBeNull()
    expect(
      contradictionIn({ ...english, clues: [clueFor(english.rules, 'crane', 'slate'), clues[2]] }),
    ).toEqual([0, 1])
  })
})

describe('what is still named', () => {
  test('the third row of a sweep', () => {
    const { remarks, turningPoint } = told(classic, '147', '123 456 789 147')
    expect(turningPoint).toBe(2)
    expect(remarks[2]).toContain('Rows 1 and 2 already show that exactly one of 7, 8 and 9 is in.')
  })

  test('a poor opening, though it is left out of the skill', () => {
    const { turns, skill, turningPoint } = told(english, 'crane', 'fuzzy crane')
    expect([turningPoint, skill]).toEqual([0, turns[1].skill])
  })

  test.each([english, classic])('players of four strengths, in order, at $rules.game', (setting) => {
    let draws = 0
    const skills = skillsOf(setting, 12, (below) => scramble(++draws) % below)
    expect(skills[0]).toBe(100)
    expect(skills.every((skill, at) => at === 0 || skill < skills[at - 1])).toBe(true)
  })
})

test('a probe that splits a trap is great, and is told why', () => {
  const { greats, remarks } = told(english, 'hatch', 'slate match chomp hatch')
  expect(greats).toEqual([2])
  expect(remarks[2]).toMatch(/CHOMP tests C and P, and sorts the 5 candidates/)
  expect(told(english, 'hatch', 'match chomp hatch').story).toMatch(/^Well played.* CHOMP was /)
})

test.each([english, hard, settingOf(wordRules('ko')), classic])(
  'what is said of a guess at $rules is true, and names an everyday word',
  (setting) => {
    const { secrets, weights } = setting.pool
    const word = fc.noBias(fc.nat(secrets.length - 1)).map((at) => secrets[at])
    const property = fc.property(word, word, word, fc.nat(), (secret, first, careless, pick) => {
      const position = positionAfter(setting, secret, [first])
      const left = candidatesOf(position).vetted
      const guess = pick % 2 ? careless : left[pick % left.length]
      const { better, lessons, verdict } = judge(position, guess)
      const having = (tile, place?) =>
        left.filter((word) => (place ? spell(word)[place - 1] === tile : spell(word).includes(tile))).length
      expect(better !== undefined).toBe(!['best', 'good'].includes(verdict))
      if (better)
        expect([lessons.length > 0, (weights?.get(better.guess) ?? Infinity) >= WEIGHTS.known]).toEqual([
          true,
          true,
        ])
      for (const lesson of lessons) {
        if ('among' in lesson) expect(lesson.among).toBe(left.length)
        if (lesson.code === 'rareTile') expect(lesson.having).toBe(having(lesson.tile))
        if (lesson.code === 'reusedAbsentTile') expect(having(lesson.tile)).toBe(0)
        if (lesson.code === 'worthTesting')
          for (const test of lesson.tests) expect(test.having).toBe(having(test.tile, test.place))
        if (lesson.code === 'leftTogether')
          expect(groupsOf(position, guess).map(({ vetted }) => vetted)).toContainEqual(lesson.words)
      }
    })
    fc.assert(property, { numRuns: 15 })
  },
)

test("the coach's own line finds a rare secret, and names no other rare word", () => {
  const vetted = new Set(english.pool.secrets)
  const lines = ['parer', 'butch', 'natch', 'girsh'].map((secret) => {
    const { clues, guesses } = coachsLine({ ...english, clues: [] }, secret)
    expect(clues.filter(({ guess }) => guess !== secret && !vetted.has(guess))).toEqual([])
    expect(coachGuesses(english, secret)).toBe(guesses)
    return { isWhole: clues.length === guesses, endsInSecret: clues.at(-1)!.guess === secret }
  })
  expect(lines.map(({ isWhole }) => isWhole)).toEqual(lines.map(({ endsInSecret }) => endsInSecret))
  expect(new Set(lines.map(({ isWhole }) => isWhole)).size).toBe(2)
  expect(coachGuesses(english, 'zorby')).toBeNull()
})
