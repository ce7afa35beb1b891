import { statSync } from 'node:fs'
import { log } from '../log'
import { openStore } from './open'
import { databasePath, type Store } from './store'

/** Holds the long-lived connection of the app. */
export class Keeper {
  private current?: { store: Store; inode?: bigint }
  private suspectsDamage = false

  constructor(private readonly folder: string) {}

  private inode(): bigint | undefined {
    return statSync(databasePath(this.folder), { bigint: true, throwIfNoEntry: false })?.ino
  }

  /** Reopens if the file was moved or replaced, since a guess written to the old one would be lost. */
  get store(): Store {
    if (this.current && this.current.inode === this.inode()) return this.current.store
    this.close()
    const { store, recovery } = openStore(this.folder, { thorough: this.suspectsDamage })
    // The dispatcher waits for a busy database without blocking the process.
    store.exec('PRAGMA busy_timeout = 0')
    if (recovery) void log(this.folder, 'error', 'The database was restored', recovery)
    this.suspectsDamage = false
    this.current = { store, inode: this.inode() }
    return store
  }

  /** The next use checks every page, and restores a snapshot if need be. */
  suspectDamage(): void {
    this.suspectsDamage = true
    this.close()
  }

  close(): void {
    this.current?.store.close()
    this.current = undefined
  }
}
