import fc from 'fast-check'
import { expect, test } from 'vitest'
import { ENGLISH, NOON, played, refusalOf, SIX_MISSES, valueOf } from '../../testing/plays'
import { audit } from './audit'
import { ANY_WORD, guess } from './moves'
import type { Half } from './half'
import type { Play } from './play'
import { STRICTNESSES } from '../clues/strictness'
import { CLASSIC } from '../games/baseball/rules'

const WON = played(ENGLISH, 'crane', 'slate', 'crane')
const MISS = { strikes: 0, balls: 0 }
const duel = (changes: Partial<Half>, guesses = ['123']): Play => ({
  ...played(CLASSIC, '713', ...guesses),
  mode: 'duel',
  duel: {
    rival: { kind: 'computer', level: 'ace' },
    half: { secret: '456', guesses: ['123'], answers: [MISS], ...changes },
  },
})

test.each<[Partial<Play>, object]>([
  [{ secret: 'cranes' }, { code: 'badSecret', why: { code: 'tooLong' } }],
  [
    { rules: CLASSIC, secret: '012' },
    { code: 'badSecret', why: { code: 'zeroNotAllowed' } },
  ],
  [{ guesses: ['slate', 'CRANE'] }, { code: 'badGuess', turn: 2, why: { code: 'notLetters' } }],
  [{ guesses: ['crane', 'slate'] }, { code: 'guessAfterWin' }],
  [{ guesses: [...SIX_MISSES, 'crane'] }, { code: 'tooManyGuesses', limit: 6 }],
  [{ gaveUp: true }, { code: 'gaveUpAfterEnd' }],
  [
    { rules: { ...ENGLISH, strictness: 'hard' }, guesses: ['slate', 'lucky'] },
    { code: 'badGuess', turn: 2, why: { code: 'keepPlace' } },
  ],
  [{ mode: 'archive' }, { code: 'missingField', field: 'day' }],
  [{ startedAt: undefined }, { code: 'missingField', field: 'startedAt' }],
  [{ finishedAt: undefined }, { code: 'missingField', field: 'finishedAt' }],
])('%j is impossible', (changes, fault) => {
  expect(refusalOf(audit({ ...WON, ...changes }))).toMatchObject(fault)
})

test.each<[string, Play]>([
  ['a wrong answer', duel({ answers: [{ strikes: 1, balls: 0 }] })],
  ['an answer that no number gives', duel({ secret: undefined, answers: [{ strikes: 2, balls: 1 }] })],
  ['the computer ahead', duel({ guesses: ['123', '789'], answers: [MISS, MISS] })],
  ['the player ahead', duel({}, ['123', '124', '125'])],
  ['play after the end', duel({ guesses: ['456'], answers: [{ strikes: 3, balls: 0 }] }, ['123', '124'])],
  ['a malformed number', duel({ secret: '445' })],
  ['a number that only looks right', duel({ secret: '１２３' })],
  ['another mode', { ...duel({}), mode: 'practice' }],
  ['another game', { ...WON, mode: 'duel', duel: duel({}).duel }],
])('a duel is impossible with %s', (_, play) => {
  expect(refusalOf(audit(play))).toEqual({ code: 'impossibleDuel' })
})

test.each<[string, Partial<Half>, string[], boolean?]>([
  ['a rival who is two guesses ahead', { guesses: ['123', '124', '125'] }, ['123'], true],
  ['a rival who is ahead without having begun', { guesses: ['123', '124'] }, ['123']],
  ['a rival who goes on after the inning of the player’s hit', { guesses: ['123', '124'] }, ['713'], true],
  ['a rival who guesses after a hit', { guesses: ['456', '124'] }, ['123', '124']],
])('a duel between people is impossible with %s', (_, half, guesses, rivalBegins) => {
  const rival = { kind: 'person', name: 'Joon' } as const
  const play: Play = {
    ...duel({}, guesses),
    duel: { rival, rivalBegins, half: { secret: '456', guesses: [], ...half } },
  }
  expect(refusalOf(audit(play))).toEqual({ code: 'impossibleDuel' })
})

test('only the replay says whether a play is finished', () => {
  expect(valueOf(audit({ ...WON, guesses: ['slate'] })).finishedAt).toBeUndefined()
})

test('whatever the play loop accepts passes unchanged', () => {
  const word = fc.string({ unit: fc.constantFrom(...'ab'), minLength: 5, maxLength: 5 })
  const attempt = (play: Play, text: string) => {
    const move = guess(play, text, ANY_WORD, NOON)
    return move.ok ? move.value : play
  }
  fc.assert(
    fc.property(fc.constantFrom(...STRICTNESSES), word, fc.array(word), (strictness, secret, texts) => {
      const play = texts.reduce(attempt, played({ ...ENGLISH, strictness }, secret))
      expect(valueOf(audit(play))).toEqual(play)
    }),
  )
})
