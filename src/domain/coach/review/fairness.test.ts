import fc from 'fast-check'
import { afterEach, describe, expect, test, vi } from 'vitest'
import {
  everyRow,
  listOf,
  madeUpWords,
  cluesAgainst,
  positionAfter,
  settingOf,
  valueOf,
  wordRules,
} from '../../../testing/coach'
import {
  candidatesOf,
  groupsOf,
  hint,
  judge,
  poolOf,
  review,
  reviewTurn,
  topGuesses,
  type ReviewedTurn,
  type Setting,
} from '..'
import { brokenClue, STRICTNESSES, strictnessOf } from '../../clues/strictness'
import { fits, GAME_NAMES, gameOf, type Rules } from '../../games'
import { CLASSIC } from '../../games/baseball/rules'
import { BUNDLED_LISTS } from '../../lists/bundled'
import { MODES } from '../../play/modes'
import { cluesOf, newPlay } from '../../play/play'

const [english, korean] = ['en', 'ko'].map((list) => settingOf(wordRules(list)))

function reviewed(setting: Setting, secret: string, guesses: string) {
  return review(setting, cluesAgainst(setting, secret, guesses.split(' ')))
}

afterEach(() => vi.restoreAllMocks())

describe('games that a judge who knows the answer list gets wrong', () => {
  test('WOMEN is as good as WOKEN', () => {
    const [women, woken] = ['women', 'woken'].map(
      (last) => reviewed(english, 'woken', `slate crony woven ${last}`).turns[3],
    )
    expect(women).toMatchObject({ before: 2, verdict: 'best', skill: 100, expected: woken.expected })
    expect(women.lessons).toEqual([])
  })

  test('해적 is one of several candidates after 한국', () => {
    const { vetted, count } = candidatesOf(positionAfter(korean, '해석', ['한국']))
    const { turns } = reviewed(korean, '해석', '한국 해적')
    expect(vetted).toContain('해적')
    expect(count).toBeGreaterThan(3)
    expect(turns[1]).toMatchObject({ before: count, fits: true })
    expect(turns[1].skill).toBeGreaterThan(0)
  })

  test('TENOR has one skill, whether the secret is TENTH or TEETH', () => {
    const [tenth, teeth] = ['tenth', 'teeth'].map(
      (secret) => reviewed(english, secret, 'slate tenor').turns[1],
    )
    expect(tenth.feedback).not.toEqual(teeth.feedback)
    expect(tenth.skill).toBe(teeth.skill)
  })

  test('CRONY is not blamed for leaving out the E of SLATE', () => {
    expect(reviewed(english, 'woken', 'slate crony').turns[1].better).toBeUndefined()
  })

  test('the run of _ATCH turns on CATCH, where a probe would have saved the game', () => {
    const { turns, turningPoint } = reviewed(english, 'hatch', 'slate match batch patch catch watch')
    const { better, risk, bestRisk, verdict, lessons } = turns[4]
    expect([turningPoint, bestRisk, verdict]).toEqual([4, 0, 'blunder'])
    expect(risk).toBeCloseTo(1 / 3)
    expect(lessons[0]).toEqual({ code: 'riskedLoss', among: 3, turns: 2 })
    const groups = groupsOf(
      positionAfter(english, 'hatch', ['slate', 'match', 'batch', 'patch']),
      better!.guess,
    )
    expect(groups.map(({ size }) => size)).toEqual([1, 1, 1])
  })

  test('a baseball opening and nothing more has no skill', () => {
    expect(reviewed(settingOf(CLASSIC), '713', '123')).toMatchObject({
      skill: null,
      turns: [{ skill: null }],
    })
  })

  test('a vetted word is advised after GUISE, when only rare words fit', () => {
    const advice = valueOf(hint(positionAfter(english, 'girsh', ['guise'])))
    expect(advice.rare).toBe(true)
    expect(english.pool.secrets).toContain(advice.guess)
  })
})

