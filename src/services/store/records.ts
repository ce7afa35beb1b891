import { isDeepStrictEqual } from 'node:util'
import { journalAtCommit } from './journal'
import { lineOf, valueIn, verified } from './lines'
import { changedTo, copyOf, deletedWhole, hashOf, imported, merged, reducedTo, shownIn } from './merge'
import type { Copy, Entry, MergeRules, Shown } from './merge'
import { asStored, type Store } from './store'

/** How what shows under an id has changed. */
export interface Change<Value> {
  id: string
  before?: Value
  after?: Value
}

/** A kind of record. Each is listed in `record-kinds.ts`, and is then journalled, merged and shared. */
export interface RecordKind<Value> extends MergeRules<Value> {
  /** Brings the tables that follow from these records up to date. */
  derive?(store: Store, changes: Change<Value>[]): void
  /** Whether those tables are just what these, all of the kind's values, make of them. */
  isDerivedFrom?(store: Store, values: Iterable<Value>): boolean
}

/** A copy in a backup, with the tags of those that it took the place of. */
export interface Offered<Value> {
  copy: Copy<Value>
  replaced?: string[]
}

export type Merge = <Value>(
  rules: MergeRules<Value>,
  ours: Entry<Value>,
  theirs: Entry<Value>,
) => Entry<Value>

export interface MergeReport {
  added: number
  updated: number
  unchanged: number
  /** Of the added: those that had been deleted, and those that stand beside another copy of their record. */
  restored: number
  forked: number
}

function entryOf<Value>(store: Store, { list }: RecordKind<Value>, id: string): Entry<Value> {
  const [line] = store.column<string>('SELECT line FROM records WHERE kind = ? AND id = ?', list, id)
  return line === undefined ? { kind: list, id, copies: [] } : valueIn(verified(store, line))
}

function isStored({ copies, replaced, deleted }: Entry): boolean {
  return copies.length > 0 || replaced !== undefined || deleted !== undefined
}

/** The record that shows `id`: the one of that id, or the one that it is a further copy of. */
function homeOf<Value>(store: Store, kind: RecordKind<Value>, id: string): Entry<Value> {
  const own = entryOf(store, kind, id)
  if (isStored(own) || !kind.forks) return own
  const [home] = store.column<string>('SELECT home FROM forks WHERE kind = ? AND id = ?', kind.list, id)
  return home === undefined ? own : entryOf(store, kind, home)
}

/** `id` may be a record's own, or have been read from a column. */
export function findRecord<Value>(store: Store, kind: RecordKind<Value>, id: string): Value | undefined {
  const hasId = ({ value }: Shown<Value>): boolean => asStored(kind.idOf(value)) === asStored(id)
  return shownIn(kind, homeOf(store, kind, id)).find(hasId)?.value
}

/** In the order of their records' ids, as text. */
export function* shownRecords<Value>(
  store: Store,
  kind: RecordKind<Value>,
  idPrefix = '',
): Generator<Shown<Value> & { entry: Entry<Value> }> {
  // The byte FF sorts after every character.
  const sql = `SELECT line FROM records WHERE kind = ? AND id BETWEEN ? AND ? || x'ff' ORDER BY id`
  for (const line of store.column<string>(sql, kind.list, idPrefix, idPrefix)) {
    const entry = valueIn<Entry<Value>>(verified(store, line))
    for (const [at, shown] of shownIn(kind, entry).entries())
      // Another computer may have made it a record of its own, in a line that arrived first.
      if (at === 0 || !isStored(entryOf(store, kind, kind.idOf(shown.value)))) yield { ...shown, entry }
  }
}

export function recordsOf<Value>(store: Store, kind: RecordKind<Value>, idPrefix = ''): Value[] {
  return Array.from(shownRecords(store, kind, idPrefix), ({ value }) => value)
}

function forkIdsOf<Value>(kind: RecordKind<Value>, entry: Entry<Value>): string[] {
  return shownIn(kind, entry)
    .slice(1)
    .map(({ value }) => kind.idOf(value))
}

