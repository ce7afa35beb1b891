import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { everyRow, positionAfter, settingOf } from '../../../testing/coach'
import { notation, type Clue } from '../../clues/marks'
import { brokenClue, STRICTNESSES, strictnessOf } from '../../clues/strictness'
import { clueFor, fits, gameOf, type Rules } from '../../games'
import { CLASSIC, INNINGS } from '../../games/baseball/rules'
import { advise, hint } from '../advice'
import type { Position } from '../types'

const LOSS = 1e6

/** Tries every guess everywhere, with the plain scorer and the game's own rules. */
function bruteForce(rules: Rules, advisable: readonly string[]) {
  const limit = gameOf(rules).limit(rules) ?? Infinity
  const known = new Map<string, number>()
  const scored: Record<string, Record<string, { key: string; clue: Clue }>> = {}

  function clueOf(secret: string, guess: string) {
    const row = (scored[secret] ??= {})
    if (row[guess]) return row[guess]
    const clue = clueFor(rules, secret, guess)
    return (row[guess] = { key: notation(clue.feedback), clue })
  }

  function partsOf(secrets: string[], guess: string) {
    const parts = new Map<string, { clue: Clue; secrets: string[] }>()
    for (const secret of secrets.filter((secret) => secret !== guess)) {
      const { key, clue } = clueOf(secret, guess)
      parts.set(key, { clue, secrets: [...(parts.get(key)?.secrets ?? []), secret] })
    }
    return [...parts.values()]
  }

  function costOf(secrets: string[], clues: readonly Clue[], guess: string): number {
    const lost = clues.length + 1 === limit ? secrets.filter((secret) => secret !== guess).length : 0
    const rest = partsOf(secrets, guess).map((part) => least(part.secrets, [...clues, part.clue]))
    return rest.reduce((sum, cost) => sum + cost, secrets.length + lost * LOSS)
  }

  function least(secrets: string[], clues: readonly Clue[]): number {
    if (secrets.length === 1) return 1
    const free = strictnessOf(rules) === 'normal'
    const legal = free
      ? advisable
      : advisable.filter((guess) => !brokenClue(strictnessOf(rules), clues, guess))
    const key = `${secrets} ${limit - clues.length} ${free || legal}`
    if (known.has(key)) return known.get(key)!
    const shapeOf = (guess: string) => secrets.map((secret) => clueOf(secret, guess).key).join()
    // Where clues bind nobody, guesses that get the same feedback from every secret are the same guess.
    const distinct = free ? [...new Map(legal.map((guess) => [shapeOf(guess), guess])).values()] : legal
    const useful = distinct.filter((guess) => partsOf(secrets, guess)[0].secrets.length < secrets.length)
    known.set(key, Math.min(...useful.map((guess) => costOf(secrets, clues, guess))))
    return known.get(key)!
  }

  return { least, costOf }
}

function expectOptimal(
  position: Position,
  all: readonly string[],
  advisable: readonly string[],
  tried: string,
) {
  const { rules, clues } = position
  const secrets = all.filter((secret) => fits(rules, secret, clues))
  const { least, costOf } = bruteForce(rules, advisable)
  const figures = (cost: number) => ({
    remaining: secrets.length,
    expected: (cost % LOSS) / secrets.length,
    risk: Math.floor(cost / LOSS) / secrets.length,
    exact: true,
  })
  const advice = advise(position)
  expect(advice).toMatchObject({ value: figures(least(secrets, clues)) })
  if (advice.ok) expect(costOf(secrets, clues, advice.value.guess!)).toBe(least(secrets, clues))
  // After the last turn's guess nothing counts for a player, so there a hint takes the likeliest word.
  if (clues.length + 1 !== gameOf(rules).limit(rules))
    expect(hint(position)).toMatchObject({ value: figures(least(secrets, clues)) })
  const broken = brokenClue(strictnessOf(rules), clues, tried)
  const expected = broken ? { refusal: broken } : { value: figures(costOf(secrets, clues, tried)) }
  expect(advise(position, tried)).toMatchObject(expected)
}

describe.each(STRICTNESSES)('the search equals brute force in %s word games', (strictness) => {
  const rules: Rules = { game: 'word', list: 'own', strictness }
  const wordOf = (...places: string[]) =>
    fc.tuple(...places.map((letters) => fc.constantFrom(...letters))).map((letters) => letters.join(''))
  // Words that differ in few places make traps, in which games are lost.
  const word = fc.oneof(
    wordOf('abcdefg', 'ab', 'a', 'b'),
    wordOf('abcdefg', 'a', 'a', 'b'),
    wordOf('abcd', 'abef', 'acg', 'bde'),
  )
  const games = fc.record({
    some: fc.uniqueArray(word, { minLength: 3, maxLength: 11, size: 'max' }),
    more: fc.uniqueArray(word, { maxLength: 6 }),
    wasted: fc.integer({ min: 0, max: 6 }),
    played: fc.array(word, { maxLength: 1 }),
    tried: word,
  })

  test.each([
    ['the answers alone', (some: string[]) => ({ secrets: some, advisable: some })],
    ['more words to advise', (some: string[], all: string[]) => ({ secrets: some, advisable: all })],
  ])('with %s', (_, poolOf) => {
    const property = fc.property(games, ({ some, more, wasted, played, tried }) => {
      const pool = poolOf(some, [...new Set([...some, ...more])])
      const guesses = [...Array<string>(wasted).fill('zzzz'), ...played]
      // Two positions of one pool, so that the second meets what the first left in the caches.
      for (const made of [guesses, guesses.slice(1, -1)]) {
        const clues = made.map((guess) => clueFor(rules, some[0], guess))
        expectOptimal({ rules, pool, clues }, pool.secrets, pool.advisable, tried)
      }
    })
    fc.assert(property, { numRuns: 60 })
  })
})

test.each([null, INNINGS] as const)(
  'the search equals brute force in baseball, with innings %s',
  (innings) => {
    const rules = { ...CLASSIC, innings }
    const { pool } = settingOf(rules)
    const numbers = pool.secrets
    const number = fc.noBias(fc.constantFrom(...numbers))
    const property = fc.property(number, number, number, number, (secret, first, second, tried) => {
      const guesses = innings ? [first, first, first, first, first, second] : [first, second]
      const clues = guesses.map((guess) => clueFor(rules, secret, guess))
      const remaining = numbers.filter((number) => fits(rules, number, clues)).length
      fc.pre(remaining >= 12 && remaining <= 14)
      expectOptimal({ rules, pool, clues }, numbers, numbers, tried)
    })
    fc.assert(property, { numRuns: innings ? 1 : 3 })
  },
)

test('the search equals brute force where counted rows may repeat a tile', () => {
  const rows = everyRow('1234', 3)
  const row = fc.noBias(fc.constantFrom(...rows))
  const setting = { rules: CLASSIC, pool: { secrets: rows, advisable: rows } }
  const property = fc.property(row, row, row, (secret, first, tried) =>
    expectOptimal(positionAfter(setting, secret, [first]), rows, rows, tried),
  )
  fc.assert(property, { numRuns: 12 })
})
