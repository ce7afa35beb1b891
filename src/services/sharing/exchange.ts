import { randomUUID } from 'node:crypto'
import { unlinkSync } from 'node:fs'
import { hostname } from 'node:os'
import { dirname, join } from 'node:path'
import * as v from 'valibot'
import type { Computer, Exchanged, FoundHistory, News } from '../../bridge/calls/sharing'
import { attempt, ProblemError, problemOf } from '../problem-error'
import { profileOf } from '../players/profile'
import {
  computerOf,
  endsOfFullFiles,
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
import { whileLocked } from '../store/lock'
import { countPlays } from '../store/plays'
import { IDENTITIES, mergeAll, newsBetween, noNews } from '../store/record-kinds'
import { recordsOf, saveRecord } from '../store/records'
import { readState, writeState, type State } from '../store/state'
import type { Store } from '../store/store'
import { filesIn, UNFINISHED } from '../whole-file'
import { describeFile, entryIn, filesOf, Header, headerOf, type SharedFile } from './folder'

/*
 * One exchange with a shared folder. Each computer keeps its whole history there, in spans as in its own journal, so any
 * of them can fill an emptied folder again. A file is written once, under a random name, and never changed.
 */

/** So few lines are merged in some hundredths of a second, which is as long as a guess then waits. */
const LINES_AT_ONCE = 100

const Known = v.object({ name: v.string(), stamp: v.string(), header: Header })
const Own = v.object({ ...Known.entries, last: v.number(), bytes: v.number() })
const Memory = v.object({
  folder: v.string(),
  computer: v.string(),
  own: v.array(Own),
  merged: v.array(Known),
})
type Memory = v.InferOutput<typeof Memory>

/** Which files this computer wrote, and which others it has merged whole. */
function exchangeWith(folder: string): State<Memory> {
  return { name: `exchange ${folder}`, schema: Memory }
}

type Headed = SharedFile & { header: Header }

type FileState = 'whole' | 'partial' | 'newer'

interface Survey {
  memory: Memory
  all: SharedFile[]
  /** The files of this player's history, and of any other. */
  ours: Headed[]
  strangers: Headed[]
  newer: number
}

function recalled(store: Store, folder: string): Memory {
  const [memory, computer] = [readState(store, exchangeWith(folder)), computerOf(dirname(store.path))]
  if (!memory) return { folder, computer, own: [], merged: [] }
  // The files that the original of a copied data folder wrote remain the original's.
  return memory.computer === computer ? memory : { ...memory, computer, own: [] }
}

function isKnown(
  { own, merged }: Memory,
  { name, stamp }: SharedFile,
): v.InferOutput<typeof Known> | undefined {
  return [...own, ...merged].find((known) => known.name === name && known.stamp === stamp)
}

function survey(store: Store, folder: string): Survey {
  const [memory, all] = [recalled(store, folder), filesOf(folder)]
  const headers = all.map((file) => isKnown(memory, file)?.header ?? headerOf(join(folder, file.name)))
  const headed = headers.flatMap((header, at) => (typeof header === 'object' ? [{ ...all[at], header }] : []))
  const identities = new Set(recordsOf(store, IDENTITIES))
  const isOurs = ({ header }: Headed): boolean => header.identities.some((id) => identities.has(id))
  // A computer that joined two histories names both, which makes the other one ours too.
  for (let size = 0; size < identities.size;) {
    size = identities.size
    for (const id of headed.filter(isOurs).flatMap(({ header }) => header.identities)) identities.add(id)
  }
  const newer = headers.filter((header) => header === 'newer').length
  return {
    memory,
    all,
    ours: headed.filter(isOurs),
    strangers: headed.filter((file) => !isOurs(file)),
    newer,
  }
}

/** The latest header of each computer but this one, the one heard from last first. */
function latestOfEach(headers: Header[], computer: string): Header[] {
  const isHere = ({ computer: { id, name } }: Header): boolean => id === computer && name === hostname()
  const inOrder = headers.filter((header) => !isHere(header)).sort((a, b) => a.at - b.at)
  const latest = new Map(inOrder.map((header) => [header.computer.id + header.computer.name, header]))
  return [...latest.values()].sort((a, b) => b.at - a.at)
}

function historyIn(files: Headed[], computer: string): FoundHistory | undefined {
  const [fullest] = latestOfEach(
    files.map(({ header }) => header),
    computer,
  ).sort((a, b) => b.plays - a.plays)
  return fullest && { player: fullest.player, plays: fullest.plays, computer: fullest.computer.name }
}

/** Whose history the folder holds from other computers, if any. It changes nothing. */
export function lookInto(store: Store, folder: string): FoundHistory | undefined {
  const { memory, ours, strangers } = survey(store, folder)
  return historyIn(strangers, '') ?? historyIn(ours, memory.computer)
}

export function computersHeardFrom(store: Store, folder: string): Computer[] {
  const { computer, merged } = recalled(store, folder)
  return latestOfEach(
    merged.map(({ header }) => header),
    computer,
  ).map(({ computer: { name }, at }) => ({ name, heardAtMs: at }))
}

/** Takes the sound lines. A file that isn't `whole` is read again at the next exchange. */
function mergeFile(store: Store, path: string, header: Header, news: News): FileState {
  const lines = attempt(() => linesOfFile(path).sound.slice(1))
  if (!lines) return 'partial'
  let understood = 0
  for (let at = 0; at < lines.length; at += LINES_AT_ONCE) {
    const entries = lines.slice(at, at + LINES_AT_ONCE).flatMap((line) => entryIn(line) ?? [])
    understood += entries.length
    mergeAll(store, entries, news)
  }
  store.write(() => unlessUnwritable(store, () => writeJournal(store)))
  if (understood < lines.length) return 'newer'
  return lines.length >= header.lines ? 'whole' : 'partial'
}

/** Gives the spans to write, each with the files that it takes the place of. */
function spansToWrite(
  store: Store,
  own: Memory['own'],
  lost: Memory['own'],
): { last: number; run: Memory['own'] }[] {
  const runs = runsToCompact(store, own)
  const alone = lost.filter((file) => !runs.some((run) => run.includes(file))).map((file) => [file])
  const again = [...runs, ...alone].map((run) => ({ last: run[run.length - 1].last, run }))
  // The newest come first, since an older file may be dropping a record for its later state.
  return [...endsOfFullFiles(store, own.at(-1)?.last ?? 0).map((last) => ({ last, run: [] })), ...again]
}

/** Writes what the folder lacks, and notes each file in `memory` as it goes. */
function publish(store: Store, memory: Memory, lost: Memory['own']): void {
  const [{ folder, computer }, { name: player }] = [memory, profileOf(dirname(store.path))]
  for (const { last, run } of spansToWrite(store, memory.own, lost)) {
    const kept = memory.own.filter((file) => !run.includes(file))
    const lines = linesBetween(store, kept.findLast((file) => file.last < last)?.last ?? 0, last)
    const about = {
      identities: recordsOf(store, IDENTITIES),
      player,
      plays: countPlays(store),
      lines: lines.length,
    }
    const [name, header] = [
      newFileName(computer),
      { ...about, computer: { id: computer, name: hostname() }, at: Date.now() },
    ]
    writeLines(join(folder, name), header, lines)
    const { stamp = '', bytes = 0 } = describeFile(folder, name) ?? {}
    memory.own = [...kept, { name, stamp, header, last, bytes }].sort((a, b) => a.last - b.last)
    for (const file of run) attempt(() => unlinkSync(join(folder, file.name)))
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
  const isLeft = (file: SharedFile): boolean =>
    isLongIdle(file) && merged.some(({ name }) => name === file.name)
  const drafts = filesIn(folder).filter((path) => path.endsWith(UNFINISHED))
  for (const path of [...drafts, ...all.filter(isLeft).map(({ name }) => join(folder, name))])
    if (path.startsWith(join(folder, prefixOf(computer)))) attempt(() => unlinkSync(path))
}

function identify(store: Store, files: Headed[]): void {
  const [known, met] = [recordsOf(store, IDENTITIES), files.flatMap(({ header }) => header.identities)]
  const fresh = known.length + met.length > 0 ? met.filter((id) => !known.includes(id)) : [randomUUID()]
  if (fresh.length > 0) store.write(() => fresh.forEach((id) => saveRecord(store, IDENTITIES, id)))
}

/** Notes in `memory` what was merged whole, and counts the other computers' files that weren't. */
function mergeFiles(store: Store, memory: Memory, files: Headed[], came: News): Record<FileState, number> {
  const counts = { whole: 0, partial: 0, newer: 0 }
  for (const { name, stamp, header } of files.filter((file) => !isKnown(memory, file))) {
    const state = mergeFile(store, join(memory.folder, name), header, came)
    const own = memory.own.find((file) => file.name === name)
    // One of ours that a sync program has only touched needn't be written again.
    if (state === 'whole' && own) own.stamp = stamp
    else if (state === 'whole')
      memory.merged.push({ name, stamp, header: { ...header, at: Math.min(header.at, Date.now()) } })
    if (!own) counts[state]++
  }
  return counts
}

function exchangeLocked(store: Store, folder: string, joins: boolean): Exchanged {
  const { memory, all, ours, strangers, newer } = survey(store, folder)
  const found = joins ? undefined : historyIn(strangers, '')
  const stranger = found && ({ code: 'anotherHistory', folder, ...found } as const)
  // Somebody else who has picked our folder by mistake mustn't stop our own exchange.
  if (stranger && ours.length === 0) throw new ProblemError(stranger)
  const [files, remembered] = [joins ? [...ours, ...strangers] : ours, JSON.stringify(memory)]
  identify(store, files)
  const [came, went] = [noNews(), unsent(store, memory, all)]
  const counts = mergeFiles(store, memory, files, came)
  const isThere = ({ name, stamp }: Memory['merged'][number]): boolean =>
    all.some((file) => file.name === name && file.stamp === stamp)
  memory.merged = memory.merged.filter(isThere)
  try {
    store.read(() =>
      publish(
        store,
        memory,
        memory.own.filter((file) => !isThere(file)),
      ),
    )
    deleteLeftovers(memory, all)
    const upgrade = newer + counts.newer > 0 ? ({ code: 'sharedFolderNewer', folder } as const) : undefined
    return { came, went, incomplete: counts.partial, problem: stranger ?? upgrade }
  } catch (error) {
    if (!Object(error).syscall) throw error
    throw new ProblemError({
      code: 'sharedFolderUnwritable',
      folder,
      isFull: problemOf(error, folder).code === 'diskFull',
    })
  } finally {
    if (JSON.stringify(memory) !== remembered)
      store.write(() => writeState(store, exchangeWith(folder), memory))
  }
}

/** Merges the other computers' files, and adds ours. A history that isn't this player's is left out, unless it `joins`. */
export function exchange(store: Store, folder: string, joins = false): Exchanged {
  return whileLocked(dirname(store.path), () => exchangeLocked(store, folder, joins), 'sync')
}
