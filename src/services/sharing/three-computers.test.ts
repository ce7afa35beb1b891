import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import fc from 'fast-check'
import { afterEach, expect, test, vi } from 'vitest'
import { CLASSIC } from '../../domain/games/baseball/rules'
import { hasMovesOf, stemOf } from '../../domain/play/merge'
import { ANY_WORD, giveUp, guess, setNotes } from '../../domain/play/moves'
import { newPlay, type Play } from '../../domain/play/play'
import { fromRecord } from '../../domain/play/record'
import { valueOf } from '../../testing/plays'
import { scratchFolder } from '../../testing/scratch'
import { exportOf } from '../backup/export'
import { mergeBackup } from '../backup/import'
import { parseBackup } from '../backup/parse'
import { resetHistory, undoReset } from '../backup/reset'
import { undoableResets } from '../backup/undoable'
import { RESULTS } from '../other-results/kinds'
import { deleteList, LISTS, saveList } from '../store/lists'
import { checkWhole } from '../store/mending'
import { openStore } from '../store/open'
import { PLAYS, savePlay } from '../store/plays'
import { isDerivedRightly, recordsOf, removeRecords, saveRecord } from '../store/records'
import { saveSettings } from '../store/settings'
import type { Store } from '../store/store'
import { exchange } from './exchange'

/** Each has its own copy of the shared folder, and a clock that is wrong in its own way. */
interface Computer {
  store: Store
  shared: string
  clockLeadMs: number
}

const YEAR_MS = 365 * 86_400_000
const GUESSES = ['123', '456', '789', '713']

const pick = <Item>(items: Item[], by: number): Item | undefined => items[by % (items.length || 1)]
const now = () => new Date().toISOString()
const playsIn = (store: Store) => recordsOf(store, PLAYS).map(fromRecord)
const covers = (play: Play, made: Play) => stemOf(play.id) === stemOf(made.id) && hasMovesOf(play, made)

/** Three computers, and what their players have made and not deleted. */
class World {
  readonly computers: Computer[] = [0, -3 * YEAR_MS, 40 * YEAR_MS].map((clockLeadMs) => ({
    store: openStore(scratchFolder()).store,
    shared: scratchFolder(),
    clockLeadMs,
  }))
  plays: Play[] = []
  readonly lists = new Set<string>()
  readonly results = new Set<number>()
  readonly backups: string[] = []
  serial = 0

  move(store: Store, play: Play) {
    savePlay(store, play)
    this.plays.push(play)
  }

  /** As a sync program would: late, under the name of a conflicted copy, or only in part. */
  carry(from: Computer, to: Computer, by: number) {
    const name = pick(
      readdirSync(from.shared).sort((a, b) => lengthOf(from, a) - lengthOf(from, b)),
      by >> 2,
    )
    if (!name || from === to) return
    const bytes = readFileSync(join(from.shared, name))
    const copy = by % 4 === 0 ? name.replace('.jsonl', ' (conflicted copy).jsonl') : name
    writeFileSync(
      join(to.shared, copy),
      by % 4 === 1 ? bytes.subarray(0, (bytes.length * (by % 97)) / 97) : bytes,
    )
  }
}

const lengthOf = ({ shared }: Computer, name: string) => readFileSync(join(shared, name)).length
const unfinished = (store: Store, by: number) =>
  pick(
    playsIn(store).filter(({ finishedAt }) => !finishedAt),
    by,
  )

