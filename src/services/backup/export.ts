import { MOST_GUESSES, type Play } from '../../domain/play/play'
import { listViews, storedLists } from '../store/lists'
import { refuseOwnFile } from '../store/own-files'
import { begunPlays, parsePlay, type PlayRow } from '../store/plays'
import { RECORD_KINDS } from '../store/record-kinds'
import { recordsOf } from '../store/records'
import { chosenSettings } from '../store/settings'
import { requireExportable, requireWithin } from '../store/size'
import { BACKUP_LIMIT_MB } from '../store/size-limits'
import type { Store } from '../store/store'
import { writeWhole } from '../whole-file'
import { csvOf } from './csv'
import { BACKUP, RIVAL_DUELS } from './format'

type Rows = ReturnType<typeof begunPlays>

/** JSON escapes the other control characters by itself. A backup can be printed to a terminal. */
const HIGH_CONTROLS = /[\x7f-\x9f]/g

/** A play from before there was a limit on guesses must import too. */
function headOf(store: Store): object {
  const [most] = store.column<number | null>('SELECT max(turns) FROM summaries')
  const mostGuesses = most && most > MOST_GUESSES ? most : undefined
  return { ...BACKUP, mostGuesses, settings: chosenSettings(store), lists: storedLists(store) }
}

/** One record a line, so that the file is easy to read and to compare. */
function listText(name: string, lines: string[]): string {
  return `,"${name}":[\n${lines.join(',\n')}\n]`
}

function optionalLists(store: Store, rows: Rows): string {
  const duels = rows.filter(({ rival }) => rival !== null).map(({ record }) => record)
  const records = RECORD_KINDS.map((kind): [string, string[]] => [
    kind.list,
    recordsOf(store, kind).map((value) => JSON.stringify(value)),
  ])
  const lists: typeof records = [[RIVAL_DUELS, duels], ...records]
  return lists.map(([name, lines]) => (lines.length > 0 ? listText(name, lines) : '')).join('')
}

function jsonOf(store: Store, rows: Rows): string {
  requireExportable(store)
  const head = JSON.stringify(headOf(store)).slice(0, -1)
  const plays = rows.filter(({ rival }) => rival === null).map(({ record }) => record)
  const raw = `${head}${optionalLists(store, rows)}${listText('plays', plays)}}\n`
  const json = raw.replace(HIGH_CONTROLS, (control) => `\\u00${control.charCodeAt(0).toString(16)}`)
  requireWithin(BACKUP_LIMIT_MB, Buffer.byteLength(json))
  return json
}

function* playsOf(store: Store, rows: PlayRow[]): Generator<Play> {
  for (const row of rows) yield parsePlay(store, row)
}

function spreadsheetOf(store: Store, rows: PlayRow[]): string {
  return csvOf(playsOf(store, rows), new Map(listViews(store).map(({ id, name }) => [id, name])))
}

/** The text of an export, and how many plays it has. */
export function exportOf(store: Store, format: 'json' | 'csv'): { text: string; plays: number } {
  return store.read(() => {
    const rows = begunPlays(store)
    return { text: format === 'csv' ? spreadsheetOf(store, rows) : jsonOf(store, rows), plays: rows.length }
  })
}

/** Writes CSV if `path` ends in `.csv`, and a JSON backup otherwise. Says how many plays it wrote. */
export function exportHistory(store: Store, path: string): number {
  refuseOwnFile(store.path, path)
  const { text, plays } = exportOf(store, /\.csv$/i.test(path) ? 'csv' : 'json')
  writeWhole(path, text)
  return plays
}