const RULES: Rules[] = [
  ...GAME_NAMES.map((game) => gameOf({ game }).defaults),
  ...BUNDLED_LISTS.filter((list) => list !== 'en').map((list) => wordRules(list)),
  ...STRICTNESSES.slice(1).map((strictness) => wordRules('en', strictness)),
  { ...CLASSIC, zero: true, innings: 9 },
]
const [rows, own] = [everyRow('123456', 4), madeUpWords(900, 4, 8)]
const EVERY_GAME: [string, Setting][] = [
  ...RULES.map((rules): [string, Setting] => [JSON.stringify(rules), settingOf(rules)]),
  ['counted rows with repeats', { rules: CLASSIC, pool: poolOf({ familiar: rows, accepted: rows }) }],
  ['an own list that accepts more words', listOf(own.slice(0, 100), { rare: own.slice(100) })],
]

/** What is left of a turn without all that the feedback decides. */
function judgementIn({
  guess,
  before,
  verdict,
  skill,
  extraGuesses,
  expected,
  risk,
  best,
  bestRisk,
  exact,
}: ReviewedTurn) {
  return { guess, before, verdict, skill, extraGuesses, expected, risk, best, bestRisk, exact }
}

describe.each(EVERY_GAME)('in %s', (_, setting) => {
  const { rules, pool } = setting
  const [familiar, accepted] = [pool.secrets, pool.accepted!]
  const among = (words: readonly string[]) => fc.noBias(fc.nat(words.length - 1)).map((index) => words[index])
  const word = fc.oneof(among(familiar), among(accepted))

  test('a judgement depends on neither the secret nor the mode', () => {
    const mode = fc.constantFrom(...MODES)
    const property = fc.property(
      word,
      word,
      word,
      fc.nat(),
      mode,
      mode,
      (secret, first, second, pick, ...modes) => {
        const clues = cluesAgainst(setting, secret, [first])
        const others = accepted.filter((other) => other !== secret && fits(rules, other, clues))
        fc.pre(others.length > 0)
        const [one, other] = [secret, others[pick % others.length]].map((secret, at) => {
          const play = { ...newPlay('id', { rules, secret, mode: modes[at] }), guesses: [first, second] }
          // Copies of the lists have caches of their own.
          const secrets = [...familiar]
          return judgementIn(
            reviewTurn({ rules, pool: { ...pool, secrets, advisable: secrets } }, cluesOf(play), 1),
          )
        })
        expect(one).toEqual(other)
        expect(one.before).toBe(valueOf(hint({ ...setting, clues })).remaining)
      },
    )
    fc.assert(property, { numRuns: 4 })
  })

  test('a judgement depends on neither the clock nor what was reviewed before', async () => {
    const games = fc.sample(fc.tuple(among(familiar), word, word), { numRuns: 4 })
    const asked = games.map(
      ([secret, first, second]) => [positionAfter(setting, secret, [first]), second] as const,
    )
    topGuesses(asked[0][0])
    const forwards = asked.map(([position, guess]) => judge(position, guess))
    vi.resetModules()
    const fresh = await import('..')
    let time = 0
    for (const clock of [performance, Date]) vi.spyOn(clock, 'now').mockImplementation(() => (time += 60_000))
    const backwards = asked.toReversed().map(([position, guess]) => fresh.judge(position, guess))
    vi.restoreAllMocks()
    expect(backwards.toReversed()).toEqual(forwards)
  })

  test('the coach names only familiar words, and advises only legal ones', () => {
    const vetted = new Set(familiar)
    const property = fc.property(among(accepted), word, word, (secret, ...guesses) => {
      const position = positionAfter(setting, secret, guesses)
      const advised = [
        valueOf(hint(position)).guess ?? [],
        topGuesses(position, 2).map(({ guess }) => guess),
      ].flat()
      const listed = [candidatesOf(position), ...groupsOf(position, guesses[0])].flatMap(
        ({ vetted }) => vetted,
      )
      const { best, better, lessons } = judge(position, secret)
      const taught = lessons.flatMap((lesson) =>
        'words' in lesson ? lesson.words : 'guess' in lesson ? lesson.guess : [],
      )
      const named = [
        ...advised,
        ...listed,
        best ?? [],
        better?.guess ?? [],
        taught.filter((word) => word !== secret),
      ].flat()
      expect(named.filter((word) => !vetted.has(word))).toEqual([])
      expect(advised.filter((guess) => brokenClue(strictnessOf(rules), position.clues, guess))).toEqual([])
    })
    fc.assert(property, { numRuns: 12 })
  })
})
