import { expect, test } from 'vitest'
import { App } from '../../testing/app'
import { ENGLISH, NOON } from '../../testing/plays'
import { scratchFile } from '../../testing/scratch'

const FRUIT = ['apple', 'grape', 'lemon', 'melon']

test('a file is previewed, its length chosen, and its words played', async () => {
  const app = new App()
  app.picked = scratchFile('fruit.txt', 'Apple\ngrape\nlemon\npear\nplum\napple\n')
  expect(await app.ask('pickList', {})).toMatchObject({
    ...{ fileName: 'fruit.txt', size: 3, length: 5, bundled: 'en' },
    skipped: [
      { reason: 'length', lines: [4, 5] },
      { reason: 'repeat', lines: [6] },
    ],
  })
  expect(await app.ask('chooseLength', { length: 4 })).toMatchObject({
    firstWords: ['pear', 'plum'],
    bundled: undefined,
  })
  const list = await app.ask('saveList', { name: ' <b>Fruit ', withBundled: true })
  expect((await app.ask('welcome', {})).lists).toEqual([
    { id: list.id, name: '<b>Fruit', length: 4, size: 2 },
  ])
  await app.travelTo(NOON)
  const won = await app.play(
    await app.ask('openDaily', { rules: { ...ENGLISH, list: list.id } }),
    'plum',
    'pear',
  )
  expect(won).toMatchObject({ length: 4, limit: 6, ending: { outcome: 'won' } })
})

test('the bundled guesses are accepted only if the player chose them', async () => {
  const app = new App()
  const rules = { ...ENGLISH, list: (await app.addList('Fruit', FRUIT)).id }
  const { id } = await app.ask('openPractice', { rules })
  expect(await app.refusal('guess', { id, text: 'slate' })).toEqual({ code: 'notInList' })
  await app.addList('Fruit', FRUIT, true)
  expect(await app.refusal('guess', { id, text: 'slate' })).toBeUndefined()
})

test('deleting a list keeps its history and its name, and the same words bring it back', async () => {
  const app = new App()
  const list = await app.addList('Fruit', FRUIT)
  const rules = { ...ENGLISH, list: list.id }
  await app.ask('saveSettings', { changes: { word: rules } })
  const won = await app.challenge(rules, 'lemon', 'lemon')
  await app.ask('openPractice', { rules })
  await app.ask('deleteList', { id: list.id })
  expect((await app.ask('welcome', {})).lists).toEqual([{ ...list, size: 0 }])
  expect(await app.ask('openPlay', { id: won.id })).toEqual(won)
  expect(await app.refusal('openPractice', { rules })).toEqual({ code: 'listGone' })
  expect((await app.ask('openLatest', { game: 'word' })).rules).toEqual(ENGLISH)
  expect(await app.ask('progress', { filter: {} })).toMatchObject({ average: 1, coach: null })
  expect(await app.addList('Fruit', FRUIT)).toEqual(list)
})

test('a dismissed dialog, an unusable file and a save with no preview are refused', async () => {
  const app = new App()
  expect(await app.refusal('pickList', {})).toEqual({ code: 'cancelled' })
  expect(await app.refusal('dropList', { fileName: 'a', base64: btoa('1 2 3') })).toEqual({
    code: 'noUsableWord',
  })
  expect(await app.refusal('saveList', { name: 'a', withBundled: false })).toEqual({ code: 'badCall' })
})
