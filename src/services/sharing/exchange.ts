import { randomInt, randomUUID } from 'node:crypto'
import { hostname } from 'node:os'
import { basename, dirname, join } from 'node:path'
import type { Exchanged, News, SharingProblem } from '../../bridge/calls/sharing'
import { profileOf } from '../players/profile'
import { attempt, ProblemError, problemOf } from '../problem-error'
import {
  endsOfFullFiles,
  FULL_FILE_BYTES,
  isLongIdle,
  latestChange,
  linesBetween,
  newFileName,
  prefixOf,
  runsToCompact,
  unlessUnwritable,
  writeJournal,
  writeLines,
} from '../store/journal'
import { linesOfFile } from '../store/lines'
import { whileLocked } from '../store/guards'
import { united, type Entry } from '../store/merge'
import { countPlays } from '../store/plays'
import { Arrivals, folded, IDENTITIES, mergeAll, newsBetween } from '../store/record-kinds'
import { recordsOf, saveRecord, type Merge } from '../store/records'
import { writeState } from '../store/state'
import type { Store } from '../store/store'
import { filesIn, sleepSync, UNFINISHED } from '../whole-file'
import { deleteFile, describeFile, entryIn, type SharedFile } from './folder'
import { describeHistory, isSameFile, knownAs, memoryOf, survey, type Headed, type Memory } from './survey'

/*
 * One exchange with a shared folder. Each computer keeps its whole history there, in spans as in its own journal, so any
 * of them can fill an emptied folder again. A file is written once, under a random name, and never changed.
 */

/** So few records are merged in some hundredths of a second, and a guess that is waiting gets in during the pause. */
const BATCH = { records: 100, pauseMs: 5 }

type Own = Memory['own']

interface Reading {
  file: Headed
  entries: Entry[]
  /** A file that isn't `whole` is read again at the next exchange. */
  state: 'whole' | 'partial' | 'newer'
}

function recordLinesOf(folder: string, name: string): string[] | undefined {
  return attempt(() => linesOfFile(join(folder, name)).sound.slice(1))
}

function read(folder: string, file: Headed): Reading {
  const lines = recordLinesOf(folder, file.name)
  const entries = lines?.flatMap((line) => entryIn(line) ?? []) ?? []
  if (!lines || entries.length < lines.length) return { file, entries, state: lines ? 'newer' : 'partial' }
  return { file, entries, state: lines.length < file.header.lines ? 'partial' : 'whole' }
}

function takeIn(store: Store, entries: Entry[], came: Arrivals, merge?: Merge): void {
  for (let at = 0; at < entries.length; at += BATCH.records) {
    if (at > 0) sleepSync(BATCH.pauseMs)
    mergeAll(store, entries.slice(at, at + BATCH.records), came, merge)
  }
  store.write(() => unlessUnwritable(store, () => writeJournal(store)))
}

/** Gives the state of a file that is another computer's. */
function noteMerged(
  memory: Memory,
  { file: { name, stamp = '', header }, state }: Reading,
): Reading['state'][] {
  const own = memory.own.find((file) => file.name === name)
  // One of ours that a sync program has only touched needn't be written again.
  if (state === 'whole' && own) own.stamp = stamp
  else if (state === 'whole')
    memory.merged.push({ name, stamp, header: { ...header, at: Math.min(header.at, Date.now()) } })
  return own ? [] : [state]
}

function identify(store: Store, files: Headed[]): void {
  const [known, met] = [
    recordsOf(store, IDENTITIES),
    new Set(files.flatMap(({ header }) => header.identities)),
  ]
  const fresh = known.length + met.size > 0 ? [...met].filter((id) => !known.includes(id)) : [randomUUID()]
  if (fresh.length > 0) store.write(() => fresh.forEach((id) => saveRecord(store, IDENTITIES, id)))
}

/** The history that is joined is taken whole and first, so that a kill leaves it to be joined again. */
function receive(
  store: Store,
  memory: Memory,
  ours: Headed[],
  joined: Headed[],
  came: Arrivals,
): Reading['state'][] {
  const theirs = joined.map((file) => read(memory.folder, file))
  if (joined.length > 0)
    takeIn(
      store,
      folded(theirs.flatMap(({ entries }) => entries)).filter(({ kind }) => kind !== IDENTITIES.list),
      came,
      united,
    )
  identify(store, [...ours, ...joined])
  const states = theirs.flatMap((reading) => noteMerged(memory, reading))
  for (const file of ours.filter((file) => !knownAs(memory, file))) {
    const reading = read(memory.folder, file)
    takeIn(store, reading.entries, came)
    states.push(...noteMerged(memory, reading))
  }
  return states
}

/** A failing disk changes a file and not its time. Each exchange reads some of ours, and so in time all. */
function rottenAmong(own: Own, folder: string): Own {
  const [start, rotten]: [number, Own] = [randomInt(own.length || 1), []]
  for (let at = 0, bytes = 0; at < own.length && bytes < FULL_FILE_BYTES; at++) {
    const file = own[(start + at) % own.length]
    if ((recordLinesOf(folder, file.name)?.length ?? Infinity) < file.header.lines) rotten.push(file)
    bytes += file.bytes
  }
  return rotten
}

