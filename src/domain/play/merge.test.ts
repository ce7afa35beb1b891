import { expect, test } from 'vitest'
import { ENGLISH, KOREAN, NOON, played } from '../../testing/plays'
import { countedPlay, goesBefore, hasMovesOf } from './merge'
import type { DuelLevel } from './modes'
import type { Play } from './play'
import { CLASSIC } from '../games/baseball/rules'

const begun = played(ENGLISH, 'crane', 'slate')
const longer = played(ENGLISH, 'crane', 'slate', 'train', 'brane')
const won = played(ENGLISH, 'crane', 'slate', 'crane')
const duel = (level: DuelLevel, strikes: number): Play => ({
  ...played(CLASSIC, '713', '713'),
  duel: { rival: { kind: 'computer', level }, half: { guesses: ['123'], answers: [{ strikes, balls: 0 }] } },
})

const givenUp = { ...begun, gaveUp: true, finishedAt: NOON }
const corrected = duel('ace', 0)
corrected.duel!.corrections = 1

test.each<[string, Play, Play]>([
  ['more guesses', longer, begun],
  ['finished', won, begun],
  ['given up', givenUp, begun],
  ['an answer corrected', corrected, duel('ace', 3)],
])('one copy continues the other: %s', (_, ahead, behind) => {
  expect([hasMovesOf(ahead, behind), hasMovesOf(behind, ahead)]).toEqual([true, false])
})

test.each<[string, Play, Play]>([
  ['finished first', { ...won, finishedAt: '2026-06-01T01:00Z' }, won],
  ['left out since', { ...won, leftOut: true, leftOutChanges: 1 }, won],
  [
    'put back since',
    { ...won, leftOut: false, leftOutChanges: 2 },
    { ...won, leftOut: true, leftOutChanges: 1 },
  ],
  ['helped since', { ...begun, hints: 1 }, begun],
  ['relaxed since', begun, { ...begun, rules: { ...ENGLISH, strictness: 'hard' } }],
  ['noted on', { ...begun, notes: { in: '1', out: '', notAt: [] } }, begun],
])('of copies with the same moves, one goes first: %s', (_, ahead, behind) => {
  expect([hasMovesOf(ahead, behind), hasMovesOf(behind, ahead)]).toEqual([true, true])
  expect([goesBefore(ahead, behind), goesBefore(behind, ahead), goesBefore(ahead, ahead)]).toEqual([
    true,
    false,
    false,
  ])
})

test.each<[string, Play, Play]>([
  ['guesses', begun, played(ENGLISH, 'crane', 'train')],
  ['a win and playing on', won, longer],
  ['giving up and playing on', givenUp, longer],
  ['rules', won, { ...won, rules: KOREAN }],
  ['a duel’s answers', duel('ace', 0), duel('ace', 3)],
  ['a duel’s level', duel('ace', 0), duel('rookie', 0)],
])('copies that differ in %s went two ways', (_, one, other) => {
  expect([hasMovesOf(one, other), hasMovesOf(other, one)]).toEqual([false, false])
})

test.each<[string, Play, Play]>([
  ['finished before unfinished', { ...won, id: 'b' }, { ...begun, id: 'a', startedAt: '2026-06-01T00:00Z' }],
  [
    'then the one begun first, whatever the zone',
    { ...won, id: 'b', startedAt: '2026-06-01T08:00+09:00' },
    { ...won, id: 'a', startedAt: '2026-06-01T01:00Z' },
  ],
  ['then the one finished first', { ...won, id: 'b', finishedAt: '2026-06-01T01:00Z' }, { ...won, id: 'a' }],
  ['then the lower id', { ...won, id: 'a' }, { ...won, id: 'b' }],
  ['begun before only looked at', { ...begun, id: 'b' }, { ...played(ENGLISH, 'crane'), id: 'a' }],
])('of two plays of one daily: %s', (_, counted, other) => {
  expect([countedPlay([counted, other]), countedPlay([other, counted])]).toEqual([counted, counted])
})
