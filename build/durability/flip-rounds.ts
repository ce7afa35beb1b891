import assert from 'node:assert/strict'
import { existsSync, mkdirSync, readFileSync, rmSync, statSync, utimesSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import type { Chance } from '../../src/domain/play/selector'
import { problemOf } from '../../src/services/problem-error'
import { exchange } from '../../src/services/sharing/exchange'
import { journalFolder } from '../../src/services/store/journal'
import { checkWhole } from '../../src/services/store/mending'
import { openStore } from '../../src/services/store/open'
import { saveSettings } from '../../src/services/store/settings'
import { closing, databasePath, type Store } from '../../src/services/store/store'
import { filesIn } from '../../src/services/whole-file'
import { copy } from '../tools/copy'
import { inFolder, linesOf, makeFolder, type Lines } from './sample'

/** `mended`: a file was set aside or written again. `refused`: the database's version number grew. */
type Outcome = 'harmless' | 'mended' | 'refused'

interface Model {
  /** The data folder that each round copies. */
  original: string
  lines: Lines
  derived: string
}

type Round = (scratch: string, model: Model, chance: Chance) => Outcome

const PLAYS = 60
/** A failing disk leaves a file's time as it was, and this is one that can be set again exactly. */
const WHOLE_SECOND = 2_000_000_000

function derivedIn(store: Store): string {
  return JSON.stringify(
    ['summaries', 'list_titles'].map((table) => store.all(`SELECT * FROM ${table} ORDER BY id`)),
  )
}

/** Flips one of all the files' bits, and gives the file as it is then. */
function flip(paths: string[], chance: Chance): Buffer {
  const sizes = paths.map((path) => statSync(path).size * 8)
  let [bit, at] = [chance(sizes.reduce((sum, size) => sum + size)), 0]
  while (bit >= sizes[at]) bit -= sizes[at++]
  const bytes = readFileSync(paths[at])
  bytes[bit >> 3] ^= 1 << (bit & 7)
  writeFileSync(paths[at], bytes)
  utimesSync(paths[at], WHOLE_SECOND, WHOLE_SECOND)
  return bytes
}

function assertWhole(store: Store, { lines, derived }: Model): void {
  assert.deepEqual(linesOf(store), lines, 'A record was lost or changed')
  assert(derivedIn(store) === derived, 'The statistics were changed')
}

/** The history must be whole, go on working, and then be whole in its journal alone. */
function judge(folder: string, model: Model, flipped: Buffer): Outcome {
  const { store, recovery } = openStore(folder)
  closing(store, () => {
    assertWhole(store, model)
    saveSettings(store, { sound: true })
    checkWhole(store)
  })
  if (recovery)
    assert(readFileSync(recovery.damagedFile ?? '').equals(flipped), 'The damaged file wasn’t kept')
  assert(!recovery?.mayLack, 'The notice is untrue')
  rmSync(databasePath(folder))
  inFolder(folder, (rebuilt) => assertWhole(rebuilt, model))
  return recovery ? 'mended' : 'harmless'
}

const inDatabase: Round = (scratch, model, chance) => {
  const folder = join(scratch, 'data')
  copy(model.original, folder)
  const flipped = flip([databasePath(folder)], chance)
  try {
    return judge(folder, model, flipped)
  } catch (error) {
    if (problemOf(error, folder).code !== 'storeNewer') throw error
    assert(readFileSync(databasePath(folder)).equals(flipped), 'A refused file was changed')
    return 'refused'
  }
}

const inJournal: Round = (scratch, model, chance) => {
  const folder = join(scratch, 'data')
  copy(model.original, folder)
  return judge(folder, model, flip(filesIn(journalFolder(folder)), chance))
}

/** The second computer meets the damaged file first, and takes no changed record from it. */
const inSharedFolder: Round = (scratch, model, chance) => {
  const [first, second, shared] = ['first', 'second', 'shared'].map((name) => join(scratch, name))
  copy(model.original, first)
  mkdirSync(shared)
  inFolder(first, (store) => exchange(store, shared))
  const written = filesIn(shared)
  for (const path of written) utimesSync(path, WHOLE_SECOND, WHOLE_SECOND)
  inFolder(first, (store) => exchange(store, shared))
  flip(written, chance)
  inFolder(second, (store) => {
    exchange(store, shared, true)
    assert(
      linesOf(store).every((line) => model.lines.includes(line)),
      'A changed record was taken',
    )
    inFolder(first, (theirs) => exchange(theirs, shared, true))
    exchange(store, shared, true)
    assertWhole(store, model)
  })
  return written.every(existsSync) ? 'harmless' : 'mended'
}

const PLACES = { database: inDatabase, journal: inJournal, 'shared folder': inSharedFolder }

/** Flips one bit a round, in each place in turn, and throws unless the history is whole afterwards. */
export function flipRounds(
  scratch: string,
  rounds: number,
  chance: Chance,
): Record<string, Record<Outcome, number>> {
  const [original, work] = [join(scratch, 'original'), join(scratch, 'round')]
  const model = { original, lines: makeFolder(original, PLAYS), derived: inFolder(original, derivedIn) }
  const tally = Object.fromEntries(
    Object.keys(PLACES).map((place) => [place, { harmless: 0, mended: 0, refused: 0 }]),
  )
  const places = Object.entries(PLACES)
  for (let round = 0; round < rounds; round++) {
    const [place, play] = places[round % places.length]
    mkdirSync(work)
    tally[place][play(work, model, chance)]++
    rmSync(work, { recursive: true })
  }
  return tally
}
