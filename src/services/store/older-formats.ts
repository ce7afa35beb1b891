import { unlinkSync } from 'node:fs'
import { basename, join } from 'node:path'
import { readRecord, toRecord } from '../../domain/play/record'
import { attempt } from '../problem-error'
import { filesIn } from '../whole-file'
import { DELETED_LISTS, LISTS } from './lists'
import { copyOf, type Entry, type MergeRules } from './merge'
import { PLAYS } from './plays'
import { KINDS, RESETS } from './record-kinds'
import { CHOICES, UNDATED, validSettings } from './settings'
import type { StateRow } from './state'
import { SIDE_FILES, type SqlValue, type Store } from './store'

/* Reads databases of formats 1 and 2, and the snapshots that they had in place of a journal. */

type Row = Record<string, SqlValue | undefined>

/** What a database yields. `unsound` names the records whose rows were changed. */
export interface Contents {
  entries: Entry[]
  state: StateRow[]
  unsound: Pick<Entry, 'kind' | 'id'>[]
}

/** The columns that a row's `sum` covers in format 2. Format 1 has no sums, and only the first three tables. */
const SUMMED = {
  plays: ['id', 'record'],
  lists: ['id', 'name', 'length', 'size', 'bundled', 'words', 'extras'],
  settings: ['name', 'value'],
  records: ['kind', 'id', 'record'],
  state: ['name', 'key', 'value'],
}
type Table = keyof typeof SUMMED

/** 32-bit FNV-1a over UTF-16 units, with a separator after each column. */
function sumOf(table: Table, row: Row): string {
  let hash = 0x811c9dc5
  for (const text of SUMMED[table].map((name) => String(row[name] ?? null)))
    for (let at = 0; at <= text.length; at++)
      hash = Math.imul(hash ^ (at < text.length ? text.charCodeAt(at) : 0x10000), 0x01000193)
  return `#${(hash >>> 0).toString(16).padStart(8, '0')}`
}

function entryOf<Value>(kind: MergeRules<Value>, value: Value): Entry {
  return { kind: kind.list, id: kind.idOf(value), copies: [copyOf(value)] }
}

const parsed = (json: Row[string]): ReturnType<typeof JSON.parse> => JSON.parse(String(json))

/** Each throws if its row makes no sense. */
const READERS: Record<Table, (row: Row, into: Contents) => unknown> = {
  plays({ record, sum }, { entries }) {
    // With no checksum to tell, a play must be one that can have been played.
    const read = sum ? undefined : readRecord(parsed(record), Infinity)
    if (read && !read.ok) throw new Error('Impossible play')
    entries.push(entryOf(PLAYS, read ? toRecord(read.value) : parsed(record)))
  },
  lists({ id, name, length, bundled, words, extras }, { entries }) {
    const list = { id, name, length, bundled, words: words ? String(words).split('\n') : [] }
    const whole = { ...list, extras: extras ? parsed(extras) : undefined }
    entries.push(entryOf<unknown>(words ? LISTS : DELETED_LISTS, whole))
  },
  settings(row, { entries, state }) {
    const [name, value] = [String(row.name), parsed(row.value)]
    if (name in validSettings({ [name]: value }))
      entries.push(entryOf(CHOICES, { name, value, at: UNDATED.inDatabase }))
    else if (value && !value.wasBehind) state.push({ name, key: '', value })
  },
  records({ kind, record }, { entries }) {
    for (const rules of KINDS) if (rules.list === kind) entries.push(entryOf(rules, parsed(record).value))
  },
  state({ name, key, value }, { entries, state }) {
    if (name === RESETS.list) for (const reset of parsed(value)) entries.push(entryOf(RESETS, reset))
    else state.push({ name: String(name), key: String(key), value: parsed(value) })
  },
}

/** Takes each table's rows as far as SQLite can follow them. */
export function olderContents(source: Store): Contents {
  const contents: Contents = { entries: [], state: [], unsound: [] }
  for (const table of Object.keys(SUMMED) as Table[])
    attempt(() => {
      for (const row of source.each<Row>(`SELECT * FROM ${table} NOT INDEXED`)) {
        const isSound = row.sum === undefined || row.sum === sumOf(table, row)
        if (isSound && attempt(() => (READERS[table](row, contents), true))) continue
        if (table !== 'state')
          contents.unsound.push({ kind: String(row.kind ?? table), id: String(row.id ?? row.name) })
      }
    })
  return contents
}

export function snapshotFolder(folder: string): string {
  return join(folder, 'snapshots')
}

/** Newest first, by the serial number that a name begins with. */
export function olderSnapshots(folder: string): string[] {
  const snapshots = filesIn(snapshotFolder(folder)).filter((path) => /^\d+-.*\.sqlite$/.test(basename(path)))
  return snapshots.sort((a, b) => parseInt(basename(b)) - parseInt(basename(a)))
}

/**
 * A database of format 2 noted each snapshot before it was taken, and counted its resets. One that it doesn't know may have
 * plays that it lost with its write-ahead log, or to another computer's file.
 */
export function snapshotsAhead(folder: string, { state }: Contents): string[] {
  const [known, resets = 0] = ['snapshots', 'generation'].map(
    (name) => state.find((row) => row.name === name)?.value,
  )
  const isSinceReset = (path: string): boolean => Number(/-g(\d+)\.sqlite$/.exec(path)?.[1]) >= Number(resets)
  return olderSnapshots(folder).filter(
    (path) => isSinceReset(path) && !(Array.isArray(known) && known.includes(basename(path))),
  )
}

/** Once a migration has taken them in, and the journal does their work. The copy that the migration made stays. */
export function deleteOlderSnapshots(folder: string): void {
  const wasMigrated = filesIn(snapshotFolder(folder)).some((path) =>
    /^format-[12]-.*\.sqlite$/.test(basename(path)),
  )
  if (!wasMigrated) return
  for (const path of olderSnapshots(folder))
    for (const side of [...SIDE_FILES, '']) attempt(() => unlinkSync(path + side))
}

/** A snapshot's list or setting may be an earlier state with nothing to show it, so only plays meet a copy that is there. */
export function notOutdated(snapshot: Entry[], present: Entry[]): Entry[] {
  const keyOf = ({ kind, id }: Entry): string => `${kind === DELETED_LISTS.list ? LISTS.list : kind} ${id}`
  const keys = new Set(present.map(keyOf))
  return snapshot.filter((entry) => entry.kind === PLAYS.list || !keys.has(keyOf(entry)))
}
