import { randomUUID } from 'node:crypto'
import { isDeepStrictEqual } from 'node:util'
import * as v from 'valibot'
import type { Found, SavedResults, SourceView, Undoable } from '../../bridge/calls/other-results'
import { GRIDS_PAGE_SIZE } from '../../bridge/limits'
import type { Day, Moment } from '../../domain/days'
import type { DayResult } from '../../domain/friends/sources'
import { planImport, type Replaces } from '../../domain/other-results/findings'
import type { Batch, FriendBatch } from '../../domain/other-results/senders'
import type { SharedResult } from '../../domain/other-results/share-text'
import { resultId, SOURCES, type PuzzleNumber, type Source } from '../../domain/other-results/sources'
import {
  countedTotals,
  dailiesOf,
  inOrder,
  sourceStatistics,
  type SourceRecord,
} from '../../domain/other-results/statistics'
import { areSameTotals, type Totals } from '../../domain/other-results/totals'
import { dailyResults, isWin } from '../../domain/stats/statistics'
import { friendNamed, friendsOf, keptOf, planFriends } from '../friends/stored'
import { ProblemError } from '../problem-error'
import { FRIEND_RESULTS, friendResultId, type FriendResult } from '../store/friends'
import { findRecord, recordsOf, removeRecords, saveRecord, type RecordKind } from '../store/records'
import { requireExportable } from '../store/size'
import { readState, writeState, type State } from '../store/state'
import type { Store } from '../store/store'
import { RESULTS, TOTALS } from './kinds'

/** One record before and after a change. It is missing where there was none. */
interface Edit<Value> {
  id: string
  before?: Value
  after?: Value
}

type EditsOf<Kind> = Kind extends RecordKind<infer Value> ? Edit<Value>[] : never

interface Change extends Undoable {
  results: EditsOf<typeof RESULTS>
  totals: EditsOf<typeof TOTALS>
  friendResults?: EditsOf<typeof FRIEND_RESULTS>
  /** The player's names, if the change made them others. */
  namesBefore?: string[]
}

/** What a player said in a chat: the name that is theirs, and so that the others there are not. */
export interface Naming {
  mine: string
  others: readonly string[]
}

function editsSchema<Value>({ schema }: RecordKind<Value>): v.GenericSchema<unknown, Edit<Value>[]> {
  return v.array(v.object({ id: v.string(), before: v.optional(schema), after: v.optional(schema) }))
}

const Names = v.array(v.string())
const OWN_NAMES: State<string[]> = { name: 'chatNames', schema: Names }
const LAST_CHANGE: State<Change> = {
  name: 'lastResultsChange',
  schema: v.object({
    id: v.string(),
    kind: v.picklist(['import', 'deletion']),
    results: editsSchema(RESULTS),
    totals: editsSchema(TOTALS),
    friendResults: v.optional(editsSchema(FRIEND_RESULTS)),
    namesBefore: v.optional(Names),
  }),
}
/** The friends' results that the latest change added. They can be many, so only its Undo reads them. */
const LAST_ADDED: State<{ seenAt: Moment; ids: string[] }> = {
  name: 'lastFriendResults',
  schema: v.object({ seenAt: v.string(), ids: Names }),
}
/** State that has a key goes with a reset. */
const KEY = 'otherResults'
const MOST_OWN_NAMES = 20

export function sourceRecord(store: Store, source: Source): SourceRecord {
  return store.read(() => ({
    results: recordsOf(store, RESULTS, `${source}:`),
    totals: findRecord(store, TOTALS, source),
  }))
}

function sourceView(store: Store, source: Source, today: Day): SourceView {
  const record = sourceRecord(store, source)
  const counted = countedTotals(record)
  const dailies = dailiesOf(record.results)
  const last = dailies.at(-1)
  const isLatest = last !== undefined && last.playedOn >= (counted?.asOf ?? '')
  return {
    source,
    totals: record.totals,
    countsTotals: counted !== undefined,
    count: record.results.length,
    statistics: sourceStatistics(record, today),
    latest: isLatest ? (isWin(last) ? last.turns : 'lost') : null,
    dailies: dailyResults(dailies),
  }
}

/** The sources of which something is kept. */
export function sourceViews(store: Store, today: Day): SourceView[] {
  const views = SOURCES.map((source) => sourceView(store, source, today))
  return views.filter(({ count, totals }) => count > 0 || totals)
}

/** The newest first. */
export function gridsPage(store: Store, source: Source, page: number): SharedResult[] {
  const sorted = inOrder(sourceRecord(store, source).results).reverse()
  return sorted.slice(page * GRIDS_PAGE_SIZE, (page + 1) * GRIDS_PAGE_SIZE)
}

/** The names that the player has said are theirs, the latest first. */
export function ownNames(store: Store): string[] {
  return readState(store, OWN_NAMES, KEY) ?? []
}

function learnName(store: Store, { mine, others }: Naming): void {
  const rest = ownNames(store).filter((name) => name !== mine && !others.includes(name))
  writeState(store, OWN_NAMES, [mine, ...rest].slice(0, MOST_OWN_NAMES), KEY)
}

function put<Value>(store: Store, kind: RecordKind<Value>, id: string, after?: Value): Edit<Value> {
  const before = findRecord(store, kind, id)
  if (after === undefined) removeRecords(store, kind, [id])
  else saveRecord(store, kind, after)
  return { id, before, after: findRecord(store, kind, id) }
}

