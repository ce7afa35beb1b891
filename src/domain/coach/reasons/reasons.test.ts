import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { MESSAGES } from '../../../messages'
import { ENGLISH } from '../../../testing/plays'
import { spell } from '../../clues/spelling'
import { clueFor, fits } from '../../games'
import { numbersOf } from '../../games/baseball/numbers'
import { BEGINNER, CLASSIC } from '../../games/baseball/rules'
import { scramble } from '../../scramble'
import { deductionOf, factsOf, nudgeOf, whyNot } from '.'
import { factKey, holds } from './reason'
import { paperArguments } from './paper'
import { Notes, shownBy } from './rows'
import { shapeOf } from './secrets'

const NUMBERS = numbersOf(CLASSIC)
const strings = (tiles, length) =>
  length === 0 ? [''] : strings(tiles, length - 1).flatMap((start) => [...tiles].map((tile) => start + tile))

const PEGS = { ...BEGINNER, digits: 4, repeats: true }
const gameOf = (rules) => ({ rules, secrets: numbersOf(rules) })

const GAMES = {
  classic: { rules: CLASSIC, secrets: NUMBERS },
  'four digits': { rules: CLASSIC, secrets: strings('123456', 4).filter((n) => new Set(n).size === 4) },
  'counts with repeats': { rules: CLASSIC, secrets: strings('1234', 4) },
  beginner: gameOf(BEGINNER),
  'four of 1–6 with repeats': gameOf(PEGS),
  marks: { rules: ENGLISH, secrets: strings('abcde', 4).filter((_, index) => scramble(index) % 3 === 0) },
}

const positions = ({ rules, secrets }, minLength = 1) => {
  const any = fc.integer({ min: 0, max: secrets.length - 1 }).map((index) => secrets[index])
  return fc.tuple(any, fc.array(any, { minLength, maxLength: 6 })).map(([secret, guesses]) => {
    return { rules, secrets, clues: guesses.map((guess) => clueFor(rules, secret, guess)) }
  })
}

const fitting = ({ rules, secrets, clues }, rows) =>
  secrets.filter((secret) =>
    fits(
      rules,
      secret,
      rows.map((row) => clues[row - 1]),
    ),
  )
const allRows = ({ clues }) => clues.map((_, index) => index + 1)
const subsets = (rows) => rows.reduce((all, row) => [...all, ...all.map((some) => [...some, row])], [[]])

/** By brute force, the size of the smallest set of rows that forces a fact, or Infinity. */
function fewest(evidence) {
  const sets = subsets(allRows(evidence)).map((rows) => ({ rows, left: fitting(evidence, rows).map(spell) }))
  return (fact) =>
    Math.min(
      ...sets.filter(({ left }) => left.every((tiles) => holds(fact, tiles))).map(({ rows }) => rows.length),
    )
}

function everyNudge(evidence) {
  const told = []
  for (let nudge; (nudge = nudgeOf(evidence, told));) told.push(nudge)
  return told
}

function expectWorded(reason) {
  for (const { reasons } of Object.values(MESSAGES))
    expect(reasons.say(reason)).not.toMatch(/undefined|NaN| {2}| \./)
}

describe.each(Object.entries(GAMES))('%s', (_, game) => {
  const runs = { numRuns: 40 }

  test('the facts are all that is forced, each by the fewest clues', () => {
    fc.assert(
      fc.property(positions(game), (evidence) => {
        const [facts, needed] = [factsOf(evidence), fewest(evidence)]
        const possible = [...new Set(game.secrets.join(''))].flatMap((tile) => [
          ...['in', 'out'].map((is) => ({ tile, is })),
          ...spell(game.secrets[0]).map((_, index) => ({ tile, is: 'at', place: index + 1 })),
        ])
        expect(facts.map(factKey).sort()).toEqual(
          possible
            .filter((fact) => needed(fact) < Infinity)
            .map(factKey)
            .sort(),
        )
        for (const fact of facts) {
          expect(fact.because).toHaveLength(needed(fact))
          expect(fitting(evidence, fact.because).every((secret) => holds(fact, spell(secret)))).toBe(true)
        }
      }),
      runs,
    )
  })

  test('every nudge is new, true, and rests on the fewest clues', () => {
    fc.assert(
      fc.property(positions(game), (evidence) => {
        const [nudges, needed] = [everyNudge(evidence), fewest(evidence)]
        const said = nudges.flatMap(({ facts }) => facts.map(factKey))
        const shown = shownBy(evidence.clues).flatMap(({ facts }) => facts.map(factKey))
        expect(new Set(said).size).toBe(said.length)
        expect(said.filter((key) => shown.includes(key))).toEqual([])
        expect(new Set(nudges.map(MESSAGES.en.reasons.say)).size).toBe(nudges.length)
        for (const nudge of nudges) {
          const left = fitting(evidence, nudge.rows).map(spell)
          for (const fact of [...nudge.facts, ...nudge.given])
            expect(left.every((tiles) => holds(fact, tiles))).toBe(true)
          for (const fact of nudge.facts) expect(nudge.rows).toHaveLength(needed(fact))
          expect(nudge.rows).not.toEqual([])
          expectWorded(nudge)
        }
      }),
      runs,
    )
  })

  test('each step of a deduction follows from its rows and from earlier steps, and the last has the secret', () => {
    const settled = positions(game, 4).filter((evidence) => fitting(evidence, allRows(evidence)).length === 1)
    fc.assert(
      fc.property(settled, (evidence) => {
        const [steps, known] = [deductionOf(evidence), []]
        for (const step of steps) {
          expect(known).toEqual(expect.arrayContaining(step.given.map(factKey)))
          const left = fitting(evidence, step.rows).map(spell)
          const agreeing = left.filter((tiles) => step.given.every((fact) => holds(fact, tiles)))
          expect(agreeing.every((tiles) => step.facts.every((fact) => holds(fact, tiles)))).toBe(true)
          known.push(...step.facts.map(factKey))
          expectWorded(step)
        }
        expect(steps.at(-1).argument.secret).toBe(fitting(evidence, allRows(evidence))[0])
      }),
      { numRuns: 100 },
    )
  })

  test('every argument on paper, used or not, follows from its own rows and what it is given', () => {
    fc.assert(
      fc.property(positions(game, 2), (evidence) => {
        const notes = new Notes(shapeOf(evidence))
        const byRow = allRows(evidence).map((row) => new Set(fitting(evidence, [row])))
        for (
          let steps = shownBy(evidence.clues), isFirst = true;
          isFirst || steps.length > 0;
          isFirst = false
        ) {
          for (const { rows, given, facts } of steps) {
            const allHold = (some, secret) => some.every((fact) => holds(fact, [...secret]))
            const left = game.secrets.filter((secret) => rows.every((row) => byRow[row - 1].has(secret)))
            expect(left.filter((secret) => allHold(given, secret) && !allHold(facts, secret))).toEqual([])
          }
          notes.add(steps.flatMap(({ facts }) => facts))
          steps = paperArguments(notes, evidence.clues)
        }
      }),
      runs,
    )
  })

  test('a guess that cannot be the secret is shown one row that it breaks', () => {
    fc.assert(
      fc.property(positions(game), fc.constantFrom(...game.secrets), (evidence, guess) => {
        const reason = whyNot(evidence, guess)
        expect(reason === undefined).toBe(fits(game.rules, guess, evidence.clues))
        if (!reason) return
        expect(fitting(evidence, reason.rows)).not.toContain(guess)
        expectWorded(reason)
      }),
    )
  })
})

