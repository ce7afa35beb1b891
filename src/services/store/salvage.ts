import { copyFileSync, mkdtempSync, readFileSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import type { Play } from '../../domain/play/play'
import { readRecord } from '../../domain/play/record'
import { mergeLists, storedLists } from './lists'
import { mergePlays } from './plays'
import { chosenSettings, saveSettings } from './settings'
import { closing, Store } from './store'

/** The newest pages are in the write-ahead log. */
const PARTS = ['', '-wal']
const RECORD_START = '{"id":"'
/** A longer record doesn't lie in one piece. */
const PAGE_BYTES = 4096
const STRING_OR_BRACE = /"(?:[^"\\]|\\.)*"|[{}]/g

function attempt<Value>(work: () => Value): Value | undefined {
  try {
    return work()
  } catch {
    return undefined
  }
}

function objectAtStart(text: string): string {
  let depth = 0
  for (const { 0: token, index } of text.matchAll(STRING_OR_BRACE)) {
    depth += Number(token === '{') - Number(token === '}')
    if (depth === 0) return text.slice(0, index + 1)
  }
  return ''
}

/**
 * SQLite reaches a record only through the header and the pages above it, any of which may be the damaged
 * part, so this looks through the bytes instead. The outdated copies that it also finds lose in the merge.
 */
function playsIn(bytes: Buffer): Play[] {
  const plays: Play[] = []
  for (let at = bytes.indexOf(RECORD_START); at >= 0; at = bytes.indexOf(RECORD_START, at + 1)) {
    const record = objectAtStart(bytes.toString('utf8', at, at + PAGE_BYTES))
    const read = attempt(() => readRecord(JSON.parse(record)))
    if (read?.ok && read.value.guesses.length > 0) plays.push(read.value)
  }
  return plays
}

function rescuePlays(damagedFile: string, store: Store): number {
  const found = PARTS.flatMap((part) => attempt(() => playsIn(readFileSync(damagedFile + part))) ?? [])
  const rescued = new Set<string>()
  store.write(() => {
    for (const play of found) if (!mergePlays(store, [play]).unchanged) rescued.add(play.id)
  })
  return rescued.size
}

/** Works on a copy, since opening a database can change it. */
function rescueChoices(damagedFile: string, store: Store): void {
  const scratch = mkdtempSync(`${damagedFile}-`)
  const copy = join(scratch, 'copy')
  for (const part of PARTS) attempt(() => copyFileSync(damagedFile + part, copy + part))
  attempt(() =>
    closing(new Store(copy), (damaged) => {
      // Lets SQLite read a file that is shorter than its header says.
      damaged.exec('PRAGMA writable_schema = ON')
      attempt(() => mergeLists(store, storedLists(damaged)))
      saveSettings(store, chosenSettings(damaged))
    }),
  )
  rmSync(scratch, { recursive: true, force: true })
}

/** Merges in whatever the damaged file still yields, and says how many plays that was. */
export function salvage(damagedFile: string, store: Store): number {
  attempt(() => rescueChoices(damagedFile, store))
  return attempt(() => rescuePlays(damagedFile, store)) ?? 0
}
