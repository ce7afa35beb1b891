import { expect, test } from 'vitest'
import { numbersOf } from '../games/baseball/numbers'
import { clueFor } from '../games'
import type { Clue } from '../clues/marks'
import { DUEL_LEVELS, type DuelLevel } from '../play/modes'
import { CLASSIC, type BaseballRules } from '../games/baseball/rules'
import { scramble } from '../scramble'
import { duelGuess } from './duel'

const effort = { now: () => 0, budgetMs: 1500 }
let seed = 0
const chance = (below: number) => scramble(++seed) % below

function guessesAt(
  rules: BaseballRules,
  secret: string,
  level: DuelLevel,
  opening?: string,
  budgetMs = 1500,
) {
  const clues: Clue[] = opening ? [clueFor(rules, secret, opening)] : []
  while (clues.at(-1)?.guess !== secret)
    clues.push(clueFor(rules, secret, duelGuess(rules, clues, level, chance, { ...effort, budgetMs })))
  return clues.map(({ guess }) => guess)
}

test('each level is stronger than the one before, and the ace is perfect', () => {
  const [rookie, regular, ace] = DUEL_LEVELS.map(
    (level) => numbersOf(CLASSIC).flatMap((secret) => guessesAt(CLASSIC, secret, level, '582')).length,
  )
  expect(rookie).toBeGreaterThan(regular + 250)
  expect(regular).toBeGreaterThan(ace + 50)
  expect(ace).toBe(2337)
})

test.each(DUEL_LEVELS)('the %s makes valid guesses at five digits, and none twice', (level) => {
  const rules = { ...CLASSIC, digits: 5 } as const
  const guesses = guessesAt(rules, '97531', level, undefined, 20)
  expect(numbersOf(rules).filter((number) => guesses.includes(number))).toHaveLength(guesses.length)
})

test.each(DUEL_LEVELS)('the %s varies its opening, and survives impossible answers', (level) => {
  expect(duelGuess(CLASSIC, [], level, () => 0, effort)).not.toBe(
    duelGuess(CLASSIC, [], level, () => 1, effort),
  )
  const clues: Clue[] = [{ guess: '123', feedback: { kind: 'count', strikes: 2, balls: 1 } }]
  expect(numbersOf(CLASSIC)).toContain(duelGuess(CLASSIC, clues, level, chance, effort))
})
