import { readFileSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { ENGLISH, KOREAN } from '../../../testing/plays'
import { keyOf, spell } from '../../clues/spelling'
import { addDays, dayNumber } from '../../days'
import { fits } from '../../games'
import { numbersOf } from '../../games/baseball/numbers'
import { BEGINNER, CLASSIC } from '../../games/baseball/rules'
import { scramble } from '../../scramble'
import { poolOf, review } from '..'
import { dueAttempts, returnOf } from './attempts'
import { mark } from './marking'
import { choicesOf, cluesOf } from './drill'
import { guidanceFor, lessonSecret } from './first-lesson'
import { dailyDrills, easiestFirst, extraDrills } from './set'
import { deduceQuestions } from './questions'
import { afresh, subjectOf } from './generate'

const TODAY = '2026-06-01'
const wordsOf = (list) => readFileSync(`resources/words/${list}/familiar.txt`, 'utf8').trim().split('\n')
const poolWith = (familiar) => poolOf({ familiar, accepted: familiar })
const [NUMBERS, WORDS] = [poolWith(numbersOf(CLASSIC)), poolWith(wordsOf('en'))]
const PEGS = { ...BEGINNER, digits: 4, repeats: true }
const seeded = (seed) => (below) => scramble(++seed) % below

function materialOf(subject, seed, changes = {}) {
  return {
    today: TODAY,
    attempts: [],
    plays: [],
    usual: [subject.rules],
    subjectFor: () => subject,
    chance: seeded(seed * 1e6),
    ...changes,
  }
}
const leftIn = (drill, pool) => pool.secrets.filter((secret) => fits(drill.rules, secret, cluesOf(drill)))

describe.each([
  ['baseball', CLASSIC, NUMBERS],
  ['baseball with repeats', PEGS, poolWith(numbersOf(PEGS))],
  ['English', ENGLISH, WORDS],
  ['Korean', KOREAN, poolWith(wordsOf('ko'))],
])('%s', (_, rules, pool) => {
  const archived = pool.secrets.filter((_, index) => index % 7 === 0)
  const subject = subjectOf(rules, pool, [], archived)

  test.each([1, 2])(
    'a newcomer gets one drill of each kind, with a checkable answer and no spoiler: %i',
    (seed) => {
      const drills = easiestFirst(dailyDrills(materialOf(subject, seed))).map(({ drill }) => drill)
      expect(drills.map(({ kind }) => kind)).toEqual(['deduce', 'finish', 'probe'])
      const [deduce, finish, probe] = drills
      for (const drill of drills) {
        expect(archived.map(keyOf)).not.toContain(keyOf(drill.secret))
        expect(mark(drill, pool, mark(drill, pool, null).solution).right).toBe(true)
      }

      const placesOf = (secret) =>
        spell(secret).flatMap((tile, index) => (tile === deduce.tile ? [String(index + 1)] : []))
      const places = leftIn(deduce, pool).map(placesOf)
      const truth =
        places[0].find((place) => places.every((other) => other.includes(place))) ??
        (places.every((p) => p.length) ? 'in' : 'out')
      expect(choicesOf(deduce).filter((choice) => mark(deduce, pool, choice).right)).toEqual([truth])
      expect(mark(deduce, pool, null).steps).not.toEqual([])

      expect(leftIn(finish, pool)).toEqual([finish.secret])
      expect(mark(finish, pool, finish.guesses[0])).toMatchObject({
        right: false,
        broken: { rows: [expect.any(Number)] },
      })

      const { players, coachs } = leftIn(probe, pool)
        .map((guess) => mark(probe, pool, guess))
        .find(({ right }) => !right)
      for (const { groups } of [players, coachs])
        expect(groups.flat().sort()).toEqual(leftIn(probe, pool).sort())
    },
  )

  test('a lesson that follows the coach is won within four guesses, the last of them the newcomer’s own', () => {
    const played = { rules, secret: lessonSecret(subject, seeded(0)), guesses: [] }
    for (let step; (step = guidanceFor(played, pool)).stage === 'explore';)
      played.guesses.push(step.suggestion)
    expect([guidanceFor(played, pool).stage, played.guesses.length <= 3]).toEqual(['finish', true])
    expect(archived).not.toContain(played.secret)
  })
})

test('with repeats, a question about a digit has one true answer, and an open place is shown to be open', () => {
  const [pool, chance] = [poolWith(numbersOf(PEGS)), seeded(0)]
  const any = () => pool.secrets[chance(pool.secrets.length)]
  const games = Array.from({ length: 80 }, () => ({
    rules: PEGS,
    secret: any(),
    guesses: [any(), any(), any(), any()],
  }))
  const solutions = games
    .flatMap((played) => deduceQuestions(played, pool))
    .map(({ drill }) => {
      const [left, { solution, eitherPlace }] = [leftIn(drill, pool), mark(drill, pool, null)]
      const placesIn = (secrets) =>
        ['1', '2', '3', '4'].filter((at) => secrets.every((one) => one[at - 1] === drill.tile))
      const having = left.filter((secret) => secret.includes(drill.tile))
      expect(having).toEqual(solution === 'out' ? [] : left)
      expect(placesIn(left)).toEqual(['in', 'out'].includes(solution) ? [] : [solution])
      if (solution === 'in')
        expect([left, placesIn(eitherPlace)]).toEqual([expect.arrayContaining(eitherPlace), []])
      return solution
    })
  expect(new Set(solutions)).toEqual(new Set(['in', 'out', '1', '2', '3', '4']))
})

function finished(id, rules, pool, secret, ...guesses) {
  const play = { id, day: '2026-05-30', rules, secret, guesses }
  return { ...play, turns: review({ rules, pool }, cluesOf(play)).turns }
}

describe('a player’s own mistake', () => {
  const hatch = finished(
    'trap',
    ENGLISH,
    WORDS,
    'hatch',
    'slate',
    'match',
    'batch',
    'patch',
    'catch',
    'watch',
  )
  const ownIn = (subject, changes) =>
    dailyDrills(materialOf(subject, 1, { plays: [hatch], ...changes })).filter(
      ({ origin }) => origin === 'mistake',
    )
  const free = subjectOf(ENGLISH, WORDS, [], [])

  test('becomes a drill, once', () => {
    const [own] = ownIn(free)
    expect(own).toMatchObject({ day: '2026-05-30', drill: { kind: 'probe', secret: 'hatch' } })
    const attempt = {
      ...own.drill,
      id: 'a',
      card: own.card,
      at: `${TODAY}T08:00:00Z`,
      answer: 'champ',
      right: true,
    }
    expect(ownIn(free, { attempts: [attempt] })).toEqual([])
  })

  test('with too many candidates to list comes once a day at most', () => {
    const plays = ['a', 'b', 'c'].map((id) =>
      finished(id, ENGLISH, WORDS, 'crane', 'mummy', 'fuzzy', 'crane'),
    )
    expect(ownIn(free, { plays })).toHaveLength(1)
  })

  test('is what is drilled against its habit', () => {
    expect(extraDrills(materialOf(free, 1, { plays: [hatch] }), 'guessedTooSoon')[0].origin).toBe('mistake')
  })

  test.each([
    [['hatch'], []],
    [[], ['hatch']],
  ])('is held back while its secret is one to find', (open, archived) => {
    expect(ownIn(subjectOf(ENGLISH, WORDS, open, archived))).toEqual([])
  })

  test('is held back if it would list a secret to find', () => {
    const trap = { kind: 'probe', rules: ENGLISH, secret: 'hatch', guesses: ['slate', 'match'] }
    expect(afresh(trap, free, seeded(0))).toEqual(trap)
    expect(afresh(trap, subjectOf(ENGLISH, WORDS, [], ['watch']), seeded(0))).toBeUndefined()
  })
})

describe('a missed drill', () => {
  const drill = { kind: 'deduce', rules: CLASSIC, secret: '451', guesses: ['123', '124'], tile: '4' }
  const attemptOn = (day, right) => ({
    ...drill,
    id: day,
    card: 'card',
    at: `${day}T23:30:00+09:00`,
    answer: 'in',
    right,
  })

  test('comes back the next day, then at growing intervals, and soon again after another miss', () => {
    const [attempts, gaps] = [[attemptOn(TODAY, false)], []]
    for (const right of [true, true, true, false, true]) {
      const [last, due] = [attempts.at(-1).id, returnOf(attempts, 'card')]
      expect([dueAttempts(attempts, addDays(due, -1)).length, dueAttempts(attempts, due).length]).toEqual([
        0, 1,
      ])
      gaps.push(dayNumber(due) - dayNumber(last))
      attempts.push(attemptOn(due, right))
    }
    expect(gaps[0]).toBe(1)
    expect(gaps.slice(1, 4).every((gap, index) => gap > gaps[index])).toBe(true)
    expect(gaps[4]).toBeLessThan(gaps[2])
    expect(dueAttempts([attemptOn(TODAY, true)], '2030-01-01')).toEqual([])
  })

  test('comes back first, with other digits and the same reasoning', () => {
    const subject = subjectOf(CLASSIC, NUMBERS, [], [])
    const [again] = dailyDrills(materialOf(subject, 1, { attempts: [attemptOn('2026-05-31', false)] }))
    expect(again).toMatchObject({ origin: 'missed', card: 'card' })
    expect(again.drill.tile).not.toBe('4')
    expect(cluesOf(again.drill).map(({ feedback }) => feedback)).toEqual(
      cluesOf(drill).map(({ feedback }) => feedback),
    )
    expect(mark(again.drill, NUMBERS, 'in').right).toBe(true)
  })

  test('is relabelled even when every number has been a daily, but never to today’s', () => {
    const today = NUMBERS.secrets.slice(0, 250)
    const subject = subjectOf(CLASSIC, NUMBERS, today, NUMBERS.secrets)
    for (let seed = 0; seed < 20; seed++)
      expect(today).not.toContain(afresh(drill, subject, seeded(seed * 999)).secret)
  })
})

test('a list whose every word is an unplayed daily gives no drill and no lesson', () => {
  const pool = poolWith(WORDS.secrets.slice(0, 20))
  const subject = subjectOf(ENGLISH, pool, [], pool.secrets)
  expect([dailyDrills(materialOf(subject, 1)), lessonSecret(subject, seeded(0))]).toEqual([[], undefined])
})
