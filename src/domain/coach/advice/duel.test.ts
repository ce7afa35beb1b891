import { expect, test } from 'vitest'
import { positionAfter, settingOf } from '../../../testing/coach'
import type { Clue } from '../../clues/marks'
import { CLASSIC } from '../../games/baseball/rules'
import { DUEL_LEVELS, type DuelLevel } from '../../play/modes'
import { scramble } from '../../scramble'
import type { Setting } from '../types'
import { duelGuess } from './duel'

const classic = settingOf(CLASSIC)
let seed = 0
const chance = (below: number) => scramble(++seed) % below

function guessesAt(setting: Setting, secret: string, level: DuelLevel, opening: string) {
  const guesses = [opening]
  while (guesses.at(-1) !== secret)
    guesses.push(duelGuess(positionAfter(setting, secret, guesses), level, chance))
  return guesses
}

test('each level is stronger than the one before, and the ace is perfect', () => {
  const [rookie, regular, ace] = DUEL_LEVELS.map(
    (level) => classic.pool.secrets.flatMap((secret) => guessesAt(classic, secret, level, '582')).length,
  )
  expect(rookie).toBeGreaterThan(regular + 250)
  expect(regular).toBeGreaterThan(ace + 50)
  expect(ace).toBe(2337)
})

test.each(DUEL_LEVELS)('the %s makes valid guesses at five digits, and none twice', (level) => {
  const setting = settingOf({ ...CLASSIC, digits: 5 })
  const guesses = guessesAt(setting, '97531', level, '97542')
  expect(setting.pool.secrets.filter((number) => guesses.includes(number))).toHaveLength(guesses.length)
})

test.each(DUEL_LEVELS)('the %s varies its opening, and survives impossible answers', (level) => {
  const opening = (draw: number) => duelGuess({ ...classic, clues: [] }, level, () => draw)
  expect(opening(0)).not.toBe(opening(1))
  const clues: Clue[] = [{ guess: '123', feedback: { kind: 'count', strikes: 2, balls: 1 } }]
  expect(classic.pool.secrets).toContain(duelGuess({ ...classic, clues }, level, chance))
})