export function forgetLastChange(store: Store): void {
  writeState(store, LAST_CHANGE, undefined, KEY)
  writeState(store, LAST_ADDED, undefined, KEY)
}

function keepForUndo(store: Store, kind: Change['kind'], edits: Partial<Change>): Undoable {
  const undo = { id: randomUUID(), kind }
  forgetLastChange(store)
  writeState(store, LAST_CHANGE, { results: [], totals: [], ...edits, ...undo }, KEY)
  return undo
}

function plan(store: Store, batch: Batch, replaces: Replaces): ReturnType<typeof planImport> {
  return planImport(batch, new Map(SOURCES.map((source) => [source, sourceRecord(store, source)])), replaces)
}

export function previewResults(store: Store, batch: Batch, friends: FriendBatch[] = []): Found {
  const ofFriends = friends.length > 0 ? planFriends(store, friends) : undefined
  return { ...plan(store, batch, () => false).findings, friends: ofFriends?.findings }
}

function addFriendResults(store: Store, results: Omit<FriendResult, 'seenAt'>[], seenAt: Moment): void {
  store.expectManyWrites()
  for (const result of results) saveRecord(store, FRIEND_RESULTS, { ...result, seenAt })
  writeState(store, LAST_ADDED, { seenAt, ids: results.map(friendResultId) }, KEY)
  requireExportable(store)
}

interface Addition {
  seenAt: Moment
  /** The ids of the kept results that give way to different ones. */
  replace?: readonly string[] | 'all'
  naming?: Naming
  friends?: FriendBatch[]
}

/** A number that is kept already stays as it is, unless `replace` says otherwise. */
export function addResults(
  store: Store,
  batch: Batch,
  { seenAt, replace = [], naming, friends = [] }: Addition,
): SavedResults {
  const replaced = new Set(replace === 'all' ? batch.results.map(resultId) : replace)
  return store.write(() => {
    const ofFriends = friends.length > 0 ? planFriends(store, friends) : undefined
    const { findings, toSave } = plan(store, batch, (result) => replaced.has(resultId(result)))
    const results = toSave.map((result) => put(store, RESULTS, resultId(result), { ...result, seenAt }))
    const namesBefore = naming && ownNames(store)
    if (naming) learnName(store, naming)
    const added = ofFriends?.toSave ?? []
    const undo =
      results.length + added.length > 0 ? keepForUndo(store, 'import', { results, namesBefore }) : undefined
    if (added.length > 0) addFriendResults(store, added, seenAt)
    return { ...findings, friends: ofFriends?.findings, undo }
  })
}

/** Replaces the source's totals. There is nothing to undo if they are the same. */
export function saveTotals(store: Store, totals: Totals, seenAt: Moment): Undoable | undefined {
  return store.write(() => {
    const kept = findRecord(store, TOTALS, totals.source)
    if (kept && areSameTotals(kept, totals)) return undefined
    return keepForUndo(store, 'import', {
      totals: [put(store, TOTALS, totals.source, { ...totals, seenAt })],
    })
  })
}

export function removeResult(store: Store, puzzle: PuzzleNumber): Undoable | undefined {
  return store.write(() => {
    if (!findRecord(store, RESULTS, resultId(puzzle))) return undefined
    return keepForUndo(store, 'deletion', { results: [put(store, RESULTS, resultId(puzzle))] })
  })
}

export function removeFriendResult(
  store: Store,
  name: string,
  puzzle: Pick<DayResult, 'source' | 'day'>,
): Undoable | undefined {
  return store.write(() => {
    const ids = keptOf(store, friendNamed(friendsOf(store), name), puzzle).map(friendResultId)
    if (ids.length === 0) return undefined
    return keepForUndo(store, 'deletion', { friendResults: ids.map((id) => put(store, FRIEND_RESULTS, id)) })
  })
}

/** The player's names go too, and so does the Undo, which holds results. */
export function removeSource(store: Store, source: Source): void {
  store.write(() => {
    removeRecords(store, RESULTS, sourceRecord(store, source).results.map(resultId))
    removeRecords(store, TOTALS, [source])
    writeState(store, OWN_NAMES, undefined, KEY)
    forgetLastChange(store)
  })
}

/** The latest import or deletion, whether the window or the command made it. */
export function lastUndoable(store: Store): Undoable | undefined {
  const change = readState(store, LAST_CHANGE, KEY)
  return change && { id: change.id, kind: change.kind }
}

/** A record that a backup or another computer has changed since stays as it is. */
function revert<Value>(store: Store, kind: RecordKind<Value>, edits: Edit<Value>[]): void {
  for (const { id, before, after } of edits)
    if (isDeepStrictEqual(findRecord(store, kind, id), after)) put(store, kind, id, before)
}

/** Takes back the latest change, if that is the one with this id. */
export function undoChange(store: Store, id: string): void {
  store.write(() => {
    const change = readState(store, LAST_CHANGE, KEY)
    if (!change || change.id !== id) throw new ProblemError({ code: 'nothingToUndo' })
    revert(store, RESULTS, change.results)
    revert(store, TOTALS, change.totals)
    revert(store, FRIEND_RESULTS, change.friendResults ?? [])
    const { seenAt, ids = [] } = readState(store, LAST_ADDED, KEY) ?? {}
    const unchanged = ids.filter((id) => findRecord(store, FRIEND_RESULTS, id)?.seenAt === seenAt)
    removeRecords(store, FRIEND_RESULTS, unchanged)
    if (change.namesBefore) writeState(store, OWN_NAMES, change.namesBefore, KEY)
    forgetLastChange(store)
  })
}
