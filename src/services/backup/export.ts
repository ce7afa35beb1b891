import { statSync } from 'node:fs'
import { MOST_GUESSES, type Play } from '../../domain/play/play'
import { fromRecord, type PlayRecord } from '../../domain/play/record'
import { ProblemError } from '../problem-error'
import { asTitled, deletedLists, LISTS, listViews } from '../store/lists'
import { PLAYS } from '../store/plays'
import { FURTHER_KINDS } from '../store/record-kinds'
import { recordsOf, shownRecords } from '../store/records'
import { CHOICES, chosenSettings, UNDATED } from '../store/settings'
import { requireExportable, requireWithin, SIZE_LIMITS_MB } from '../store/size'
import type { Store } from '../store/store'
import { writeWhole } from '../whole-file'
import { csvOf } from './csv'
import { BACKUP, CHOSEN, itemOf, RIVAL_DUELS } from './format'

export interface Export {
  text: string
  plays: number
  /** Drills and results from other games. */
  others: number
  lists: number
}

/** JSON escapes the other control characters by itself. A backup can be printed to a terminal. */
const HIGH_CONTROLS = /[\x7f-\x9f]/g

/** Oldest first. They are read from the records alone, so no fault in a derived table can leave one out. */
function begunPlays(store: Store): PlayRecord[] {
  const dated = Array.from(shownRecords(store, PLAYS), itemOf)
    .filter(({ guesses }) => guesses.length > 0)
    .map((play) => ({ play, at: Date.parse(play.finishedAt ?? play.startedAt ?? '') || 0 }))
  return dated.sort((a, b) => a.at - b.at || (a.play.id < b.play.id ? -1 : 1)).map(({ play }) => play)
}

function settingsIn(store: Store): object {
  const settings = chosenSettings(store)
  const dated = recordsOf(store, CHOICES).filter(
    ({ name, at }) => name in settings && at !== UNDATED.inBackup,
  )
  const chosen = Object.fromEntries(dated.map(({ name, at, byApp }) => [name, { at, byApp }]))
  return { settings, [CHOSEN]: dated.length > 0 ? chosen : undefined }
}

/** One record a line, so that the file is easy to read and to compare. */
function listText(name: string, items: unknown[]): string {
  return `,"${name}":[\n${items.map((item) => JSON.stringify(item)).join(',\n')}\n]`
}

function backupOf(store: Store, plays: PlayRecord[]): Export {
  requireExportable(store)
  const own = Array.from(shownRecords(store, LISTS), (shown) =>
    itemOf({ ...shown, value: asTitled(store, shown.value) }),
  )
  const lists = [...own, ...deletedLists(store)].sort((one, other) => (one.id < other.id ? -1 : 1))
  // A play from before there was a limit on guesses must import too.
  const most = plays.reduce((most, { guesses }) => Math.max(most, guesses.length), 0)
  const head = { ...BACKUP, mostGuesses: most > MOST_GUESSES ? most : undefined, ...settingsIn(store), lists }
  const further = FURTHER_KINDS.map(
    (kind) => [kind.list, Array.from(shownRecords(store, kind), itemOf)] as const,
  )
  const isRivalled = ({ duel }: PlayRecord): boolean => duel !== undefined && !duel.level
  const optional = [[RIVAL_DUELS, plays.filter(isRivalled)] as const, ...further].filter(
    ([, items]) => items.length > 0,
  )
  const body = [...optional, ['plays', plays.filter((play) => !isRivalled(play))] as const]
  const raw = `${JSON.stringify(head).slice(0, -1)}${body.map(([name, items]) => listText(name, items)).join('')}}\n`
  const text = raw.replace(HIGH_CONTROLS, (control) => `\\u00${control.charCodeAt(0).toString(16)}`)
  requireWithin(SIZE_LIMITS_MB.backup, Buffer.byteLength(text))
  const others = further.reduce((sum, [, items]) => sum + items.length, 0)
  return { text, plays: plays.length, others, lists: own.length }
}

function* playsOf(records: PlayRecord[]): Generator<Play> {
  for (const record of records) yield fromRecord(record)
}

export function exportOf(store: Store, format: 'json' | 'csv'): Export {
  return store.read(() => {
    const plays = begunPlays(store)
    if (format === 'json') return backupOf(store, plays)
    const listNames = new Map(listViews(store).map(({ id, name }) => [id, name]))
    return { text: csvOf(playsOf(plays), listNames), plays: plays.length, others: 0, lists: 0 }
  })
}

/** An empty history is more likely the wrong player or folder than a wish to lose a good backup. */
export function writeExport(path: string, { text, plays, others, lists }: Export): void {
  const existing = statSync(path, { throwIfNoEntry: false })
  if (plays + others + lists === 0 && existing?.isFile() && existing.size > 0)
    throw new ProblemError({ code: 'emptyOverFile', file: path })
  writeWhole(path, text)
}