const ACTIONS: Record<string, (world: World, here: Computer, by: number) => unknown> = {
  begin(world, { store }, by) {
    const dealt = newPlay(`play-${world.serial++}`, {
      rules: CLASSIC,
      secret: '713',
      mode: by % 2 ? 'daily' : 'practice',
      day: by % 2 ? '2026-06-01' : undefined,
    })
    world.move(store, valueOf(guess(dealt, '145', ANY_WORD, now())))
  },
  playOn(world, { store }, by) {
    const play = unfinished(store, by >> 3)
    if (play)
      world.move(
        store,
        valueOf(by % 8 === 7 ? giveUp(play, now()) : guess(play, GUESSES[by % 4], ANY_WORD, now())),
      )
  },
  note(world, { store }, by) {
    const play = unfinished(store, by)
    if (play) world.move(store, valueOf(setNotes(play, 'player', { in: String(by % 3), out: '', notAt: [] })))
  },
  editList(world, { store }, by) {
    const old = by % 4 === 0 ? undefined : pick(recordsOf(store, LISTS), by >> 2)
    const word = [...String(world.serial++).padStart(5, '0')]
      .map((digit) => 'abcdefghij'[Number(digit)])
      .join('')
    const list = old ?? { id: word, name: 'Fruit', length: 5, bundled: null }
    saveList(store, { ...list, words: [word], extras: old && { editedAt: Date.now() } })
    world.lists.delete(old?.words[0] ?? '')
    world.lists.add(word)
  },
  deleteList(world, { store }, by) {
    const list = pick(recordsOf(store, LISTS), by)
    if (list) deleteList(store, list.id)
    world.lists.delete(list?.words[0] ?? '')
  },
  putResult(world, { store }, by) {
    const result = { number: by % 3, score: 1 + ((by >> 2) % 6), hard: false, rows: [], seenAt: now() }
    saveRecord(store, RESULTS, { source: 'wordle', ...result })
    world.results.add(result.number)
  },
  deleteResult(world, { store }, by) {
    const result = pick(recordsOf(store, RESULTS), by)
    if (result) removeRecords(store, RESULTS, [RESULTS.idOf(result)])
    world.results.delete(result?.number ?? -1)
  },
  choose: (_, { store }, by) => saveSettings(store, { theme: pick(['day', 'night', 'system'] as const, by) }),
  reset(world, { store }) {
    const seen = playsIn(store)
    world.plays = world.plays.filter((made) => !seen.some((play) => covers(play, made)))
    for (const { number } of recordsOf(store, RESULTS)) world.results.delete(number)
    resetHistory(store, now())
  },
  async undo(world, { store }, by) {
    const [reset, before] = [pick(undoableResets(store), by), playsIn(store)]
    if (reset) await undoReset(store, reset.name)
    world.plays.push(...playsIn(store).filter((back) => !before.some((play) => covers(play, back))))
  },
  backUp: (world, { store }) => world.backups.push(exportOf(store, 'json').text),
  import(world, { store }, by) {
    const backup = pick(world.backups, by)
    if (backup) mergeBackup(store, valueOf(parseBackup(backup)))
  },
  exchange: (_, { store, shared }) => exchange(store, shared, true),
  carry: (world, here, by) => world.carry(world.computers[(by >> 8) % 3], here, by),
  carryAll(world, here, by) {
    const from = world.computers[by % 3]
    exchange(from.store, from.shared, true)
    for (const name of readdirSync(from.shared))
      writeFileSync(join(here.shared, name), readFileSync(join(from.shared, name)))
    exchange(here.store, here.shared, true)
  },
  loseFile(_, { shared }, by) {
    const name = pick(readdirSync(shared), by)
    if (name) rmSync(join(shared, name))
  },
}

const OFTEN = ['note', 'playOn', 'playOn', 'playOn', 'editList', 'carryAll', 'carryAll', 'carryAll', 'carry']
const steps = fc.array(
  fc.tuple(fc.constantFrom(...Object.keys(ACTIONS), ...OFTEN), fc.nat(2), fc.noBias(fc.nat(2 ** 16))),
  { minLength: 20, maxLength: 70, size: 'max' },
)

afterEach(() => void vi.useRealTimers())

function expectWholeAndEqual(world: World) {
  const [first, ...others] = world.computers.map(({ store }) => ({
    backup: JSON.parse(exportOf(store, 'json').text),
    counted: store.column('SELECT id FROM summaries WHERE counted ORDER BY id'),
  }))
  expect(others).toEqual([first, first])
  for (const { store } of world.computers) {
    const plays = playsIn(store)
    expect(world.plays.filter((made) => !plays.some((play) => covers(play, made)))).toEqual([])
    expect(recordsOf(store, LISTS).map(({ words }) => words[0])).toEqual(
      expect.arrayContaining([...world.lists]),
    )
    expect(recordsOf(store, RESULTS).map(({ number }) => number)).toEqual(
      expect.arrayContaining([...world.results]),
    )
    expect([isDerivedRightly(store, PLAYS), isDerivedRightly(store, LISTS)]).toEqual([true, true])
    checkWhole(store)
  }
}

test('three computers end up equal, and lack nothing that wasn’t deleted, whatever the order and the clocks', async () => {
  const start = Date.parse('2026-06-01T09:00:00Z')
  const run = fc.asyncProperty(steps, async (steps) => {
    const world = new World()
    try {
      for (const [at, [action, computer, by]] of steps.entries()) {
        const here = world.computers[computer]
        vi.setSystemTime(start + at * 1000 + here.clockLeadMs)
        await ACTIONS[action](world, here, by)
      }
      for (const [from, to] of ['01', '12', '20', '01', '12', '20'])
        ACTIONS.carryAll(world, world.computers[Number(to)], Number(from))
      expectWholeAndEqual(world)
    } finally {
      for (const { store } of world.computers) store.close()
    }
  })
  await fc.assert(run, { numRuns: 15 })
})
