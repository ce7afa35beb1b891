import { expect, test } from 'vitest'
import { ENGLISH, KOREAN, NOON, played, refusalOf, valueOf } from '../../testing/plays'
import { ANY_WORD, freshGuess, giveUp, guess, setStrictness } from './moves'
import { outcomeOf, type Play } from './play'
import { CLASSIC } from '../games/baseball/rules'

test('a move leaves the old play as it was', () => {
  const play = played(CLASSIC, '713', '123')
  const before = structuredClone(play)
  expect(valueOf(guess(play, '145', ANY_WORD, NOON)).guesses).toEqual(['123', '145'])
  expect(play).toEqual(before)
})

test('only the window refuses a repeated guess, in whatever form it is typed', () => {
  const play = played(KOREAN, '한글', '계단')
  expect(guess(play, '계단', ANY_WORD, NOON).ok).toBe(true)
  expect(refusalOf(freshGuess(play, 'ㄱㅕㅣㄷㅏㄴ', ANY_WORD, NOON))).toEqual({ code: 'alreadyGuessed' })
})

test('giving up is a loss, but needs a guess first', () => {
  expect(outcomeOf(valueOf(giveUp(played(CLASSIC, '713', '123'), NOON)))).toBe('lost')
  expect(refusalOf(giveUp(played(CLASSIC, '713'), NOON))).toEqual({ code: 'notBegun' })
})

test('a finished play takes no move', () => {
  const won = played(ENGLISH, 'crane', 'crane')
  for (const move of [guess(won, 'slate', ANY_WORD, NOON), giveUp(won, NOON), setStrictness(won, 'normal')])
    expect(refusalOf(move)).toEqual({ code: 'playOver' })
})

test('strictness can be relaxed in mid-play, never raised', () => {
  const hard = played({ ...ENGLISH, strictness: 'hard' }, 'crane', 'train')
  expect(refusalOf(setStrictness(hard, 'strict'))).toEqual({ code: 'cannotRaise' })
  expect(valueOf(setStrictness(hard, 'normal')).rules).toEqual(ENGLISH)
  expect(setStrictness(played(ENGLISH, 'crane'), 'strict').ok).toBe(true)
})

test.each([
  ['01T08:00', '01T08:02', 'daily'],
  ['01T23:58', '02T00:02', 'daily'],
  ['01T23:58', '02T23:59', 'daily'],
  ['01T23:58', '03T00:00', 'archive'],
  ['02T00:00', '02T00:02', 'archive'],
  ['02T00:00', '01T23:00', 'archive'],
])('the daily of 1 June, begun on %s and won on %s, is recorded as %s', (begun, won, mode) => {
  const [startedAt, finishedAt] = [begun, won].map((time) => `2026-06-${time}:00+09:00`)
  const dealt: Play = { ...played(ENGLISH, 'crane'), mode: 'daily', day: '2026-06-01' }
  const play = valueOf(
    guess(valueOf(guess(dealt, 'slate', ANY_WORD, startedAt)), 'crane', ANY_WORD, finishedAt),
  )
  expect(play).toMatchObject({ mode, day: '2026-06-01', startedAt, finishedAt })
})
