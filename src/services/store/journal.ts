import { createHash, randomBytes } from 'node:crypto'
import { appendFileSync, mkdirSync, statSync, truncateSync, unlinkSync } from 'node:fs'
import { dirname, join } from 'node:path'
import * as v from 'valibot'
import type { Problem } from '../../bridge/problems'
import { attempt, problemOf } from '../problem-error'
import { refuseRemoved } from '../players/profile'
import { makeWhole, syncFolder } from '../whole-file'
import { lineOf, verified } from './lines'
import { readState, writeState, type State } from './state'
import { IN_MEMORY, type Ending, type Store } from './store'

/*
 * Every change gives its record the next number. A file of the journal holds the records of one span of numbers, so
 * the database can write any file again, and what is left of several files makes one. A file is only ever written by
 * the thread that made it, under a random name: that holds even for a data folder that was copied to another computer.
 */

export const JOURNAL = { format: 'full-count-journal', version: 1 } as const
export const EXTENSION = '.jsonl'

/** A file holds the records after the `last` of the one before it. */
interface Span {
  last: number
  bytes: number
}

const File = v.object({ name: v.string(), bytes: v.number() })

/** `spare` files hold nothing that the others lack, and are remembered so as not to be read at every start. */
const Files = v.object({
  files: v.array(v.object({ ...File.entries, last: v.number() })),
  spare: v.array(File),
})
export type JournalFiles = v.InferOutput<typeof Files>
export const JOURNAL_FILES: State<JournalFiles> = { name: 'journal', schema: Files }

/** Why the journal couldn't be written, until it has caught up. */
export const JOURNAL_TROUBLE: State<Problem> = {
  name: 'journalTrouble',
  schema: v.custom<Problem>((problem) => typeof Object(problem).code === 'string'),
}

const APPEND_UP_TO_BYTES = 250_000
export const FULL_FILE_BYTES = 1_000_000
/** More than a header takes, or the smallest file would count as waste and be written again and again. */
const HEADER_BYTES = 2000
const MOST_SMALL_FILES = 4
/** Nobody is still writing a file that has lain for so long. */
const IDLE_MS = 30 * 86_400_000

/** The files that this thread made, and may therefore append to. */
const made = new Set<string>()

export function journalFolder(folder: string): string {
  return join(folder, 'journal')
}

/** A copy of the folder has another. It decides who tidies a file away, and no record depends on it. */
export function computerOf(folder: string): string {
  const identity = `${process.platform} ${statSync(folder, { bigint: true }).ino}`
  return createHash('sha256').update(identity).digest('hex').slice(0, 8)
}

export function prefixOf(computer: string): string {
  return `full-count-${computer}-`
}

export function newFileName(computer: string): string {
  return prefixOf(computer) + randomBytes(8).toString('hex') + EXTENSION
}

export function isLongIdle({ mtimeMs }: { mtimeMs: number }): boolean {
  return mtimeMs < Date.now() - IDLE_MS
}

export function journalFiles(store: Store): JournalFiles {
  return readState(store, JOURNAL_FILES) ?? { files: [], spare: [] }
}

export function latestChange(store: Store): number {
  return store.column<number | null>('SELECT max(change) FROM records')[0] ?? 0
}

export function linesBetween(store: Store, after: number, last: number): string[] {
  const sql = 'SELECT line FROM records WHERE change > ? AND change <= ? ORDER BY change'
  return store.column<string>(sql, after, last).map((line) => verified(store, line))
}

function bytesBetween(store: Store, after: number, last: number): number {
  const sql = 'SELECT total(octet_length(line) + 1) FROM records WHERE change > ? AND change <= ?'
  return store.column<number>(sql, after, last)[0]
}

/** Where to cut the records after `after` into files of a size that a sync program carries quickly. */
export function endsOfFullFiles(store: Store, after: number): number[] {
  const sql = `SELECT max(change) FROM (SELECT change, sum(octet_length(line)) OVER (ORDER BY change) AS bytes
    FROM records WHERE change > ?) GROUP BY bytes / ${FULL_FILE_BYTES} ORDER BY 1`
  return store.column(sql, after)
}

/** Makes a file that is never seen half written. */
export function writeLines(path: string, header: object, lines: string[]): void {
  const bytes = Buffer.concat(
    [lineOf({ ...JOURNAL, ...header }), ...lines].map((line) => Buffer.from(`${line}\n`)),
  )
  makeWhole(path, (draft) => appendFileSync(draft, bytes))
}

