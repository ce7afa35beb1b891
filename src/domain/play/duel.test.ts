import { expect, test } from 'vitest'
import { NOON, refusalOf, valueOf } from '../../testing/plays'
import { audit } from './audit'
import { ANY_WORD, guess } from './moves'
import { newPlay, outcomeOf } from './play'
import { CLASSIC, type BaseballRules } from '../games/baseball/rules'
import { answerComputer, computerGuesses, turnOf, type DuelPlay } from './duel'
import { numbersOf } from '../games/baseball/numbers'

/** The computer hides 713. */
function duel(secret?: string, rules: BaseballRules = CLASSIC): DuelPlay {
  const play = newPlay('duel', { rules, secret: '713', mode: 'duel' })
  return { ...play, rules, duel: { level: 'ace', secret, guesses: [], answers: [] } }
}
const player = (play: DuelPlay, text: string) => valueOf(guess(play, text, ANY_WORD, NOON)) as DuelPlay
const round = (play: DuelPlay, [players, computers]: string[]) =>
  valueOf(computerGuesses(player(play, players), computers, NOON)) as DuelPlay
const answer = (play: DuelPlay, ...counts: number[][]) =>
  answerComputer(
    play,
    counts.map(([strikes, balls]) => ({ strikes, balls })),
    NOON,
  )

test.each([
  ['713', '123', 'won'],
  ['713', '456', 'drawn'],
  ['123', '456', 'lost'],
  ['123', '123', undefined],
])('against 456, the guesses %s and %s: %s', (players, computers, outcome) => {
  const play = round(duel('456'), [players, computers])
  expect([outcomeOf(play), play.finishedAt]).toEqual([outcome, outcome && NOON])
  expect(valueOf(audit(play))).toEqual(play)
})

test('the computer gets its equal turn after the player has found the number', () => {
  const play = player(duel('456'), '713')
  expect([outcomeOf(play), turnOf(play)]).toEqual([undefined, 'computer'])
  expect(refusalOf(guess(play, '123', ANY_WORD, NOON))).toEqual({ code: 'notYourTurn' })
  expect(refusalOf(computerGuesses(duel('456'), '123', NOON))).toEqual({ code: 'notYourTurn' })
})

test('nine innings without a hit are a draw', () => {
  const rounds = numbersOf(CLASSIC)
    .slice(0, 9)
    .map((number) => [number, number])
  expect(outcomeOf(rounds.reduce(round, duel('456', { ...CLASSIC, innings: 9 })))).toBe('drawn')
})

test('with the number in the player’s head, an impossible answer is noticed and can be corrected', () => {
  const first = round(duel(), ['123', '123'])
  expect(turnOf(first)).toBe('answer')
  expect(refusalOf(answer(first, [2, 1]))).toEqual({ code: 'impossibleAnswer' })
  const second = round(valueOf(answer(first, [0, 0])) as DuelPlay, ['124', '145'])
  expect(refusalOf(answer(second, [0, 0], [3, 0]))).toEqual({ code: 'impossibleAnswer' })
  expect(refusalOf(answer(second, [3, 0], [1, 0]))).toEqual({ code: 'impossibleAnswer' })
  expect(outcomeOf(valueOf(answer(second, [1, 0], [3, 0])))).toBe('lost')
})
