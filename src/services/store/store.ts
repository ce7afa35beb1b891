import { DatabaseSync } from '@photostructure/sqlite'
import { join } from 'node:path'
import { attempt } from '../problem-error'

type Connection = InstanceType<typeof DatabaseSync>
type Statement = ReturnType<Connection['prepare']>
export type SqlValue = string | number | null

/** Long enough to outwait another process's import. */
const PATIENCE_MS = 60_000
/** A guess waits this long at most for a checkpoint that waits for a reader. */
const CHECKPOINT_PATIENCE_MS = 200

export const SIDE_FILES = ['-wal', '-shm', '-journal']
export const IN_MEMORY = ':memory:'

export function databasePath(folder: string): string {
  return join(folder, 'history.sqlite')
}

const UNSTORABLE = /[\0\p{Cs}]/gu
/** Private characters, one for each, so that no text changes its length. */
const STAND_INS = 0xe000

/** The driver ends a text at a NUL and blurs a lone surrogate, which would make two ids one. */
export function asStored(value: SqlValue): SqlValue {
  if (typeof value !== 'string') return Number.isNaN(value) ? null : value
  return value.replace(UNSTORABLE, (unit) => String.fromCharCode(STAND_INS + (unit.charCodeAt(0) % 0x1000)))
}

/** What is to be done outside the database once a transaction has ended. A failure of these steps is ignored. */
export interface Ending {
  ifCommitted: (() => void)[]
  ifFailed: (() => void)[]
}

type LastStep = (store: Store, ending: Ending) => void

/** A connection to one SQLite file. */
export class Store {
  private readonly connection: Connection
  private readonly statements = new Map<string, Statement>()
  private readonly lastSteps = new Set<LastStep>()

  constructor(
    readonly path: string,
    { readOnly = false } = {},
  ) {
    this.connection = new DatabaseSync(path, { readOnly, timeout: PATIENCE_MS })
  }

  private prepared(sql: string): Statement {
    const statement = this.statements.get(sql) ?? this.connection.prepare(sql)
    this.statements.set(sql, statement)
    return statement
  }

  exec(sql: string): void {
    this.connection.exec(sql)
  }

  run(sql: string, ...values: SqlValue[]): void {
    this.prepared(sql).run(...values.map(asStored))
  }

  all<Row>(sql: string, ...values: SqlValue[]): Row[] {
    return this.prepared(sql).all(...values.map(asStored))
  }

  each<Row>(sql: string): Iterable<Row> {
    return this.prepared(sql).iterate()
  }

  /** The first column of every row. */
  column<Value>(sql: string, ...values: SqlValue[]): Value[] {
    return this.all<Record<string, Value>>(sql, ...values).map((row) => Object.values(row)[0])
  }

  /** All of `work` is saved, or none of it is. Records are on the disk before this returns. */
  write<Value>(work: () => Value): Value {
    return this.transaction('IMMEDIATE', work)
  }

  /** All of `work` sees the database as it was at one moment. */
  read<Value>(work: () => Value): Value {
    return this.transaction('DEFERRED', work)
  }

  /** Has `step` run once, as the last part of the transaction that is under way. */
  atCommit(step: LastStep): void {
    this.lastSteps.add(step)
  }

  private transaction<Value>(kind: 'IMMEDIATE' | 'DEFERRED', work: () => Value): Value {
    if (this.connection.isTransaction) return work()
    this.exec(`BEGIN ${kind}`)
    const ending: Ending = { ifCommitted: [], ifFailed: [] }
    let then = ending.ifFailed
    try {
      const value = work()
      for (const step of this.lastSteps) step(this, ending)
      this.exec('COMMIT')
      then = ending.ifCommitted
      return value
    } finally {
      this.lastSteps.clear()
      for (const step of then) attempt(step)
      if (this.connection.isTransaction) this.exec('ROLLBACK')
    }
  }

  /** The indexes by id fill in random order, and with a small cache are written out over and over. */
  expectManyWrites(): void {
    this.exec('PRAGMA cache_size = -32000')
  }

  /** Moves the write-ahead log into the file and empties it, unless somebody is reading it for long. */
  checkpoint(): void {
    const [patience] = this.column<number>('PRAGMA busy_timeout')
    this.exec(`PRAGMA busy_timeout = ${CHECKPOINT_PATIENCE_MS}`)
    try {
      this.exec('PRAGMA wal_checkpoint(TRUNCATE)')
    } finally {
      this.exec(`PRAGMA busy_timeout = ${patience}`)
    }
  }

  close(): void {
    if (this.connection.isOpen) this.connection.close()
  }
}

export function closing<Value>(store: Store, work: (store: Store) => Value): Value {
  try {
    return work(store)
  } finally {
    store.close()
  }
}

/** Joins a database that `openStore` has already checked and migrated. */
export function connect(folder: string): Store {
  const store = new Store(databasePath(folder))
  store.exec('PRAGMA synchronous = NORMAL; PRAGMA fullfsync = ON; PRAGMA journal_size_limit = 4000000')
  // What a player deletes must leave the file.
  store.exec('PRAGMA secure_delete = ON')
  return store
}