type Weighed<File> = { file: File; live: number }

function sumOf(numbers: number[]): number {
  return numbers.reduce((sum, number) => sum + number, 0)
}

/** Neighbours whose records fit one file. */
function runsOf<File extends Span>(store: Store, files: File[]): Weighed<File>[][] {
  const runs: Weighed<File>[][] = []
  let room = -1
  for (const [at, file] of files.entries()) {
    const live = bytesBetween(store, files[at - 1]?.last ?? 0, file.last)
    if (live > room) {
      runs.push([])
      room = FULL_FILE_BYTES
    }
    runs[runs.length - 1].push({ file, live })
    room -= live
  }
  return runs
}

/** A file that outweighs all after it is left alone, so that a guess doesn't have a sync program carry it again. */
function smallEndOf<File>(run: Weighed<File>[]): Weighed<File>[] {
  const [first, ...rest] = run
  return first && first.live > sumOf(rest.map(({ live }) => live)) ? smallEndOf(rest) : run
}

/** The runs of files that should each become one: many small ones, or ones that are mostly outdated. */
export function runsToCompact<File extends Span>(store: Store, files: File[]): File[][] {
  const due = runsOf(store, files).map((run) => {
    const waste = sumOf(run.map(({ file, live }) => file.bytes - HEADER_BYTES - 1.5 * live))
    return waste > 0 ? run : smallEndOf(run).length > MOST_SMALL_FILES ? smallEndOf(run) : []
  })
  return due.filter((run) => run.length > 0).map((run) => run.map(({ file }) => file))
}

/** Writes a span's records to a new file of the journal. */
export function writeSpan(store: Store, after: number, last: number): JournalFiles['files'][number] {
  const home = dirname(store.path)
  const [folder, name] = [journalFolder(home), newFileName(computerOf(home))]
  if (mkdirSync(folder, { recursive: true })) syncFolder(home)
  writeLines(join(folder, name), {}, linesBetween(store, after, last))
  made.add(name)
  return { name, last, bytes: statSync(join(folder, name)).size }
}

function isOpenToUs(path: string, { name, bytes }: JournalFiles['files'][number]): boolean {
  return (
    made.has(name) && bytes < APPEND_UP_TO_BYTES && statSync(path, { throwIfNoEntry: false })?.size === bytes
  )
}

/** Call it in a transaction. Puts the changes that the journal lacks on the disk, and tells `undo` how to take them back. */
export function writeJournal(store: Store, undo: (() => void)[] = []): void {
  const [{ files, spare }, last] = [journalFiles(store), latestChange(store)]
  const [folder, newest] = [journalFolder(dirname(store.path)), files.at(-1)]
  const after = newest?.last ?? 0
  if (last === after) return
  const [line, further] = store.column<string>('SELECT line FROM records WHERE change > ? LIMIT 2', after)
  const path = join(folder, newest?.name ?? '')
  // A kill can cut an append short, so a change of several records goes to a file of its own.
  if (newest && !further && isOpenToUs(path, newest)) {
    undo.push(() => truncateSync(path, newest.bytes))
    appendFileSync(path, `${verified(store, line)}\n`, { flush: true })
    Object.assign(newest, { last, bytes: newest.bytes + Buffer.byteLength(line) + 1 })
  } else {
    const file = writeSpan(store, after, last)
    undo.push(() => unlinkSync(join(folder, file.name)))
    files.push(file)
  }
  writeState(store, JOURNAL_FILES, { files, spare })
}

/** For work on the journal's files. If they can't be written, play goes on with the database alone, and the player is told. */
export function unlessUnwritable(store: Store, work: () => void): boolean {
  try {
    work()
    return true
  } catch (error) {
    if (!Object(error).syscall) throw error
    store.write(() =>
      writeState(store, JOURNAL_TROUBLE, problemOf(error, journalFolder(dirname(store.path)))),
    )
    return false
  }
}

/** The journal's write is what makes a change last. So the database needn't wait for the disk, unless that failed. */
export function journalAtCommit(store: Store, ending: Ending): void {
  if (store.path === IN_MEMORY) return
  refuseRemoved(dirname(store.path))
  if (unlessUnwritable(store, () => writeJournal(store, ending.ifFailed))) return
  for (const step of ending.ifFailed.splice(0)) attempt(step)
  ending.ifCommitted.push(() => store.checkpoint())
}
