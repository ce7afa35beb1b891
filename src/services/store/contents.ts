import type { Play } from '../../domain/play/play'
import { readRecord } from '../../domain/play/record'
import { attempt } from '../attempt'
import { isSound, SUM_LENGTH, SUM_MARK, type Row } from './rows'
import type { Store } from './store'

/* Reads whatever a database still yields, however damaged it is. */

/** The other tables are derived from these. */
const KEPT_TABLES = ['plays', 'records', 'lists', 'settings', 'state'] as const
export type KeptTable = (typeof KEPT_TABLES)[number]

/** The rows that can be trusted, and those that can't. */
export type Contents = Record<KeptTable, Row[]> & { unsound: [KeptTable, Row][] }

/** A longer record doesn't lie in one piece. */
const PAGE_BYTES = 4096
const STRING_OR_BRACE = /"(?:[^"\\]|\\.)*"|[{}]/g

/** For a record with no checksum: the play, if it can have been played. */
export function playIn(record: string): Play | undefined {
  const read = attempt(() => readRecord(JSON.parse(record), Infinity))
  return read?.ok ? read.value : undefined
}

export function noContents(): Contents {
  return { plays: [], records: [], lists: [], settings: [], state: [], unsound: [] }
}

/** Takes each table's rows as far as SQLite can follow them. */
export function contentsOf(source: Store): Contents {
  const contents = noContents()
  for (const table of KEPT_TABLES)
    attempt(() => {
      for (const row of source.each<Row>(`SELECT * FROM ${table} NOT INDEXED`)) {
        if (isSound(table, row)) contents[table].push(row)
        else contents.unsound.push([table, row])
      }
    })
  return contents
}

function objectAtStart(text: string): string {
  let depth = 0
  for (const { 0: token, index } of text.matchAll(STRING_OR_BRACE)) {
    depth += Number(token === '{') - Number(token === '}')
    if (depth === 0) return text.slice(0, index + 1)
  }
  return ''
}

/** Each JSON object in `bytes` that begins with `start`, and the checksum after it if there is one. */
export function* objectsIn(bytes: Buffer, start: string): Generator<{ record: string; sum?: string }> {
  for (let at = bytes.indexOf(start); at >= 0; at = bytes.indexOf(start, at + 1)) {
    const text = bytes.toString('utf8', at, at + PAGE_BYTES)
    const record = objectAtStart(text)
    const after = text.slice(record.length, record.length + SUM_LENGTH)
    const isSum = after.startsWith(SUM_MARK) && /^.[0-9a-f]{8}$/.test(after)
    if (record) yield { record, sum: isSum ? after : undefined }
  }
}
