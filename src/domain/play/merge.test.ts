import { expect, test } from 'vitest'
import { ENGLISH, KOREAN, played } from '../../testing/plays'
import { countedPlay, isFurtherAlong } from './merge'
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

test.each<[string, Play, Play]>([
  ['more guesses', longer, begun],
  ['finished', won, longer],
  ['given up', { ...begun, gaveUp: true }, begun],
  ['left out since', { ...won, leftOut: true, leftOutChanges: 1 }, won],
  [
    'put back since',
    { ...won, leftOut: false, leftOutChanges: 2 },
    { ...won, leftOut: true, leftOutChanges: 1 },
  ],
  ['helped since', { ...begun, hints: 1 }, begun],
  ['relaxed since', begun, { ...begun, rules: { ...ENGLISH, strictness: 'hard' } }],
])('the copy that is further along is kept: %s', (_, ahead, behind) => {
  expect([isFurtherAlong(ahead, behind), isFurtherAlong(behind, ahead)]).toEqual([true, false])
  expect(isFurtherAlong(ahead, ahead)).toBe(false)
})

test.each<[string, Play, Play]>([
  ['guesses', begun, played(ENGLISH, 'crane', 'train')],
  ['rules', won, { ...won, rules: KOREAN }],
  ['a duel’s answers', duel('ace', 0), duel('ace', 3)],
  ['a duel’s level', duel('ace', 0), duel('rookie', 0)],
])('of copies as far along that differ in %s, both computers keep the same one', (_, one, other) => {
  expect(isFurtherAlong(one, other)).toBe(!isFurtherAlong(other, one))
})

test.each<[string, Play, Play]>([
  ['finished before unfinished', { ...won, id: 'b' }, { ...begun, id: 'a', startedAt: '2026-06-01T00:00Z' }],
  [
    'then the one begun first, whatever the zone',
    { ...won, id: 'b', startedAt: '2026-06-01T08:00+09:00' },
    { ...won, id: 'a', startedAt: '2026-06-01T01:00Z' },
  ],
  ['then the lower id', { ...won, id: 'a' }, { ...won, id: 'b' }],
  ['begun before only looked at', { ...begun, id: 'b' }, { ...played(ENGLISH, 'crane'), id: 'a' }],
])('of two plays of one daily: %s', (_, counted, other) => {
  expect([countedPlay([counted, other]), countedPlay([other, counted])]).toEqual([counted, counted])
})
