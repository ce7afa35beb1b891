import { existsSync, mkdirSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import * as v from 'valibot'
import type { Recovery } from '../../bridge/calls/backup'
import { attempt } from '../problem-error'
import { fileStamp } from '../clock'
import { filesIn, rename, syncFolder } from '../whole-file'
import { isSound, valueIn } from './lines'
import type { Entry } from './merge'
import { olderContents, type Contents } from './older-formats'
import type { State, StateRow } from './state'
import { closing, databasePath, SIDE_FILES, Store } from './store'

/* Damaged files are set aside, never deleted, and read for whatever is still sound in them. */

/** What the player has yet to be told. */
export const RECOVERY: State<Recovery> = {
  name: 'recovery',
  schema: v.custom<Recovery>((told) => typeof told === 'object' && told !== null),
}

/** An empty file with this ending stands beside a damaged database until that has been read. Format 2 had both. */
const UNREAD = /\.(unsalvaged|moving)$/

const NOTHING: Contents = { entries: [], state: [], unsound: [] }

export function damagedFolder(folder: string): string {
  mkdirSync(join(folder, 'damaged'), { recursive: true })
  return join(folder, 'damaged')
}

/** Moves the database out of the way, which takes no room on the disk. */
export function setAside(folder: string): void {
  const [path, aside] = [databasePath(folder), join(damagedFolder(folder), `history-${fileStamp()}.sqlite`)]
  writeFileSync(`${aside}.unsalvaged`, '')
  for (const side of [...SIDE_FILES, '']) if (existsSync(path + side)) rename(path + side, aside + side)
  for (const changed of [damagedFolder(folder), folder]) syncFolder(changed)
}

/** Oldest first. A database that was missing has a marker and no file. */
export function unreadDatabases(folder: string): { path: string; marker: string }[] {
  const markers = filesIn(join(folder, 'damaged')).filter((path) => UNREAD.test(path))
  return markers.sort().map((marker) => ({ marker, path: marker.replace(UNREAD, '') }))
}

function soundLines<Value>(source: Store, table: string): Value[] {
  const values: Value[] = []
  attempt(() => {
    for (const { line } of source.each<{ line: unknown }>(`SELECT line FROM ${table} NOT INDEXED`))
      if (typeof line === 'string' && isSound(line)) values.push(valueIn(line))
  })
  return values
}

/** Whatever SQLite can still reach, in a database of any format. The file isn't changed. */
export function contentsAt(path: string): Contents {
  const read = (source: Store): Contents => {
    // It reads a file that is shorter than its header says.
    source.exec('PRAGMA writable_schema = ON')
    const { entries, state, unsound } = olderContents(source)
    return {
      entries: [...entries, ...soundLines<Entry>(source, 'records')],
      state: [...state, ...soundLines<StateRow>(source, 'state')],
      unsound,
    }
  }
  const readAt = (address: string): Contents | undefined =>
    attempt(() => closing(new Store(address, { readOnly: true }), read))
  // SQLite would delete the write-ahead log of an empty file.
  if (!statSync(path, { throwIfNoEntry: false })?.size) return NOTHING
  const found = readAt(path)
  // On a full disk there is no room for the side file that reading the write-ahead log takes.
  return found?.entries.length ? found : (readAt(`${pathToFileURL(path)}?immutable=1`) ?? NOTHING)
}
