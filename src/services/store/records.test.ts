import * as v from 'valibot'
import { expect, onTestFinished, test } from 'vitest'
import { seriesOf } from '../../domain/games'
import { ENGLISH, played } from '../../testing/plays'
import { scratchFolder } from '../../testing/scratch'
import { isIntact } from './health'
import { deleteList, findList, listViews, saveList } from './lists'
import { copyOf } from './merge'
import { openStore } from './open'
import { findPlay, PLAYS, recentPlays, savePlay } from './plays'
import {
  findRecord,
  importRecords,
  isDerivedRightly,
  recordsOf,
  removeRecords,
  saveRecord,
  type RecordKind,
} from './records'
import { findReview, reviewProgress, saveReview } from './reviews'
import { deleteKeyedState, readState, writeState } from './state'

const MEDALS: RecordKind<{ id: string; rank: number }> = {
  list: 'medals',
  schema: v.object({ id: v.string(), rank: v.number() }),
  idOf: ({ id }) => id,
  wins: (copy, kept) => copy.rank > kept.rank,
}
const TAB = { name: 'tab', schema: v.string() }
const REVIEW = { skill: 88.5, luck: null, detail: { verdicts: ['good'] } }
const WON = played(ENGLISH, 'crane', 'slate', 'crane')
const FRUIT = { id: 'f', name: 'Fruit', length: 5, bundled: null, words: ['apple'] }

function emptyStore() {
  const { store } = openStore(scratchFolder())
  onTestFinished(() => store.close())
  return store
}

test('records are merged by their kind’s rule, found by id or prefix, and removed', () => {
  const store = emptyStore()
  const [a, b, c] = ['x:1', 'x:2', 'y:1'].map((id) => ({ id, rank: 1 }))
  const merge = (...values: (typeof a)[]) =>
    importRecords(
      store,
      MEDALS,
      values.map((value) => ({ copy: copyOf(value) })),
    )
  expect(merge(c, b, a)).toMatchObject({ added: 3, updated: 0, unchanged: 0 })
  expect(merge(a, { ...b, rank: 2 })).toMatchObject({ added: 0, updated: 1, unchanged: 1 })
  expect(recordsOf(store, MEDALS, 'x:')).toEqual([a, { ...b, rank: 2 }])
  expect(recordsOf(store, { ...MEDALS, list: 'cups' })).toEqual([])
  removeRecords(store, MEDALS, [a.id, b.id])
  expect([findRecord(store, MEDALS, a.id), recordsOf(store, MEDALS)]).toEqual([undefined, [c]])
})

test('a value that was put in another’s place stays there, and can be changed back', () => {
  const [store, better, worse] = [emptyStore(), { id: 'a', rank: 2 }, { id: 'a', rank: 1 }]
  for (const value of [better, worse]) saveRecord(store, MEDALS, value)
  importRecords(store, MEDALS, [{ copy: copyOf(better) }])
  expect(recordsOf(store, MEDALS)).toEqual([worse])
  saveRecord(store, MEDALS, better)
  expect(recordsOf(store, MEDALS)).toEqual([better])
})

test('a reset keeps only the state that is about no play', () => {
  const store = emptyStore()
  writeState(store, TAB, 'drills')
  writeState(store, TAB, 'notes', 'play')
  expect([readState(store, TAB), readState(store, TAB, 'play')]).toEqual(['drills', 'notes'])
  expect(readState(store, { ...TAB, schema: v.number() })).toBeUndefined()
  deleteKeyedState(store)
  expect([readState(store, TAB), readState(store, TAB, 'play')]).toEqual(['drills', undefined])
})

test('a review holds for one judge, and until its play changes', () => {
  const store = emptyStore()
  savePlay(store, WON)
  saveReview(store, WON.id, 1, REVIEW)
  expect([findReview(store, WON.id, 1), findReview(store, WON.id, 2)]).toEqual([REVIEW, undefined])
  expect(reviewProgress(store, 1)).toEqual({ reviewed: 1, total: 1 })
  savePlay(store, { ...WON, hints: 1 })
  expect(reviewProgress(store, 1)).toEqual({ reviewed: 0, total: 1 })
})

test('a list keeps its extras, and its language outlasts it', () => {
  const store = emptyStore()
  saveList(store, { ...FRUIT, extras: { language: 'en' } })
  expect(findList(store, FRUIT.id)).toEqual({ ...FRUIT, extras: { language: 'en' } })
  expect(listViews(store)).toMatchObject([{ size: 1, language: 'en' }])
  deleteList(store, FRUIT.id)
  expect(listViews(store)).toMatchObject([{ size: 0, language: 'en' }])
})

test('ids that differ only after a NUL, or in half a character, stay apart', () => {
  const store = emptyStore()
  const ids = ['a\0b', 'a\0c', '\ud800', '\ud801']
  for (const id of ids) savePlay(store, { ...WON, id })
  expect(ids.map((id) => findPlay(store, id)?.id)).toEqual(ids)
  expect(isIntact(store)).toBe(true)
})

test.each(['a\0b', 'a/\ud800', '\u{10ffff}z'])(
  'a play with the id %j is found by a query, and listed',
  (id) => {
    const store = emptyStore()
    savePlay(store, { ...WON, id })
    expect(recentPlays(store, seriesOf(WON.rules))).toMatchObject([{ id }])
    expect(recordsOf(store, PLAYS)).toMatchObject([{ id }])
    expect(isDerivedRightly(store, PLAYS)).toBe(true)
  },
)
