import assert from 'node:assert/strict'
import { readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import type { Chance } from '../../src/domain/play/selector'
import { problemOf } from '../../src/services/problem-error'
import { checkAndSnapshot } from '../../src/services/store/checked-snapshot'
import { openStore } from '../../src/services/store/open'
import { TABLES } from '../../src/services/store/rows'
import { saveSettings } from '../../src/services/store/settings'
import { closing, databasePath, type Store } from '../../src/services/store/store'
import { copy } from '../tools/copy'
import { assertHolds, linesOf, makeFolder, type Lines } from './sample'

/** `setAside`: a record that no snapshot holds was the one hit. `refused`: the version number grew. */
type Outcome = 'harmless' | 'mended' | 'setAside' | 'refused'

interface Model {
  inSnapshot: Lines
  all: Lines
  rows: string
}

const PLAYS = 60

function rowsIn(store: Store): string {
  return JSON.stringify(TABLES.map((table) => store.all(`SELECT * FROM ${table}`)))
}

function judgeNoticed(found: Lines, { inSnapshot, all }: Model): Outcome {
  assertHolds(found, inSnapshot, 'What a snapshot holds was lost')
  assertHolds(all, found, 'A changed record was kept')
  assert(found.length >= all.length - 1, 'One bit cost more than one record')
  return found.length === all.length ? 'mended' : 'setAside'
}

function judge(folder: string, model: Model): Outcome {
  const { store, recovery } = openStore(folder)
  return closing(store, () => {
    if (!recovery) assert(rowsIn(store) === model.rows, 'A change went unnoticed')
    const outcome = recovery ? judgeNoticed(linesOf(store), model) : 'harmless'
    // The database must also go on working.
    saveSettings(store, { sound: true })
    checkAndSnapshot(store)
    return outcome
  })
}

function flip(folder: string, bit: number, model: Model): Outcome {
  const bytes = readFileSync(databasePath(folder))
  bytes[bit >> 3] ^= 1 << (bit & 7)
  writeFileSync(databasePath(folder), bytes)
  try {
    return judge(folder, model)
  } catch (error) {
    if (problemOf(error, folder).code !== 'storeNewer') throw new Error(`At bit ${bit}`, { cause: error })
    assert(readFileSync(databasePath(folder)).equals(bytes), 'A refused file was changed')
    return 'refused'
  }
}

/** Flips one bit of a real database in each round, and throws unless that is harmless or noticed. */
export function flipRounds(scratch: string, rounds: number, chance: Chance): Record<Outcome, number> {
  const [original, folder] = [join(scratch, 'original'), join(scratch, 'data')]
  const model = { ...makeFolder(original, PLAYS), rows: closing(openStore(original).store, rowsIn) }
  const bits = readFileSync(databasePath(original)).length * 8
  const tally = { harmless: 0, mended: 0, setAside: 0, refused: 0 }
  for (let round = 0; round < rounds; round++) {
    copy(original, folder)
    tally[flip(folder, chance(bits), model)]++
    rmSync(folder, { recursive: true })
  }
  return tally
}