const classic = (secret, ...guesses) => ({
  ...GAMES.classic,
  clues: guesses.map((g) => clueFor(CLASSIC, secret, g)),
})

test.each([
  [
    classic('174', '123', '456'),
    '123 and 456 hold two of the digits, so exactly one of 7, 8 and 9 is in.',
    '123, 456에 정답 숫자가 2개 들어 있으므로 7, 8, 9 중에서는 정확히 1개가 정답에 있습니다.',
  ],
  [
    classic('451', '123', '124'),
    'From 123 to 124, 3 gave way to 4 and the count rose, so 4 is in and 3 is out.',
    '123 → 124에서 3 대신 4를 넣었더니 맞은 숫자가 1개 늘었으므로 4는 정답에 있고, 3은 정답에 없습니다.',
  ],
  [
    classic('145', '123', '132'),
    'From 123 to 132, swapping 2 and 3 kept the strike, so 1 is first.',
    '123 → 132에서 2, 3의 자리를 바꿔도 스트라이크가 그대로이므로 1은 첫 번째 자리에 있습니다.',
  ],
])('a nudge argues as people do on paper: %#', (evidence, english, korean) => {
  const nudge = nudgeOf(evidence, [])
  expect([MESSAGES.en.reasons.say(nudge), MESSAGES.ko.reasons.say(nudge), nudge.rows]).toEqual([
    english,
    korean,
    [1, 2],
  ])
})

test.each([
  ['1123', ['1111'], '1111 has two hits, so 1 is in.'],
  ['1223', ['1122'], '1122 has three hits, so 1 and 2 are in.'],
  [
    '2456',
    ['1123', '1124'],
    'From 1123 to 1124, 3 gave way to 4 and the count rose, so 4 is in and 3 is out.',
  ],
  ['1234', ['1122', '3344'], '1122 and 3344 hold four of the digits, so 5 and 6 are out.'],
])('with repeats, a nudge counts copies: %s after %j', (secret, guesses, english) => {
  const evidence = { ...gameOf(PEGS), clues: guesses.map((guess) => clueFor(PEGS, secret, guess)) }
  expect(everyNudge(evidence).map(MESSAGES.en.reasons.say)).toContain(english)
})

test('words that are not vetted are counted and never named', () => {
  const secrets = ['batch', 'catch', 'crane']
  for (const guess of ['match', 'crone']) {
    const clues = [
      clueFor(ENGLISH, guess === 'match' ? 'batch' : 'crane', guess),
      clueFor(ENGLISH, 'batch', 'zzzzz'),
    ]
    const evidence = { rules: ENGLISH, secrets, clues, unvetted: true }
    const said = [...everyNudge(evidence), ...deductionOf(evidence)].map(MESSAGES.en.reasons.say).join(' ')
    expect(said).toContain('candidate')
    expect(said).not.toMatch(/BATCH|CATCH|CRANE/)
  }
})

test('four nudges in five have a short argument, in classic games with a nudge after every guess', async ({
  annotate,
}) => {
  const codes = NUMBERS.flatMap((secret, game) => {
    const [clues, told] = [[], []]
    for (
      let left = NUMBERS, guess;
      (guess = left[scramble(game * 16 + clues.length) % left.length]) !== secret;
    ) {
      clues.push(clueFor(CLASSIC, secret, guess))
      left = left.filter((other) => fits(CLASSIC, other, clues))
      told.push(...[nudgeOf({ ...GAMES.classic, clues }, told)].filter(Boolean))
    }
    return told.map(({ argument }) => argument.code)
  })
  const short = codes.filter((code) => code !== 'allFit' && code !== 'tryTile')
  const shared = codes.filter((code) => code === 'allFit')
  await annotate(
    `Of ${codes.length} nudges, ${short.length} have a short argument and ${shared.length} name what all share`,
  )
  expect(short.length / codes.length).toBeGreaterThanOrEqual(0.8)
})