/** Gives the spans to write, each with the files that it takes the place of. */
function spansToWrite(store: Store, own: Own, lost: Own): { last: number; run: Own }[] {
  const runs = runsToCompact(store, own)
  const alone = lost.filter((file) => !runs.some((run) => run.includes(file))).map((file) => [file])
  const again = [...runs, ...alone].map((run) => ({ last: run[run.length - 1].last, run }))
  // The newest come first, since an older file may be dropping a record for its later state.
  return [...endsOfFullFiles(store, own.at(-1)?.last ?? 0).map((last) => ({ last, run: [] })), ...again]
}

/** Writes what the folder lacks, and notes each file in `memory` as it goes. */
function send(store: Store, memory: Memory, lost: Own): void {
  const [{ folder, computer: id }, { name: player }] = [memory, profileOf(dirname(store.path))]
  const spans = spansToWrite(store, memory.own, lost)
  if (spans.length === 0) return
  const about = { identities: recordsOf(store, IDENTITIES), player, plays: countPlays(store) }
  for (const { last, run } of spans) {
    const [name, kept] = [newFileName(id), memory.own.filter((file) => !run.includes(file))]
    const lines = linesBetween(store, kept.findLast((file) => file.last < last)?.last ?? 0, last)
    const header = { ...about, lines: lines.length, computer: { id, name: hostname() }, at: Date.now() }
    writeLines(join(folder, name), header, lines)
    const { stamp = '', bytes = 0 } = describeFile(folder, name) ?? {}
    memory.own = [...kept, { name, stamp, header, last, bytes }].sort((a, b) => a.last - b.last)
    for (const file of run) deleteFile(folder, file.name)
  }
}

/** What the folder lacks of this computer's history. */
function unsent(store: Store, { own }: Memory, all: SharedFile[]): News {
  const spans = own.flatMap(({ name, last }, at) =>
    all.some((file) => file.name === name) ? [] : [[own[at - 1]?.last ?? 0, last]],
  )
  return newsBetween(store, [...spans, [own.at(-1)?.last ?? 0, latestChange(store)]])
}

/** This computer's drafts, and files that it has forgotten it wrote, as after a kill or a recovery. */
function deleteLeftovers({ folder, computer, merged }: Memory, all: SharedFile[]): void {
  const forgotten = all.filter((file) => isLongIdle(file) && merged.some(({ name }) => name === file.name))
  const drafts = filesIn(folder).filter((path) => path.endsWith(UNFINISHED))
  for (const name of [...drafts.map((path) => basename(path)), ...forgotten.map((file) => file.name)])
    if (name.startsWith(prefixOf(computer))) deleteFile(folder, name)
}

function blameFolder(error: unknown, folder: string): unknown {
  const isFull = problemOf(error, folder).code === 'diskFull'
  return Object(error).syscall ? new ProblemError({ code: 'sharedFolderUnwritable', folder, isFull }) : error
}

function exchangeLocked(store: Store, folder: string, joins: boolean): Exchanged {
  const { memory, all, ours, strangers, newer, absent } = survey(store, folder)
  // Only the history that the player was asked about.
  const joined = (joins && strangers.shift()) || []
  const stranger: SharingProblem | undefined = strangers[0] && {
    code: 'anotherHistory',
    folder,
    ...describeHistory(strangers[0]),
  }
  // Somebody else who has picked our folder by mistake mustn't stop our own exchange.
  if (stranger && ours.length + joined.length === 0) throw new ProblemError(stranger)
  const [remembered, came, went] = [JSON.stringify(memory), new Arrivals(), unsent(store, memory, all)]
  const states = receive(store, memory, ours, joined, came)
  const isThere = (known: Memory['merged'][number]): boolean => all.some((file) => isSameFile(known, file))
  memory.merged = memory.merged.filter(isThere)
  const lost = [
    ...memory.own.filter((file) => !isThere(file)),
    ...rottenAmong(memory.own.filter(isThere), folder),
  ]
  try {
    store.read(() => send(store, memory, lost))
    deleteLeftovers(memory, all)
  } catch (error) {
    throw blameFolder(error, folder)
  } finally {
    if (JSON.stringify(memory) !== remembered) store.write(() => writeState(store, memoryOf(folder), memory))
  }
  const upgrade =
    newer > 0 || states.includes('newer') ? ({ code: 'sharedFolderNewer', folder } as const) : undefined
  const incomplete = absent + states.filter((state) => state === 'partial').length
  return { came: came.news, went, incomplete, problem: stranger ?? upgrade }
}

/** Merges the other computers' files, and adds ours. A history that isn't this player's is left out, unless it `joins`. */
export function exchange(store: Store, folder: string, joins = false): Exchanged {
  return whileLocked(dirname(store.path), () => exchangeLocked(store, folder, joins), 'sync')
}
