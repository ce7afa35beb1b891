import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { NOON, refusalOf, valueOf } from '../../testing/plays'
import type { Count } from '../clues/marks'
import { clueFor, fits } from '../games'
import { numbersOf } from '../games/baseball/numbers'
import { CLASSIC, type BaseballRules } from '../games/baseball/rules'
import { answerComputer, computerGuesses, wrongAnswers, type ComputerDuel } from './computer-duel'
import { cluesIn } from './half'
import { hasMovesOf } from './merge'
import { ANY_WORD, guess, type Move } from './moves'
import { cluesOf, newPlay, outcomeOf, turnIn } from './play'
import { readRecord, toRecord } from './record'

const NUMBERS = numbersOf(CLASSIC)

/** The computer hides 713. */
function duel(secret?: string, rules: BaseballRules = CLASSIC): ComputerDuel {
  const play = newPlay('duel', { rules, secret: '713', mode: 'duel' })
  return {
    ...play,
    duel: { rival: { kind: 'computer', level: 'ace' }, half: { secret, guesses: [], answers: [] } },
  }
}
const made = (move: Move) => valueOf(move) as ComputerDuel
const player = (play: ComputerDuel, text: string) => made(guess(play, text, ANY_WORD, NOON))
const computer = (play: ComputerDuel, text: string) => made(computerGuesses(play, text, NOON))
const round = (play: ComputerDuel, [players, computers]: string[]) =>
  computer(player(play, players), computers)
const answer = (play: ComputerDuel, turn: number, strikes: number, balls: number) =>
  answerComputer(play, turn, { strikes, balls }, NOON, () => 0)
const stored = (play: ComputerDuel) => valueOf(readRecord(JSON.parse(JSON.stringify(toRecord(play)))))

test.each([
  ['713', '123', 'won'],
  ['713', '456', 'drawn'],
  ['123', '456', 'lost'],
  ['123', '123', undefined],
])('against 456, the guesses %s and %s: %s', (players, computers, outcome) => {
  const play = round(duel('456'), [players, computers])
  expect([outcomeOf(play), play.finishedAt]).toEqual([outcome, outcome && NOON])
  expect(stored(play)).toEqual(play)
})

test('the computer gets its equal turn after the player has found the number', () => {
  const play = player(duel('456'), '713')
  expect([outcomeOf(play), turnIn(play)]).toEqual([undefined, 'rival'])
  expect(refusalOf(guess(play, '123', ANY_WORD, NOON))).toEqual({ code: 'notYourTurn' })
  expect(refusalOf(computerGuesses(duel('456'), '123', NOON))).toEqual({ code: 'notYourTurn' })
})

test('nine innings without a hit are a draw', () => {
  const rounds = NUMBERS.slice(0, 9).map((number) => [number, number])
  expect(outcomeOf(rounds.reduce(round, duel('456', { ...CLASSIC, innings: 9 })))).toBe('drawn')
})

test('an answer that the app gave can’t be changed', () => {
  expect(refusalOf(answer(round(duel('456'), ['123', '123']), 0, 1, 0))).toEqual({ code: 'notYourTurn' })
})

describe('with the number in the player’s head', () => {
  const asked = round(duel(), ['123', '183'])
  const slipped = round(made(answer(asked, 0, 0, 0)), ['713', '245'])

  test('an impossible answer is refused, and the player’s number shows the wrong ones', () => {
    expect(refusalOf(guess(asked, '124', ANY_WORD, NOON))).toEqual({ code: 'answerFirst' })
    expect(refusalOf(answer(asked, 0, 2, 1))).toEqual({ code: 'impossibleAnswer' })
    const none = { strikes: 0, balls: 0 }
    expect(wrongAnswers(slipped, '381', [none, none])).toEqual([
      { turn: 0, given: none, right: { strikes: 1, balls: 2 } },
    ])
  })

  test('a correction that ends the duel by a slip loses none of the player’s guesses', () => {
    const lost = stored(made(answer(slipped, 0, 3, 0)))
    expect([outcomeOf(lost), lost.guesses]).toEqual(['lost', ['123']])
    expect(made(answer(lost, 0, 1, 2))).toMatchObject({ secret: '713', guesses: ['123', '713'] })
  })

  test('a correction withdraws the computer’s later guesses and keeps the player’s, so a draw stays a draw', () => {
    const corrected = made(answer(slipped, 0, 1, 2))
    expect(corrected).toMatchObject({
      guesses: ['123', '713'],
      duel: { corrections: 1, half: { guesses: ['183'] } },
    })
    expect(outcomeOf(made(answer(computer(corrected, '381'), 1, 3, 0)))).toBe('drawn')
    expect([hasMovesOf(corrected, slipped), hasMovesOf(slipped, corrected)]).toEqual([true, false])
  })

  test('correcting an answer to three strikes ends the duel as of that inning', () => {
    const late = round(made(answer(round(duel(), ['123', '254']), 0, 2, 0)), ['713', '251'])
    const ended = made(answer(late, 0, 3, 0))
    expect([outcomeOf(ended), ended.guesses, ended.finishedAt]).toEqual(['lost', ['123'], NOON])
  })

  test('three strikes can be taken back, and the secret that was shown is drawn again among those that fit', () => {
    const lost = made(answer(asked, 0, 3, 0))
    const resumed = made(answer(lost, 0, 1, 2))
    expect([outcomeOf(lost), outcomeOf(resumed), resumed.finishedAt]).toEqual(['lost', undefined, undefined])
    expect(resumed.secret).not.toBe('713')
    expect(cluesOf(resumed)).toEqual(cluesOf(lost))
    expect(hasMovesOf(resumed, lost)).toBe(true)
  })

  test('whatever the slips and corrections, no guess of the computer’s rests on a withdrawn answer', () => {
    const step = fc.record({
      turn: fc.nat(3),
      corrects: fc.boolean(),
      slips: fc.boolean(),
      pick: fc.nat(503),
    })
    let corrections = 0
    fc.assert(
      fc.property(fc.constantFrom(...NUMBERS), fc.array(step, { minLength: 25 }), (held, steps) => {
        let play = duel()
        /** For each of the computer's guesses, the answers that it was made from. */
        const madeFrom: (Count[] | undefined)[] = []
        for (const { turn, corrects, slips, pick } of steps) {
          const { guesses, answers = [] } = play.duel.half
          const at = corrects && turn < answers.length ? turn : answers.length
          if (at < guesses.length) {
            const { strikes, balls } = clueFor(CLASSIC, slips ? NUMBERS[pick] : held, guesses[at])
              .feedback as Count
            const move = answerComputer(play, at, { strikes, balls }, NOON, (below) => pick % below)
            if (move.ok) play = made(move)
          } else if (outcomeOf(play)) continue
          else if (turnIn(play) === 'player') play = player(play, NUMBERS[pick])
          else {
            madeFrom[guesses.length] = answers
            const fitting = NUMBERS.filter((number) =>
              fits(CLASSIC, number, cluesIn(CLASSIC, play.duel.half)),
            )
            play = computer(play, fitting[pick % fitting.length])
          }
          const { half } = play.duel
          expect(madeFrom.slice(0, half.guesses.length)).toEqual(
            half.guesses.map((_, made) => half.answers?.slice(0, made)),
          )
          expect(stored(play)).toEqual(play)
        }
        corrections += play.duel.corrections ?? 0
      }),
      { numRuns: 60 },
    )
    expect(corrections).toBeGreaterThan(60)
  })
})
