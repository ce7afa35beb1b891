import { statSync } from 'node:fs'
import { log } from '../log'
import { ProblemError } from '../problem-error'
import { FORMAT, versionOf } from './migrations'
import { openStore } from './open'
import { databasePath, type Store } from './store'

interface FileState {
  ino: bigint
  size: bigint
}

/** Holds the long-lived connection of the app. */
export class StoreConnection {
  private current?: { store: Store; file: FileState }
  private suspectsDamage = false

  constructor(private readonly folder: string) {}

  private file(): FileState {
    return (
      statSync(databasePath(this.folder), { bigint: true, throwIfNoEntry: false }) ?? { ino: -1n, size: 0n }
    )
  }

  get store(): Store {
    this.letGoOfLostFile()
    const { store } = (this.current ??= this.open())
    if (versionOf(store) > FORMAT) throw new ProblemError({ code: 'storeNewer', path: store.path })
    return store
  }

  /** SQLite carries on with a file that was moved, replaced or cut short, and a guess written there is lost. */
  private letGoOfLostFile(): void {
    if (!this.current) return
    const [before, now] = [this.current.file, this.file()]
    this.current.file = now
    if (now.ino !== before.ino || now.size < before.size) this.suspectDamage()
  }

  private open(): NonNullable<StoreConnection['current']> {
    const { store, recovery } = openStore(this.folder, { thorough: this.suspectsDamage })
    // The dispatcher waits for a busy database without blocking the process.
    store.exec('PRAGMA busy_timeout = 0')
    if (recovery) void log(this.folder, 'error', 'The database was mended', recovery)
    this.suspectsDamage = false
    return { store, file: this.file() }
  }

  /** The next use checks every page, and mends the database from its journal if need be. */
  suspectDamage(): void {
    this.suspectsDamage = true
    this.close()
  }

  close(): void {
    this.current?.store.close()
    this.current = undefined
  }
}
