import { copyFileSync, existsSync, readFileSync, rmSync } from 'node:fs'
import { problemOf } from '../problem-error'
import { attempt } from '../attempt'
import { contentsOf, noContents, objectsIn, playIn, type Contents } from './contents'
import { RECORD_KINDS } from './record-kinds'
import { isSound, type Row } from './rows'
import { asStored, closing, Store } from './store'

/** The newest pages are in the write-ahead log. */
const PARTS = ['', '-wal']

/** A bad sector can't be helped, but a full disk or a locked file can, and must not pass for an empty one. */
function unlessUnreadable<Value>(work: () => Value): Value | undefined {
  try {
    return work()
  } catch (error) {
    if (['diskFull', 'readOnly'].includes(problemOf(error, '').code)) throw error
  }
}

function playsIn(bytes: Buffer): Row[] {
  return [...objectsIn(bytes, '{"id":"')].flatMap(({ record, sum }) => {
    // A checksum says more than a replay, and sooner.
    const play = sum ? attempt(() => JSON.parse(record)) : playIn(record)
    const row = { id: asStored(String(play?.id)), record, sum }
    return play?.guesses?.length && isSound('plays', row) ? [row] : []
  })
}

function recordsIn(bytes: Buffer): Row[] {
  return [...objectsIn(bytes, '{"kind":"')].flatMap(({ record, sum }) => {
    const { kind, value } = attempt(() => JSON.parse(record)) ?? {}
    const id = attempt(() => RECORD_KINDS.find(({ list }) => list === kind)?.idOf(value))
    const row = { kind, id: asStored(id ?? ''), record, sum }
    return sum && isSound('records', row) ? [row] : []
  })
}

export function contentsAt(path: string, { readOnly = true } = {}): Contents {
  const read = (source: Store): Contents => {
    // The first needs no room for a side file. The second reads a file that is shorter than its header says.
    if (!readOnly) attempt(() => source.exec('PRAGMA locking_mode = EXCLUSIVE'))
    attempt(() => source.exec('PRAGMA writable_schema = ON'))
    return contentsOf(source)
  }
  return attempt(() => closing(new Store(path, { readOnly }), read)) ?? noContents()
}

/** Works on a copy, since opening a database can change it. */
function contentsOfCopy(path: string): Contents {
  const copy = `${path}.copy`
  const removeCopy = (): void => PARTS.forEach((part) => rmSync(copy + part, { force: true }))
  try {
    removeCopy()
    for (const part of PARTS) unlessUnreadable(() => copyFileSync(path + part, copy + part))
    return existsSync(copy) ? contentsAt(copy, { readOnly: false }) : noContents()
  } finally {
    removeCopy()
  }
}

/**
 * SQLite reaches a row only through the header and the pages above it, any of which may be the damaged part,
 * so this looks through the bytes too. The outdated copies that it also finds lose in the merge.
 */
export function salvage(path: string): Contents {
  const contents = contentsOfCopy(path)
  const parts = PARTS.flatMap((part) => unlessUnreadable(() => readFileSync(path + part)) ?? [])
  // Of two copies that are equally far along the last one stays, which is SQLite's.
  return {
    ...contents,
    plays: [...parts.flatMap(playsIn), ...contents.plays],
    records: [...parts.flatMap(recordsIn), ...contents.records],
  }
}
