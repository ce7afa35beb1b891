import { mkdirSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { attempt } from '../problem-error'
import { fileStamp } from '../clock'
import { makeWhole } from '../whole-file'
import { notOutdated, olderContents, snapshotsAhead, snapshotFolder } from './older-formats'
import { mergeAll } from './record-kinds'
import { putState } from './state'
import { closing, Store } from './store'

/** "FCnt", which tells our file from any other SQLite database. */
export const APPLICATION_ID = 0x46436e74

const FORMAT_3 = `
  PRAGMA application_id = ${APPLICATION_ID};

  -- Everything that a player made, as lines of the journal. The latest to change has the highest number.
  CREATE TABLE records (change INTEGER PRIMARY KEY, kind TEXT NOT NULL, id TEXT NOT NULL, line TEXT NOT NULL,
    UNIQUE (kind, id)) STRICT;
  -- What this computer keeps for itself.
  CREATE TABLE state (name TEXT NOT NULL, key TEXT NOT NULL, line TEXT NOT NULL, UNIQUE (name, key)) STRICT;

  -- The rest is derived from the records.
  CREATE TABLE forks (kind TEXT NOT NULL, id TEXT NOT NULL, home TEXT NOT NULL, UNIQUE (kind, id)) STRICT;
  CREATE TABLE list_titles (id TEXT NOT NULL UNIQUE, name TEXT NOT NULL, length INTEGER NOT NULL,
    size INTEGER NOT NULL, bundled TEXT, language TEXT) STRICT;
  CREATE TABLE reviews (id TEXT NOT NULL UNIQUE, judge INTEGER NOT NULL, skill REAL, luck REAL,
    detail TEXT NOT NULL) STRICT;
  -- Kept in the order of time, so that the statistics are one pass.
  CREATE TABLE summaries (at_ms INTEGER NOT NULL, id TEXT NOT NULL UNIQUE, game TEXT NOT NULL,
    series TEXT NOT NULL, strictness TEXT NOT NULL, mode TEXT NOT NULL, day TEXT, level TEXT, rival TEXT,
    outcome TEXT, turns INTEGER NOT NULL, helped INTEGER NOT NULL, left_out INTEGER NOT NULL, opening TEXT,
    duration_ms INTEGER, played_on TEXT, words TEXT NOT NULL, counted INTEGER NOT NULL,
    PRIMARY KEY (at_ms, id)) STRICT, WITHOUT ROWID;
  CREATE INDEX summaries_by_series ON summaries (series);
  CREATE INDEX summaries_by_day ON summaries (series, day) WHERE day IS NOT NULL;
  CREATE INDEX summaries_unfinished ON summaries (mode) WHERE outcome IS NULL;
  CREATE INDEX summaries_of_duels ON summaries (level) WHERE level IS NOT NULL;
  CREATE INDEX summaries_of_rivals ON summaries (rival) WHERE rival IS NOT NULL;
`

export const DERIVED_TABLES = ['forks', 'list_titles', 'summaries', 'reviews']

/** It leads to format `to`, from any earlier one that the step before it doesn't take. */
interface Step {
  to: number
  run(store: Store): void
}

/** From an empty file too. Reviews aren't carried over: the coach makes them again. */
function toFormat3(store: Store): void {
  const contents = olderContents(store)
  const { entries } = contents
  for (const path of versionOf(store) > 0 ? snapshotsAhead(dirname(store.path), contents) : []) {
    const snapshot = attempt(() => closing(new Store(path, { readOnly: true }), olderContents))
    for (const entry of notOutdated(snapshot?.entries ?? [], entries)) entries.push(entry)
  }
  for (const table of ['plays', 'lists', 'settings', 'records', 'state', 'summaries', 'skills', 'reviews'])
    store.exec(`DROP TABLE IF EXISTS ${table}`)
  store.exec(FORMAT_3)
  mergeAll(store, entries)
  for (const row of contents.state) putState(store, row)
}

/** A released step is never edited: append another, and add a fixture. */
export const MIGRATIONS: readonly Step[] = [{ to: 3, run: toFormat3 }]
export const FORMAT = MIGRATIONS[MIGRATIONS.length - 1].to

export function versionOf(store: Store): number {
  return store.column<number>('PRAGMA user_version')[0]
}

/** The journal can't protect against a migration that is wrong, so the database is copied first. */
function keepCopy(store: Store): void {
  const folder = snapshotFolder(dirname(store.path))
  mkdirSync(folder, { recursive: true })
  makeWhole(join(folder, `format-${versionOf(store)}-${fileStamp()}.sqlite`), (draft) =>
    store.run('VACUUM INTO ?', draft),
  )
}

/** Brings the database up to date in one transaction. */
export function migrate(store: Store, steps: readonly Step[] = MIGRATIONS): void {
  const due = (): Step[] => steps.filter(({ to }) => to > versionOf(store))
  if (due().length === 0) return
  if (versionOf(store) > 0) keepCopy(store)
  store.write(() => {
    for (const { to, run } of due()) {
      run(store)
      store.exec(`PRAGMA user_version = ${to}`)
    }
  })
}
