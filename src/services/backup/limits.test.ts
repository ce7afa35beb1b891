import { expect, onTestFinished, test } from 'vitest'
import { numbersOf } from '../../domain/games/baseball/numbers'
import { CLASSIC } from '../../domain/games/baseball/rules'
import { MOST_GUESSES } from '../../domain/play/play'
import { App } from '../../testing/app'
import { dailiesBackup } from '../../testing/histories'
import { backupOf, NOON, played, valueOf } from '../../testing/plays'
import { scratchFolder } from '../../testing/scratch'
import { listViews, saveList } from '../store/lists'
import { openStore } from '../store/open'
import { savePlay } from '../store/plays'
import { SIZE_LIMITS_MB } from '../store/size'
import { closing } from '../store/store'
import { exportOf } from './export'
import { mergeBackup } from './import'
import { parseBackup } from './parse'

function emptyStore() {
  const { store } = openStore(scratchFolder())
  onTestFinished(() => store.close())
  return store
}

/** It takes 8 bytes a word in a backup. */
function listOf(id: string, size: number) {
  const wordAt = (at: number) =>
    [...at.toString(26).padStart(5, '0')]
      .map((digit) => String.fromCharCode(97 + parseInt(digit, 26)))
      .join('')
  return {
    id,
    name: id,
    length: 5,
    bundled: null,
    words: Array.from({ length: size }, (_, at) => wordAt(at)),
  }
}

const backupWith = (...lists: object[]) => valueOf(parseBackup(backupOf([], { lists })))

test('a history at the very limit exports and imports, and one past it is refused both ways', () => {
  // The same rules at a size that a test can fill.
  const limits = { ...SIZE_LIMITS_MB }
  onTestFinished(() => void Object.assign(SIZE_LIMITS_MB, limits))
  SIZE_LIMITS_MB.backup = 1
  const full = emptyStore()
  mergeBackup(full, backupWith(listOf('a', 131_000)))
  const { text } = exportOf(full, 'json')
  expect(2 ** 20 - text.length).toBeLessThan(1000)
  expect(mergeBackup(emptyStore(), valueOf(parseBackup(text))).lists).toBe(1)

  expect(() => mergeBackup(full, backupWith(listOf('b', 100)))).toThrow('historyTooLarge')
  expect(listViews(full)).toHaveLength(1)
  saveList(full, listOf('b', 60))
  expect(() => exportOf(full, 'json')).toThrow('historyTooLarge')
})

test('a play from before the limit on guesses still opens, exports and imports', async () => {
  const app = new App()
  const misses = numbersOf(CLASSIC).filter((number) => number !== '713')
  const guesses = Array.from({ length: MOST_GUESSES + 1 }, (_, turn) => misses[turn % misses.length])
  const long = { ...played(CLASSIC, '713'), guesses, startedAt: NOON }
  closing(openStore(app.folder).store, (store) => savePlay(store, long))
  expect((await app.ask('openPlay', { id: long.id })).clues).toHaveLength(guesses.length)
  const backup = await app.export()
  expect(await new App().import(backup)).toMatchObject({ added: 1 })
  await expect(new App().import(backupOf(JSON.parse(backup).plays))).rejects.toThrow('mostGuesses')
})

test('an ordinary backup has no field that version 1 lacked', async () => {
  const app = new App()
  await app.import(dailiesBackup(1))
  expect(Object.keys(JSON.parse(await app.export()))).toEqual([
    'format',
    'version',
    'settings',
    'lists',
    'plays',
  ])
})

test('a duel against a person is kept out of the way of older readers', async () => {
  const duel = { rival: 'Mina', secret: '425', guesses: ['123'], playersName: 'Joon', match: 'm' }
  const rules = { digits: 3, zero: false, innings: null }
  const record = {
    id: 'd',
    game: 'baseball',
    rules,
    mode: 'duel',
    secret: '713',
    guesses: ['713'],
    startedAt: NOON,
    finishedAt: NOON,
    duel,
  }
  const app = new App()
  await app.import(backupOf([], { duels: [record] }))
  expect(JSON.parse(await app.export())).toMatchObject({ plays: [], duels: [record] })
})

test('a list whose name ends in half a character exports importably', async () => {
  const app = new App()
  await app.import(backupOf([], { lists: [{ ...listOf('a', 1), name: `${'n'.repeat(58)}\0\ud83d` }] }))
  expect(await new App().import(await app.export())).toMatchObject({ lists: 1 })
})
