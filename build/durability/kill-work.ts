import assert from 'node:assert/strict'
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { existsSync, readFileSync, rmSync, watch, writeFileSync } from 'node:fs'
import { setTimeout as sleep } from 'node:timers/promises'
import type { Chance } from '../../src/domain/play/selector'
import { undoReset } from '../../src/services/backup'
import { lockPath } from '../../src/services/store/lock'
import { openStore } from '../../src/services/store/open'
import { undoableResets } from '../../src/services/store/resets'
import { recall } from '../../src/services/store/settings'
import { closing, databasePath } from '../../src/services/store/store'
import { COMMAND } from '../../src/testing/command'
import { Server } from '../../src/testing/server'
import { copy } from '../tools/copy'
import { assertHolds, linesAt, linesOf, makeFolder, makeOldFolder, writeDailies, type Lines } from './sample'

/** Kills a process that works in `folder`, and checks what is left. Says whether the work was cut short. */
export type Round = (folder: string, chance: Chance) => Promise<boolean>

const PLAYS = 100

/** Picks the moments of the kills, and learns how long the work takes so that most fall inside it. */
class Killer {
  private spanMs?: number

  /** Says whether `kill` came before the end of `work`. */
  async during(work: Promise<unknown>, kill: () => Promise<unknown>, chance: Chance): Promise<boolean> {
    const start = performance.now()
    // The first time the work is left to finish, to be timed.
    const waits = this.spanMs ? [sleep((chance(1000) / 1000) * this.spanMs, true)] : []
    const isCutShort = await Promise.race([work.then(() => false), ...waits])
    this.spanMs = this.spanMs ? this.spanMs * (isCutShort ? 1.03 : 0.85) : performance.now() - start
    await kill()
    return isCutShort
  }

  /** Counts from the command's first change to the folder, since Node's own start is of no interest. */
  async duringCommand(folder: string, args: string[], chance: Chance): Promise<boolean> {
    rmSync(lockPath(folder), { force: true })
    const watcher = watch(folder)
    const child = spawn(process.execPath, [COMMAND, ...args, '--data', folder], { stdio: 'ignore' })
    const exited = once(child, 'exit')
    await Promise.race([once(watcher, 'change'), exited])
    watcher.close()
    await this.during(exited, () => (child.kill('SIGKILL'), exited), chance)
    assert(!child.exitCode, 'The command failed')
    return child.exitCode === null
  }
}

/** Gives the history, which must have needed no mending. */
function unharmed(folder: string): Lines {
  return closing(openStore(folder).store, (store) => {
    assert.equal(recall(store, 'recovery'), undefined, 'A kill damaged the database')
    return linesOf(store)
  })
}

export function killImport(model: string): Round {
  const [killer, { all }] = [new Killer(), makeFolder(model, PLAYS)]
  const backup = writeDailies(`${model}.json`, 2 * PLAYS, 3 * PLAYS)
  return async (folder, chance) => {
    copy(model, folder)
    const isCutShort = await killer.duringCommand(folder, ['import', backup], chance)
    const found = unharmed(folder)
    assertHolds(found, all, 'An import lost what was there')
    const added = found.length - all.length
    assert(added === 3 * PLAYS || (isCutShort && added === 0), `An import added ${added} plays`)
    return isCutShort
  }
}

export function killMigration(model: string): Round {
  const killer = new Killer()
  makeOldFolder(model, 2 * PLAYS)
  copy(model, `${model}-migrated`)
  const all = linesAt(`${model}-migrated`)
  return async (folder, chance) => {
    copy(model, folder)
    const isCutShort = await killer.duringCommand(folder, ['stats'], chance)
    assert.deepEqual(unharmed(folder), all)
    return isCutShort
  }
}

export function killRecovery(model: string): Round {
  const [killer, { all }] = [new Killer(), makeFolder(model, PLAYS)]
  writeFileSync(databasePath(model), readFileSync(databasePath(model)).fill('garbage', 0, 100))
  return async (folder, chance) => {
    copy(model, folder)
    const isCutShort = await killer.duringCommand(folder, ['stats'], chance)
    // Some recoveries are killed again as they resume.
    if (chance(4) === 0) await killer.duringCommand(folder, ['stats'], chance)
    closing(openStore(folder).store, (store) => {
      assert.deepEqual(linesOf(store), all)
      const { salvaged, damagedFile = '' } = recall(store, 'recovery') ?? {}
      assert(salvaged === PLAYS && existsSync(damagedFile), 'The notice is missing or untrue')
    })
    return isCutShort
  }
}

export function killReset(model: string): Round {
  const [killer, { all }] = [new Killer(), makeFolder(model, PLAYS)]
  return async (folder, chance) => {
    copy(model, folder)
    const server = await Server.start(folder)
    // Starts the thread that resets, so that the kill falls within the reset itself.
    await server.ask('history', { filter: {}, search: '', page: 0 })
    const reset = server.ask('reset', {})
    const isCutShort = await killer.during(reset, () => server.stop('SIGKILL'), chance)
    await reset.catch(() => undefined)
    const left = unharmed(folder).length
    closing(openStore(folder).store, (store) => {
      const [done] = undoableResets(store)
      assert(done ? left === all.length - done.plays - done.others : isCutShort, 'A reset is half done')
      if (done) undoReset(store, done.name)
      assert.deepEqual(linesOf(store), all)
    })
    return isCutShort
  }
}
