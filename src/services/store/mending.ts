import { statSync, unlinkSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import { attempt, ProblemError } from '../problem-error'
import { filesIn, rename, UNFINISHED } from '../whole-file'
import { damagedFolder, RECOVERY } from './damaged'
import { requireIntact } from './health'
import {
  computerOf,
  EXTENSION,
  isLongIdle,
  JOURNAL,
  JOURNAL_FILES,
  JOURNAL_TROUBLE,
  journalFiles,
  journalFolder,
  linesBetween,
  prefixOf,
  runsToCompact,
  unlessUnwritable,
  writeJournal,
  writeSpan,
  type JournalFiles,
} from './journal'
import { linesOfFile, valueIn, type FileLines } from './lines'
import type { Entry } from './merge'
import { DERIVED_TABLES } from './migrations'
import { deleteOlderSnapshots } from './older-formats'
import { KINDS, mergeAll } from './record-kinds'
import { deriveAgain, isDerivedRightly } from './records'
import { readState, writeState } from './state'
import type { Store } from './store'

/*
 * Has the database and the journal mend each other, and keeps the journal small. A file is deleted only once all that it
 * held is on the disk in another, and every step can be done twice, so a kill may come at any moment.
 */

type File = JournalFiles['files'][number]

/** The sizes of the journal's files, by their names. */
function filesOnDisk(folder: string): Map<string, number> {
  const paths = filesIn(journalFolder(folder)).filter((path) => path.endsWith(EXTENSION))
  return new Map(paths.map((path) => [basename(path), statSync(path, { throwIfNoEntry: false })?.size ?? 0]))
}

/** The files that are missing, unknown, or not of the size that the database remembers. */
export function filesOutOfStep(store: Store): string[] {
  const [{ files, spare }, onDisk] = [journalFiles(store), filesOnDisk(dirname(store.path))]
  const sizes = new Map([...spare, ...files].map(({ name, bytes }) => [name, bytes]))
  const names = new Set([...onDisk.keys(), ...files.map(({ name }) => name)])
  return [...names].filter((name) => onDisk.get(name) !== sizes.get(name))
}

function isHeader(value: unknown): value is { version: number } {
  return Object(value).format === JOURNAL.format
}

/** A file that is gone has no lines. */
function linesOf(path: string): FileLines {
  return statSync(path, { throwIfNoEntry: false })
    ? linesOfFile(path)
    : { sound: [], unsound: 0, isCutShort: false }
}

function entriesIn(path: string, lines: string[]): Entry[] {
  const values = lines.map((line) => valueIn<Entry>(line))
  if (values.some((value) => isHeader(value) && value.version > JOURNAL.version))
    throw new ProblemError({ code: 'storeNewer', path })
  return values
}

/** For a database that has nothing yet. Gives the number of lines that were unsound. */
export function mergeJournal(store: Store, folder: string): number {
  return filesIn(journalFolder(folder))
    .filter((path) => path.endsWith(EXTENSION))
    .reduce((sum, path) => {
      const { sound, unsound } = linesOf(path)
      mergeAll(store, entriesIn(path, sound))
      return sum + unsound
    }, 0)
}

function spanOf(files: File[], name: string): [after: number, last: number] {
  const at = files.findIndex((file) => file.name === name)
  return at < 0 ? [0, 0] : [files[at - 1]?.last ?? 0, files[at].last]
}

/** Merges in what the file has beyond its span, and says whether it is damaged. */
function takeIn(store: Store, name: string): boolean {
  const [{ files }, path] = [journalFiles(store), join(journalFolder(dirname(store.path)), name)]
  const [{ sound, unsound, isCutShort }, known] = [
    linesOf(path),
    new Set(linesBetween(store, ...spanOf(files, name))),
  ]
  mergeAll(
    store,
    entriesIn(
      path,
      sound.filter((line) => !known.has(line)),
    ),
  )
  // Half a line past what the database knows of is the work of a kill.
  const bytes = files.find((file) => file.name === name)?.bytes ?? 0
  return unsound > 0 || (isCutShort && statSync(path).size <= bytes)
}

/** Another computer's file may be one that it is still writing, in a data folder that is synced against advice. */
function putAway(store: Store, names: string[], damaged: string[]): JournalFiles['spare'] {
  const home = dirname(store.path)
  return names.flatMap((name) => {
    const path = join(journalFolder(home), name)
    const stats = statSync(path, { throwIfNoEntry: false })
    if (!stats) return []
    if (damaged.includes(name)) {
      const damagedFile = join(damagedFolder(home), name)
      rename(path, damagedFile)
      writeState(store, RECOVERY, { damagedFile, mendedFrom: 'database' })
    } else if (name.startsWith(prefixOf(computerOf(home))) || isLongIdle(stats)) unlinkSync(path)
    else return [{ name, bytes: stats.size }]
    return []
  })
}

/** Reads the files of each run, and puts one file of the database's records in their place. */
function replace(store: Store, runs: string[][]): void {
  const names = runs.flat()
  const damaged = names.filter((name) => takeIn(store, name))
  unlessUnwritable(store, () => {
    const [newest] = journalFiles(store).files.slice(-1)
    const files = journalFiles(store).files.flatMap((file, _, all) => {
      const run = runs.find((names) => names.includes(file.name))
      if (!run) return [file]
      const [after] = spanOf(all, run[0])
      const isEmpty = (): boolean => file !== newest && linesBetween(store, after, file.last).length === 0
      return file.name !== run.at(-1) || isEmpty() ? [] : [writeSpan(store, after, file.last)]
    })
    const spare = journalFiles(store).spare.filter(({ name }) => !names.includes(name))
    writeState(store, JOURNAL_FILES, { files, spare })
    writeJournal(store)
    writeState(store, JOURNAL_FILES, {
      ...journalFiles(store),
      spare: [...spare, ...putAway(store, names, damaged)],
    })
  })
}

/** Quick while nothing is amiss. It mends a lost write-ahead log, an older database, and a journal that lacks files. */
export function catchUp(store: Store, suspects: string[] = []): void {
  store.write(() => {
    writeState(store, JOURNAL_TROUBLE, undefined)
    const names = new Set([...filesOutOfStep(store), ...suspects])
    if (names.size > 0)
      replace(
        store,
        [...names].map((name) => [name]),
      )
    else unlessUnwritable(store, () => writeJournal(store))
  })
}

function compact(store: Store): void {
  const home = dirname(store.path)
  const dueRuns = (): string[][] =>
    runsToCompact(store, journalFiles(store).files).map((run) => run.map(({ name }) => name))
  const idle = journalFiles(store).spare.filter(
    ({ name }) => attempt(() => isLongIdle(statSync(join(journalFolder(home), name)))) ?? true,
  )
  // One run a transaction, so that a guess never waits for long.
  for (let left = store.read(dueRuns).length; left > 0; left--)
    store.write(() => replace(store, dueRuns().slice(0, 1)))
  if (idle.length > 0)
    catchUp(
      store,
      idle.map(({ name }) => name),
    )
}

/** Whether the file's lines are sound, it has every record of its span, and the database has all that it says. */
function isFaithful(store: Store, { name }: File): boolean {
  const path = join(journalFolder(dirname(store.path)), name)
  const [{ sound, unsound }, wanted] = [
    linesOf(path),
    new Set(linesBetween(store, ...spanOf(journalFiles(store).files, name))),
  ]
  const others = sound.filter((line) => !wanted.delete(line)).map((line) => valueIn<Entry>(line))
  return (
    unsound === 0 && wanted.size === 0 && others.every((entry) => isHeader(entry) || hasRecord(store, entry))
  )
}

function hasRecord(store: Store, { kind, id }: Entry): boolean {
  return store.column('SELECT 1 FROM records WHERE kind = ? AND id = ?', kind, id).length > 0
}

function deriveIfWrong(store: Store): void {
  const isRight = store.read(
    () =>
      KINDS.every((kind) => isDerivedRightly(store, kind)) &&
      store.column('SELECT 1 FROM reviews WHERE NOT json_valid(detail)').length === 0,
  )
  if (isRight) return
  store.write(() => {
    for (const table of DERIVED_TABLES) store.exec(`DELETE FROM ${table}`)
    for (const kind of KINDS) deriveAgain(store, kind)
  })
}

/** For a database that is intact: reads the whole journal and everything derived, and mends what is wrong. */
export function mendWhole(store: Store): void {
  deriveIfWrong(store)
  const suspects = store.read(() => journalFiles(store).files.filter((file) => !isFaithful(store, file)))
  catchUp(
    store,
    suspects.map(({ name }) => name),
  )
  if (!readState(store, JOURNAL_TROUBLE)) deleteOlderSnapshots(dirname(store.path))
}

/** Those of a process that was killed. Nobody is writing one while we hold the database. */
function deleteDrafts(store: Store): void {
  const home = dirname(store.path)
  const isOurDraft = (path: string): boolean =>
    path.endsWith(UNFINISHED) && basename(path).startsWith(prefixOf(computerOf(home)))
  store.write(() =>
    filesIn(journalFolder(home))
      .filter(isOurDraft)
      .forEach((path) => attempt(() => unlinkSync(path))),
  )
}

export function tidyJournal(store: Store): void {
  catchUp(store)
  compact(store)
}

/** The check that runs in the background. A damaged database is left to be set aside at its next opening. */
export function checkWhole(store: Store): void {
  requireIntact(store)
  mendWhole(store)
  compact(store)
  deleteDrafts(store)
}
