import assert from 'node:assert/strict'
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { existsSync, mkdirSync, readFileSync, rmSync, watch, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import type { Chance } from '../../src/domain/play/selector'
import { undoReset } from '../../src/services/backup/reset'
import { undoableResets } from '../../src/services/backup/undoable'
import { exchange } from '../../src/services/sharing/exchange'
import { RECOVERY } from '../../src/services/store/damaged'
import { lockPath } from '../../src/services/store/guards'
import { openStore } from '../../src/services/store/open'
import { readState } from '../../src/services/store/state'
import { databasePath } from '../../src/services/store/store'
import { COMMAND } from '../../src/testing/command'
import { Server } from '../../src/testing/server'
import { copy } from '../tools/copy'
import { killPlaying, type Round } from './kill-playing'
import {
  addDailies,
  assertHolds,
  inFolder,
  linesOf,
  makeFolder,
  makeOldFolder,
  writeDailies,
  type Lines,
} from './sample'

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

/** Gives the history, which must have needed no mending, and must be the same when made from its journal alone. */
function unharmed(folder: string): Lines {
  const lines = inFolder(folder, (store) => {
    assert.equal(readState(store, RECOVERY), undefined, 'A kill did damage')
    return linesOf(store)
  })
  rmSync(databasePath(folder))
  assert.deepEqual(inFolder(folder, linesOf), lines, 'The journal differs from the database')
  return lines
}

function killImport(model: string): Round {
  const [killer, all] = [new Killer(), makeFolder(model, PLAYS)]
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

function killMigration(model: string): Round {
  const killer = new Killer()
  makeOldFolder(model, 2 * PLAYS)
  copy(model, `${model}-migrated`)
  const all = inFolder(`${model}-migrated`, linesOf)
  return async (folder, chance) => {
    copy(model, folder)
    const isCutShort = await killer.duringCommand(folder, ['stats'], chance)
    assert.deepEqual(unharmed(folder), all)
    return isCutShort
  }
}

function killRecovery(model: string): Round {
  const [killer, all] = [new Killer(), makeFolder(model, PLAYS)]
  writeFileSync(databasePath(model), readFileSync(databasePath(model)).fill('garbage', 0, 100))
  return async (folder, chance) => {
    copy(model, folder)
    const isCutShort = await killer.duringCommand(folder, ['stats'], chance)
    // Some recoveries are killed again as they resume.
    if (chance(4) === 0) await killer.duringCommand(folder, ['stats'], chance)
    inFolder(folder, (store) => {
      assert.deepEqual(linesOf(store), all)
      const { mendedFrom, mayLack, damagedFile = '' } = readState(store, RECOVERY) ?? {}
      assert(
        mendedFrom === 'journal' && !mayLack && existsSync(damagedFile),
        'The notice is missing or untrue',
      )
    })
    return isCutShort
  }
}

function killReset(model: string): Round {
  const [killer, all] = [new Killer(), makeFolder(model, PLAYS)]
  return async (folder, chance) => {
    copy(model, folder)
    const server = await Server.start(folder)
    // Starts the thread that resets, so that the kill falls within the reset itself.
    await server.ask('history', { filter: {}, search: '', page: 0 })
    const reset = server.ask('reset', {})
    const isCutShort = await killer.during(reset, () => server.stop('SIGKILL'), chance)
    await reset.catch(() => undefined)
    const [left, { store }] = [unharmed(folder).length, openStore(folder)]
    const [done] = undoableResets(store)
    assert(done ? left === all.length - done.plays - done.others : isCutShort, 'A reset is half done')
    if (done) await undoReset(store, done.name)
    assert.deepEqual(linesOf(store), all)
    store.close()
    return isCutShort
  }
}

/** Each of two computers has plays that the other lacks, and one is killed as it merges or sends. */
function killSync(model: string): Round {
  const [killer, all] = [new Killer(), makeFolder(join(model, 'here'), PLAYS)]
  mkdirSync(join(model, 'shared'))
  const theirs = inFolder(join(model, 'there'), (store) => {
    addDailies(store, 2 * PLAYS, 3 * PLAYS)
    exchange(store, join(model, 'shared'))
    return linesOf(store)
  })
  return async (folder, chance) => {
    copy(model, folder)
    const [here, shared, third] = ['here', 'shared', 'third'].map((name) => join(folder, name))
    const isCutShort = await killer.duringCommand(here, ['sync', shared, '--join'], chance)
    // Half of the time the next exchange meets the database as the kill left it.
    if (chance(2) === 0) assertHolds(unharmed(here), all, 'A sync lost what was there')
    for (const computer of [here, third]) {
      const found = inFolder(computer, (store) => (exchange(store, shared, true), linesOf(store)))
      assert.deepEqual(found, [...all, ...theirs].sort(), 'A computer lacks a record')
    }
    return isCutShort
  }
}

const WORK = {
  playing: killPlaying,
  import: killImport,
  reset: killReset,
  migration: killMigration,
  recovery: killRecovery,
  sync: killSync,
}

export type Tally = Record<string, { rounds: number; cutShort: number }>

/** Takes the kinds of work in turn, and throws at the first kill that loses anything. */
export async function killRounds(scratch: string, rounds: number, chance: Chance): Promise<Tally> {
  const kinds = Object.entries(WORK).map(([name, prepare]) => ({ name, play: prepare(join(scratch, name)) }))
  const tally = Object.fromEntries(kinds.map(({ name }) => [name, { rounds: 0, cutShort: 0 }]))
  const folder = join(scratch, 'data')
  for (let round = 0; round < rounds; round++) {
    const { name, play } = kinds[round % kinds.length]
    tally[name].cutShort += Number(await play(folder, chance))
    tally[name].rounds++
    rmSync(folder, { recursive: true, force: true })
  }
  return tally
}
