import { rebuildSummaries } from './plays'
import { sumAllRows } from './rows'
import { snapshotBeforeMigration } from './snapshots'
import type { Store } from './store'

/** "FCnt", which tells our file from any other SQLite database. */
export const APPLICATION_ID = 0x46436e74

const VERSION_1 = `
  PRAGMA application_id = ${APPLICATION_ID};

  -- The log. A record is the play as a backup writes it. The latest to change has the highest touch.
  CREATE TABLE plays (touch INTEGER PRIMARY KEY, id TEXT NOT NULL UNIQUE, record TEXT NOT NULL) STRICT;
  CREATE TABLE lists (id TEXT PRIMARY KEY, name TEXT NOT NULL, length INTEGER NOT NULL,
    size INTEGER NOT NULL, bundled TEXT, words TEXT NOT NULL) STRICT;
  CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL) STRICT;

  -- Derived from the log, and kept in the order of time so that the statistics are one pass.
  CREATE TABLE summaries (at_ms INTEGER NOT NULL, id TEXT NOT NULL UNIQUE, game TEXT NOT NULL,
    series TEXT NOT NULL, strictness TEXT NOT NULL, mode TEXT NOT NULL, day TEXT, level TEXT, outcome TEXT,
    turns INTEGER NOT NULL, helped INTEGER NOT NULL, opening TEXT, duration_ms INTEGER, played_on TEXT,
    counted INTEGER NOT NULL, words TEXT NOT NULL, PRIMARY KEY (at_ms, id)) STRICT, WITHOUT ROWID;
  CREATE INDEX summaries_by_series ON summaries (series);
  CREATE INDEX summaries_by_day ON summaries (series, day) WHERE day IS NOT NULL;
  CREATE INDEX summaries_unfinished ON summaries (mode) WHERE outcome IS NULL;
  CREATE INDEX summaries_of_duels ON summaries (level) WHERE level IS NOT NULL;
  CREATE TABLE skills (id TEXT PRIMARY KEY, skill REAL) STRICT, WITHOUT ROWID;
`

const VERSION_2 = `
  -- Every row ends in a checksum. A play's follows its record, where a salvage finds it in the bytes.
  ALTER TABLE plays ADD COLUMN sum TEXT NOT NULL DEFAULT '';
  ALTER TABLE lists ADD COLUMN extras TEXT;
  ALTER TABLE lists ADD COLUMN sum TEXT NOT NULL DEFAULT '';
  ALTER TABLE settings ADD COLUMN sum TEXT NOT NULL DEFAULT '';

  -- Whatever else a backup holds. The kind is the name of its list there.
  CREATE TABLE records (kind TEXT NOT NULL, id TEXT NOT NULL, record TEXT NOT NULL, sum TEXT NOT NULL,
    UNIQUE (kind, id)) STRICT;
  -- What the screens keep for themselves.
  CREATE TABLE state (name TEXT NOT NULL, key TEXT NOT NULL, value TEXT NOT NULL, sum TEXT NOT NULL,
    UNIQUE (name, key)) STRICT;

  DROP TABLE skills;
  CREATE TABLE reviews (id TEXT NOT NULL UNIQUE, judge INTEGER NOT NULL, skill REAL, luck REAL,
    detail TEXT NOT NULL, sum TEXT NOT NULL) STRICT;

  DROP TABLE summaries;
  CREATE TABLE summaries (at_ms INTEGER NOT NULL, id TEXT NOT NULL UNIQUE, game TEXT NOT NULL,
    series TEXT NOT NULL, strictness TEXT NOT NULL, mode TEXT NOT NULL, day TEXT, level TEXT, rival TEXT,
    outcome TEXT, turns INTEGER NOT NULL, helped INTEGER NOT NULL, left_out INTEGER NOT NULL, opening TEXT,
    duration_ms INTEGER, played_on TEXT, counted INTEGER NOT NULL, words TEXT NOT NULL, sum TEXT NOT NULL,
    PRIMARY KEY (at_ms, id)) STRICT, WITHOUT ROWID;
  CREATE INDEX summaries_by_series ON summaries (series);
  CREATE INDEX summaries_by_day ON summaries (series, day) WHERE day IS NOT NULL;
  CREATE INDEX summaries_unfinished ON summaries (mode) WHERE outcome IS NULL;
  CREATE INDEX summaries_of_duels ON summaries (level) WHERE level IS NOT NULL;
  CREATE INDEX summaries_of_rivals ON summaries (rival) WHERE rival IS NOT NULL;
`

type Step = (store: Store) => void

function toVersion2(store: Store): void {
  store.exec(VERSION_2)
  // Version 1 cut an id short at a NUL, and only JSON spells one with a backslash.
  const sql = `SELECT touch, record FROM plays WHERE instr(record, '\\')`
  for (const { touch, record } of store.all<{ touch: number; record: string }>(sql))
    store.run('UPDATE plays SET id = ? WHERE touch = ?', JSON.parse(record).id, touch)
  for (const table of ['plays', 'lists', 'settings'] as const) sumAllRows(store, table)
}

/** Step n leads to format version n. A released step is never edited: append another, and add a fixture. */
export const MIGRATIONS: readonly Step[] = [(store) => store.exec(VERSION_1), toVersion2]

export function versionOf(store: Store): number {
  return store.column<number>('PRAGMA user_version')[0]
}

/** Brings the database up to date in one transaction, after a snapshot. */
export function migrate(store: Store, steps: readonly Step[] = MIGRATIONS): void {
  const found = versionOf(store)
  if (found >= steps.length) return
  if (found > 0) snapshotBeforeMigration(store)
  store.write(() => {
    // Another process may have got here first.
    if (versionOf(store) >= steps.length) return
    for (const step of steps.slice(versionOf(store))) step(store)
    rebuildSummaries(store)
    store.exec(`PRAGMA user_version = ${steps.length}`)
  })
}
