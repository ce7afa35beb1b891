import { isFurtherAlong } from '../../domain/play/merge'
import type { Play } from '../../domain/play/play'
import { problemOf } from '../problem-error'
import { playIn, type Contents, type KeptTable } from './contents'
import { mergePlays, parsePlay, type PlayRow } from './plays'
import { RECORD_KINDS } from './record-kinds'
import { mergeRecords } from './records'
import { deleteWhatWasReset, GENERATION, generationOf, withoutWhatWasReset } from './resets'
import { checksumOf, COLUMNS, putRow, valuesIn, type Row } from './rows'
import { KNOWN_SNAPSHOTS } from './snapshots'
import { writeState } from './state'
import type { Store } from './store'

/** What is known of the file that some contents came from. */
export interface Source {
  /** How many resets it has been through, if it can tell. */
  generation?: number
  /** Whether its lists, settings and state are later ones than the store's. */
  isLater: boolean
}

/** These describe a file, and don't move to another. */
const FILES_OWN = [GENERATION.name, KNOWN_SNAPSHOTS.name]

function unlikeAnyIn(store: Store, table: KeptTable, rows: Row[]): Row[] {
  const stored = new Set(store.column(`SELECT record FROM ${table}`))
  return rows.filter(({ record }) => !stored.has(record))
}

/** Gives the ids of the begun plays that were missing or behind. */
function absorbPlays(store: Store, contents: Contents, { isLater }: Source): string[] {
  const wins = isLater ? (copy: Play, kept: Play): boolean => !isFurtherAlong(kept, copy) : isFurtherAlong
  const stale = new Set(unlikeAnyIn(store, 'plays', contents.plays).map(({ id }) => id))
  return contents.plays.flatMap((row) => {
    if (!stale.has(row.id)) return []
    const play = row.sum ? parsePlay(store, row as PlayRow) : playIn(String(row.record))
    if (!play) contents.unsound.push(['plays', row])
    if (!play || (!isLater && play.guesses.length === 0)) return []
    const before = recordOf(store, play.id)
    mergePlays(store, [play], wins)
    return play.guesses.length > 0 && recordOf(store, play.id) !== before ? [play.id] : []
  })
}

function recordOf(store: Store, id: string): string | undefined {
  return store.column<string>('SELECT record FROM plays WHERE id = ?', id)[0]
}

function absorbRecords(store: Store, rows: Row[]): void {
  const unlike = unlikeAnyIn(store, 'records', rows)
  for (const kind of RECORD_KINDS) {
    const records = unlike.filter((row) => row.kind === kind.list)
    mergeRecords(
      store,
      kind,
      records.map(({ record }) => JSON.parse(String(record)).value),
    )
  }
}

/** With no checksum to tell, a damaged row of version 1 shows only when SQLite refuses its types. */
function putUnlessMalformed(store: Store, table: KeptTable, row: Row): void {
  try {
    putRow(store, table, valuesIn(table, row))
  } catch (error) {
    if (problemOf(error, store.path).code !== 'unexpected') throw error
  }
}

function absorbChoices(store: Store, contents: Contents, { isLater }: Source): void {
  for (const table of ['lists', 'settings', 'state'] as const) {
    const [key] = COLUMNS[table]
    const present = new Set(store.column(`SELECT ${key} FROM ${table}`))
    const rows = contents[table].filter((row) => table !== 'state' || !FILES_OWN.includes(String(row.name)))
    // A list of version 1 may be damaged with nothing to show it, so it never replaces one.
    const replaces = (row: Row): boolean => isLater && (row.sum !== undefined || table !== 'lists')
    for (const row of rows) if (replaces(row) || !present.has(row[key])) putUnlessMalformed(store, table, row)
  }
}

/**
 * Merges another copy of the database into the store. What a reset removed from either side is not taken
 * from the other. Gives the ids of the plays that were added or brought further.
 */
export function absorb(store: Store, contents: Contents, source: Source): string[] {
  const ours = generationOf(store)
  const { generation: theirs = ours } = source
  if (theirs > ours) {
    deleteWhatWasReset(store)
    writeState(store, GENERATION, theirs)
  }
  const wanted = theirs < ours ? withoutWhatWasReset(store, contents) : contents
  absorbChoices(store, wanted, { isLater: source.isLater && theirs >= ours })
  absorbRecords(store, wanted.records)
  return absorbPlays(store, wanted, source)
}

/** How many of the unsound rows the store has no sound copy of. Either a row or its checksum was changed. */
export function countUnmended(store: Store, { unsound }: Contents): number {
  const isMended = ([table, row]: Contents['unsound'][number]): boolean => {
    if (!row.sum) return recordOf(store, String(row.id)) !== undefined
    const sums = [String(row.sum), checksumOf(valuesIn(table, row))]
    return store.column(`SELECT 1 FROM ${table} WHERE sum IN (?, ?)`, ...sums).length > 0
  }
  return unsound.filter((entry) => entry[0] !== 'state' && !isMended(entry)).length
}