function indexForks(store: Store, { kind, id: home }: Entry, ids: string[]): void {
  store.run('DELETE FROM forks WHERE kind = ? AND home = ?', kind, home)
  for (const id of ids) store.run('INSERT OR REPLACE INTO forks VALUES (?, ?, ?)', kind, id, home)
}

/** The only way to write a record. Gives what now shows otherwise, or `undefined` if there was nothing to write. */
function put<Value>(
  store: Store,
  kind: RecordKind<Value>,
  old: Entry<Value>,
  entry: Entry<Value>,
): Change<Value>[] | undefined {
  const tagsIn = ({ copies, replaced, deleted }: Entry): string =>
    JSON.stringify([copies.map(({ tag }) => tag), replaced, deleted])
  if (tagsIn(old) === tagsIn(entry)) return undefined
  const forkIds = forkIdsOf(kind, entry)
  const ids = [...new Set([entry.id, ...forkIdsOf(kind, old), ...forkIds])]
  const before = ids.map((id) => findRecord(store, kind, id))
  const sql = 'INSERT OR REPLACE INTO records (kind, id, line) VALUES (?, ?, ?)'
  store.run(sql, kind.list, entry.id, lineOf(entry))
  if (ids.length > 1) indexForks(store, entry, forkIds)
  const after = (id: string): Value | undefined =>
    id === entry.id ? shownIn(kind, entry)[0]?.value : findRecord(store, kind, id)
  return ids
    .map((id, at) => ({ id, before: before[at], after: after(id) }))
    .filter(({ before, after }) => JSON.stringify(before) !== JSON.stringify(after))
}

/** A record with several copies on show is parted before any is changed, so that each keeps its id. */
function parted<Value>(store: Store, kind: RecordKind<Value>, id: string): Entry<Value> {
  const home = homeOf(store, kind, id)
  const [first, ...others] = shownIn(kind, home)
  if (others.length === 0) return home
  for (const { value } of others) {
    const own = entryOf(store, kind, kind.idOf(value))
    put(store, kind, own, merged(kind, own, { copies: [copyOf(value)] }))
  }
  put(store, kind, home, reducedTo(kind, home, first.copy))
  return entryOf(store, kind, id)
}

/** A player's changes reach the journal with their transaction. */
function changing<Value>(store: Store, kind: RecordKind<Value>, work: () => Change<Value>[]): void {
  store.write(() => {
    const changes = work()
    kind.derive?.(store, changes)
    store.atCommit(journalAtCommit)
  })
}

/** The record with only its first copy changed, if its others then show just as before. */
function withFirstChanged<Value>(
  kind: RecordKind<Value>,
  old: Entry<Value>,
  value: Value,
): Entry<Value> | undefined {
  const [first, ...others] = shownIn(kind, old)
  if (others.length === 0) return undefined
  const entry = changedTo(kind, old, value, [first.copy])
  const [after, wanted] = [shownIn(kind, entry), others].map((shown) => shown.map((one) => one.value))
  return isDeepStrictEqual(after, [value, ...wanted]) ? entry : undefined
}

/** Puts `value` in the place of what is stored, and so wins over that on every computer. */
export function saveRecord<Value>(store: Store, kind: RecordKind<Value>, value: Value): void {
  changing(store, kind, () => {
    // Another copy is left in the record if it can be, since its own computer may still be going on with it.
    const whole = entryOf(store, kind, kind.idOf(value))
    const unparted = withFirstChanged(kind, whole, value)
    const old = unparted ? whole : parted(store, kind, kind.idOf(value))
    return put(store, kind, old, unparted ?? changedTo(kind, old, value)) ?? []
  })
}

export function removeRecords<Value>(store: Store, kind: RecordKind<Value>, ids: readonly string[]): void {
  const remove = (old: Entry<Value>): Change<Value>[] => put(store, kind, old, deletedWhole(kind, old)) ?? []
  changing(store, kind, () => ids.flatMap((id) => remove(parted(store, kind, id))))
}

