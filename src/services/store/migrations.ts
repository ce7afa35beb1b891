import { takeSnapshot } from './snapshots'
import type { Store } from './store'

/** "FCnt", which tells our file from any other SQLite database. */
export const APPLICATION_ID = 0x46436e74

/** Step n leads to format version n. A released step is never edited: append another, and add a fixture. */
export const MIGRATIONS: readonly string[] = [
  `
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
  `,
]

export function versionOf(store: Store): number {
  return store.column<number>('PRAGMA user_version')[0]
}

/** Brings the database up to date in one transaction, after a snapshot. */
export function migrate(store: Store, steps: readonly string[] = MIGRATIONS): void {
  const found = versionOf(store)
  if (found >= steps.length) return
  if (found > 0) takeSnapshot(store)
  store.write(() => {
    // Another process may have got here first.
    for (const step of steps.slice(versionOf(store))) store.exec(step)
    store.exec(`PRAGMA user_version = ${Math.max(versionOf(store), steps.length)}`)
  })
}
