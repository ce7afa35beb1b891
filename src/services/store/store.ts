import { DatabaseSync } from '@photostructure/sqlite'
import { join } from 'node:path'

type Connection = InstanceType<typeof DatabaseSync>
type Statement = ReturnType<Connection['prepare']>
export type SqlValue = string | number | null

/** Long enough to outwait another process's import. */
const PATIENCE_MS = 60_000

export function databasePath(folder: string): string {
  return join(folder, 'history.sqlite')
}

/** A connection to one SQLite file. */
export class Store {
  private readonly connection: Connection
  private readonly statements = new Map<string, Statement>()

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
    this.prepared(sql).run(...values)
  }

  all<Row>(sql: string, ...values: SqlValue[]): Row[] {
    return this.prepared(sql).all(...values)
  }

  /** The first column of every row. */
  column<Value>(sql: string, ...values: SqlValue[]): Value[] {
    return this.all<Record<string, Value>>(sql, ...values).map((row) => Object.values(row)[0])
  }

  /** All of `work` reaches the disk before this returns, or none of it does. */
  write<Value>(work: () => Value): Value {
    return this.transaction('IMMEDIATE', work)
  }

  /** All of `work` sees the database as it was at one moment. */
  read<Value>(work: () => Value): Value {
    return this.transaction('DEFERRED', work)
  }

  private transaction<Value>(kind: 'IMMEDIATE' | 'DEFERRED', work: () => Value): Value {
    if (this.connection.isTransaction) return work()
    this.exec(`BEGIN ${kind}`)
    try {
      const value = work()
      this.exec('COMMIT')
      return value
    } finally {
      if (this.connection.isTransaction) this.exec('ROLLBACK')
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
  store.exec('PRAGMA synchronous = FULL; PRAGMA fullfsync = ON; PRAGMA journal_size_limit = 4000000')
  // What is deleted must leave the file, or a salvage would bring it back.
  store.exec('PRAGMA secure_delete = ON')
  return store
}
