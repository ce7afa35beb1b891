import * as v from 'valibot'
import { expect, onTestFinished, test } from 'vitest'
import { ENGLISH, played } from '../../testing/plays'
import { scratchFolder } from '../../testing/scratch'
import { isIntact } from './health'
import { findList, saveList } from './lists'
import { openStore } from './open'
import { findPlay, savePlay } from './plays'
import { findRecord, mergeRecords, recordsOf, removeRecords, saveRecord, type RecordKind } from './records'
import { deleteHistory } from './resets'
import { findReview, reviewProgress, saveReview } from './reviews'
import { TABLES } from './rows'
import { saveSettings } from './settings'
import { readState, writeState } from './state'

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
  expect(mergeRecords(store, MEDALS, [c, b, a])).toEqual({ added: 3, updated: 0, unchanged: 0 })
  expect(mergeRecords(store, MEDALS, [a, { ...b, rank: 2 }])).toEqual({ added: 0, updated: 1, unchanged: 1 })
  expect(recordsOf(store, MEDALS, 'x:')).toEqual([a, { ...b, rank: 2 }])
  expect(recordsOf(store, { ...MEDALS, list: 'cups' })).toEqual([])
  removeRecords(store, MEDALS, [a.id, b.id])
  expect([findRecord(store, MEDALS, a.id), recordsOf(store, MEDALS)]).toEqual([undefined, [c]])
})

test('a reset keeps only the state that is about no play', () => {
  const store = emptyStore()
  writeState(store, TAB, 'drills')
  writeState(store, TAB, 'notes', 'play')
  expect([readState(store, TAB), readState(store, TAB, 'play')]).toEqual(['drills', 'notes'])
  expect(readState(store, { ...TAB, schema: v.number() })).toBeUndefined()
  deleteHistory(store)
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

test('a list keeps its extras', () => {
  const store = emptyStore()
  saveList(store, { ...FRUIT, extras: { language: 'en' } })
  expect(findList(store, FRUIT.id)).toEqual({ ...FRUIT, extras: { language: 'en' } })
})

test('ids that differ only after a NUL, or in half a character, stay apart', () => {
  const store = emptyStore()
  const ids = ['a\0b', 'a\0c', '\ud800', '\ud801']
  for (const id of ids) savePlay(store, { ...WON, id })
  expect(ids.map((id) => findPlay(store, id)?.id)).toEqual(ids)
  expect(isIntact(store)).toBe(true)
})

const CHANGES = {
  plays: `record = replace(record, 'slate', 'plate')`,
  lists: `words = 'ample'`,
  settings: `value = '"day"'`,
  records: `record = replace(record, '1', '2')`,
  state: `value = '"other"'`,
  reviews: 'skill = 88.25',
  summaries: 'turns = 3',
}

test.each(TABLES)('a changed row of %s is noticed', (table) => {
  const store = emptyStore()
  savePlay(store, WON)
  saveReview(store, WON.id, 1, REVIEW)
  saveList(store, FRUIT)
  saveSettings(store, { theme: 'night' })
  saveRecord(store, MEDALS, { id: 'a', rank: 1 })
  writeState(store, TAB, 'drills')
  expect(isIntact(store)).toBe(true)
  store.exec(`UPDATE ${table} SET ${CHANGES[table]}`)
  expect(isIntact(store)).toBe(false)
})