/** Every record whole, so that a backup made just before brings back the same ones. */
export function removeAllRecords<Value>(store: Store, kind: RecordKind<Value>): void {
  changing(store, kind, () =>
    store.column<string>('SELECT line FROM records WHERE kind = ?', kind.list).flatMap((line) => {
      const old = valueIn<Entry<Value>>(verified(store, line))
      return put(store, kind, old, deletedWhole(kind, old)) ?? []
    }),
  )
}

/** A copy that has become a record of its own since it was backed up is offered to that record. */
function followed<Value>(store: Store, kind: RecordKind<Value>, offer: Offered<Value>): Offered<Value> {
  const { copy } = offer
  const home = kind.forks && entryOf(store, kind, kind.idOf(copy.value))
  if (!kind.forks || !home?.replaced?.includes(copy.tag)) return offer
  const value = kind.forks.apart(copy.value, shownIn(kind, home)[0]?.value ?? copy.value, hashOf(copy))
  const own = entryOf(store, kind, kind.idOf(value))
  return isStored(own) ? { copy: own.copies[0] ?? copyOf(value) } : offer
}

/** Takes in a backup's copies, deleted ones too. */
export function importRecords<Value>(
  store: Store,
  kind: RecordKind<Value>,
  offers: readonly Offered<Value>[],
): MergeReport {
  const report = { added: 0, updated: 0, unchanged: 0, restored: 0, forked: 0 }
  const take = ({ copy, replaced }: Offered<Value>): Change<Value>[] => {
    const old = entryOf(store, kind, kind.idOf(copy.value))
    const entry = imported(kind, old, copy, replaced)
    const changes = put(store, kind, old, entry) ?? []
    const isAdded = shownIn(kind, entry).length > shownIn(kind, old).length
    report[isAdded ? 'added' : changes.length > 0 ? 'updated' : 'unchanged']++
    if (isAdded && isStored(old)) report[old.copies.length > 0 ? 'forked' : 'restored']++
    return changes
  }
  changing(store, kind, () => offers.flatMap((offer) => take(followed(store, kind, offer))))
  return report
}

/**
 * Takes in entries of a journal or of another database, and gives what shows otherwise since. They are safe where
 * they came from, so the caller writes the journal when it is through.
 */
export function mergeEntries<Value>(
  store: Store,
  kind: RecordKind<Value>,
  entries: readonly Entry<Value>[],
  merge: Merge = merged,
): Change<Value>[] {
  return store.write(() => {
    const changes = entries.flatMap((theirs) => {
      const ours = entryOf(store, kind, theirs.id)
      return put(store, kind, ours, merge(kind, ours, theirs)) ?? []
    })
    kind.derive?.(store, changes)
    return changes
  })
}

function* valuesIndexed<Value>(
  store: Store,
  kind: RecordKind<Value>,
  found: { isWhole: boolean },
): Generator<Value> {
  for (const { value, entry } of shownRecords(store, kind)) {
    if (kind.idOf(value) !== entry.id) found.isWhole &&= homeOf(store, kind, kind.idOf(value)).id === entry.id
    yield value
  }
}

export function isDerivedRightly<Value>(store: Store, kind: RecordKind<Value>): boolean {
  const index = { isWhole: true }
  return (
    !kind.isDerivedFrom || (kind.isDerivedFrom(store, valuesIndexed(store, kind, index)) && index.isWhole)
  )
}

/** For tables that were emptied. */
export function deriveAgain<Value>(store: Store, kind: RecordKind<Value>): void {
  if (!kind.derive) return
  const shown = [...shownRecords(store, kind)]
  for (const { value, entry } of shown)
    if (kind.idOf(value) !== entry.id) indexForks(store, entry, forkIdsOf(kind, entry))
  kind.derive(
    store,
    shown.map(({ value }) => ({ id: kind.idOf(value), after: value })),
  )
}
