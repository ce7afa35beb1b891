import { afterEach, describe, expect, test, vi } from 'vitest'
import { CLASSIC } from '../../domain/games/baseball/rules'
import { scratchFolder } from '../../testing/scratch'
import { App } from '../../testing/app'
import { backupOf, dailyRecord, ENGLISH, KOREAN, NOON } from '../../testing/plays'

const EVERYTHING = { filter: {}, search: '', page: 0 }
const FRUIT = { id: 'fruit', name: 'Fruit', length: 5, bundled: null, words: ['apple', 'mango'] }
const MEANINGS = { meanings: { apple: '사과', mango: '망고' } }
const RESULT = { source: 'wordle', number: 1000, score: 3, hard: false, rows: [], seenAt: NOON }
const TOTALS = {
  source: 'wordle',
  asOf: '2026-06-01',
  played: 10,
  wins: [0, 0, 10, 0, 0, 0],
  currentStreak: 1,
  maxStreak: 5,
  seenAt: NOON,
}

afterEach(() => void vi.useRealTimers())

/** Each imports the other's backup, and both must then hold the same, record for record. */
async function mergedBothWays(one: App, other: App) {
  const [ours, theirs] = [await one.export(), await other.export()]
  const report = await one.import(theirs)
  await other.import(ours)
  const backup = JSON.parse(await one.export())
  expect(JSON.parse(await other.export())).toEqual(backup)
  expect(await one.import(await other.export())).toMatchObject({ added: 0, updated: 0, lists: 0 })
  return { backup, report }
}

async function appWith(plays: object[], changes?: object): Promise<App> {
  const app = new App()
  await app.import(backupOf(plays, changes))
  return app
}

async function copyOf(app: App): Promise<App> {
  const copy = new App()
  await copy.import(await app.export())
  return copy
}

describe('two copies of a play', () => {
  const begun = dailyRecord('2026-06-05', 3, { guesses: ['hello'], finishedAt: undefined })
  const streak = ['01', '02', '03', '04'].map((date) => dailyRecord(`2026-06-${date}`, 3))

  async function wonHereAndBegunThere() {
    const [here, there] = [await appWith([...streak, begun]), await appWith([...streak, begun])]
    await here.travelTo('2026-06-05T09:00:00+09:00')
    const board = await here.ask('openDaily', { rules: ENGLISH })
    await here.play(board, 'crane')
    return { here, there, board }
  }

  test('that was won here and given up there are both kept, and the one finished first counts', async () => {
    const { here, there, board } = await wonHereAndBegunThere()
    await there.travelTo('2026-06-05T10:00:00+09:00')
    await there.play(board, 'slate', 'those')
    await there.ask('giveUp', { id: board.id })
    const { report } = await mergedBothWays(here, there)
    expect(report).toMatchObject({ added: 1, updated: 0, forked: 1 })
    for (const app of [here, there]) {
      expect(await app.statistics()).toMatchObject({ played: 5, won: 5, bestDayStreak: 5 })
      expect((await app.ask('history', EVERYTHING)).rows.slice(0, 2)).toMatchObject([
        { outcome: 'lost', turns: 3, counted: false },
        { outcome: 'won', turns: 2, counted: true },
      ])
    }
  })

  test.each([[['crane']], [['slate', 'crane']]])(
    'that was won again two days late with %s leave the streak standing',
    async (guesses) => {
      const { here, there, board } = await wonHereAndBegunThere()
      await there.travelTo('2026-06-07T10:00:00+09:00')
      await there.play(board, ...guesses)
      const { backup } = await mergedBothWays(here, there)
      expect(backup.plays).toHaveLength(4 + guesses.length)
      expect(await there.statistics()).toMatchObject({ played: 5, bestDayStreak: 5 })
    },
  )

  test('of which one continues the other become the longer', async () => {
    const { here, there } = await wonHereAndBegunThere()
    expect((await mergedBothWays(there, here)).report).toMatchObject({ added: 0, updated: 1 })
    expect((await there.ask('history', EVERYTHING)).total).toBe(5)
  })

  test('that was given up here can be played to its end there, under the id that it shows with', async () => {
    const here = new App()
    const { id } = await here.challenge(CLASSIC, '713', '123')
    const there = await copyOf(here)
    await here.ask('giveUp', { id })
    await there.ask('guess', { id, text: '456' })
    const second = (await mergedBothWays(here, there)).backup.plays.find((play) => play.id !== id)
    expect(await there.ask('guess', { id: second.id, text: '713' })).toMatchObject({
      id: second.id,
      ending: { outcome: 'won' },
    })
    const { backup } = await mergedBothWays(here, there)
    expect(backup.plays.map(({ guesses }) => guesses.length)).toEqual([1, 3])
    expect(await here.statistics()).toMatchObject({ played: 1, won: 0 })
    await here.ask('leaveOut', { id, leftOut: true })
    expect(await here.statistics()).toMatchObject({ played: 1, won: 1 })
  })

  test('agree on the notes, and notes that were erased after they were seen stay erased', async () => {
    const here = new App()
    const { id } = await here.challenge(CLASSIC, '713', '123')
    const there = await copyOf(here)
    const note = (app: App, out: string) =>
      app.ask('saveNotes', { id, side: 'player', notes: { in: '', out, notAt: [] } })
    await Promise.all([note(here, '4'), note(there, '56')])
    await mergedBothWays(here, there)
    await note(here, '')
    expect((await mergedBothWays(here, there)).backup.plays).toMatchObject([{ notes: { out: '' } }])
  })
})

test('a play survives notes that were made in opposite orders', async () => {
  const here = new App()
  const { id } = await here.challenge(CLASSIC, '713', '123')
  const there = await copyOf(here)
  for (const [app, steps] of [
    [here, ['1', '12']],
    [there, ['2', '12', '1']],
  ] as const)
    for (const out of steps)
      await app.ask('saveNotes', { id, side: 'player', notes: { in: '', out, notAt: [] } })
  const shared = scratchFolder()
  for (const app of [here, there, here]) expect((await app.share(shared)).came.deletedPlays).toBe(0)
  expect((await mergedBothWays(here, there)).backup.plays).toMatchObject([{ id, guesses: ['123'] }])
})

test('a play that went two ways stays two, though only one computer knew of that while both played on', async () => {
  const here = new App()
  const { id } = await here.challenge(CLASSIC, '713', '123')
  const there = await copyOf(here)
  await here.play({ id }, '145', '167')
  await there.play({ id }, '456')
  await here.import(await there.export())
  for (const app of [here, there]) await app.play({ id }, '713')
  expect(
    (await mergedBothWays(here, there)).backup.plays.map(({ guesses }) => guesses.length).sort(),
  ).toEqual([3, 4])
})

describe('two copies of a list', () => {
  const wordsIn = (backup) => backup.lists.map(({ name, words }) => [name.slice(0, 5), ...words]).sort()

  test('that were edited apart are both there, under two names, and both can be edited', async () => {
    const [here, there] = [new App(), new App()]
    const [{ id }] = await Promise.all([here, there].map((app) => app.addList('Fruit', ['apple'])))
    await here.editList(id, ['apple', 'lemon'])
    await there.editList(id, ['apple', 'melon'])
    const { backup } = await mergedBothWays(here, there)
    expect(backup.lists.map(({ name }) => name).sort()).toEqual(['Fruit', 'Fruit (2)'])
    for (const [at, list] of backup.lists.entries())
      await [here, there][at].editList(list.id, [...list.words, 'peach'])
    expect(wordsIn((await mergedBothWays(here, there)).backup)).toEqual([
      ['Fruit', 'apple', 'lemon', 'peach'],
      ['Fruit', 'apple', 'melon', 'peach'],
    ])
  })

  test('of which one was edited from the other become that edit, whatever the clocks say', async () => {
    const here = new App()
    const { id } = await here.addList('Fruit', ['apple'])
    await here.travelTo('2099-01-01T00:00:00+00:00')
    await here.editList(id, ['lemon'])
    const there = await copyOf(here)
    await there.travelTo('2001-01-01T00:00:00+00:00')
    await there.editList(id, ['melon'])
    expect(wordsIn((await mergedBothWays(here, there)).backup)).toEqual([['Fruit', 'melon']])
  })

  test.each([{}, { editedAt: 5 }])(
    'with the same words become the one with meanings (%o)',
    async (edited) => {
      const apps = [edited, MEANINGS].map((extras) => appWith([], { lists: [{ ...FRUIT, extras }] }))
      const { backup } = await mergedBothWays(await apps[0], await apps[1])
      expect(backup.lists).toMatchObject([{ id: 'fruit', extras: MEANINGS }])
    },
  )

  test.each([
    [
      'renamed here, and given meanings there',
      { name: 'Food', extras: { editedAt: 5 } },
      { extras: { ...MEANINGS, editedAt: 6 } },
    ],
    [
      'rewritten here, and made under another name there',
      { name: 'Tools', words: ['spade'], extras: { editedAt: 5 } },
      {},
    ],
  ])('that were %s are both kept', async (_, ours, theirs) => {
    const [here, there] = await Promise.all(
      [ours, theirs].map((list) => appWith([], { lists: [{ ...FRUIT, ...list }] })),
    )
    expect((await mergedBothWays(here, there)).backup.lists).toHaveLength(2)
  })

  test('come back from a backup after the second was deleted', async () => {
    const edits = [['lemon'], ['melon']].map((words, editedAt) => ({ ...FRUIT, words, extras: { editedAt } }))
    const app = await appWith([], { lists: edits })
    const before = await app.export()
    await app.ask('deleteList', { id: JSON.parse(before).lists.find(({ id }) => id !== FRUIT.id).id })
    expect(await app.import(before)).toMatchObject({ lists: 1, restored: 1 })
    expect(await app.import(before)).toMatchObject({ lists: 0 })
    expect(wordsIn(JSON.parse(await app.export()))).toEqual(wordsIn(JSON.parse(before)))
  })

  test('give their edits back from a backup after the list was deleted and made again', async () => {
    const app = new App()
    const { id } = await app.addList('Fruit', ['apple'])
    await app.editList(id, ['apple', 'lemon'])
    const before = await app.export()
    await app.ask('deleteList', { id })
    await app.addList('Fruit', ['apple'])
    await app.import(before)
    expect(wordsIn(JSON.parse(await app.export()))).toEqual([['Fruit', 'apple', 'lemon']])
  })

  test('that only share a name can be told apart, and edited', async () => {
    const [here, there] = [new App(), new App()]
    await Promise.all([here.addList('Fruit', ['apple']), there.addList('Fruit', ['lemon'])])
    const { backup } = await mergedBothWays(here, there)
    expect(backup.lists.map(({ name }) => name)).toEqual(['Fruit', 'Fruit (2)'])
    for (const { id, words } of backup.lists) await here.editList(id, [...words, 'peach'])
    expect((await mergedBothWays(here, there)).backup.lists).toMatchObject([
      { name: 'Fruit' },
      { name: 'Fruit (2)' },
    ])
  })
})

describe('of a setting', () => {
  const settingsIn = async (app: App) => (await app.ask('welcome', {})).settings

  test('the last choice is kept, even if the clock that it was seen from is ahead', async () => {
    const here = new App()
    await here.travelTo('2099-01-01T00:00:00+00:00')
    await here.ask('saveSettings', { changes: { theme: 'night', sound: true } })
    const there = await copyOf(here)
    await there.travelTo('2026-06-01T00:00:00+00:00')
    await there.ask('saveSettings', { changes: { theme: 'day' } })
    await mergedBothWays(here, there)
    expect(await settingsIn(here)).toMatchObject({ theme: 'day', sound: true })
  })

  test('what the app chose by itself gives way to a backup’s', async () => {
    const [app, word] = [new App(), { ...ENGLISH, list: 'fruit', strictness: 'hard' }]
    await app.ask('saveSettings', { changes: { word: KOREAN }, byApp: true })
    await app.import(backupOf([], { lists: [FRUIT], settings: { word } }))
    await app.ask('saveSettings', { changes: { word: KOREAN }, byApp: true })
    expect(await settingsIn(app)).toMatchObject({ word })
  })
})

test('of two made apart, the totals with more games are kept, and the result that was seen first', async () => {
  const more = { ...TOTALS, asOf: '2026-05-01', played: 11 }
  const later = { ...RESULT, score: 4, seenAt: '2026-06-02T12:00:00+09:00' }
  const here = await appWith([], { results: [RESULT], totals: [TOTALS] })
  const { backup } = await mergedBothWays(here, await appWith([], { results: [later], totals: [more] }))
  expect(backup).toMatchObject({ results: [RESULT], totals: [more] })
})

test('an import deletes nothing, and says what it brings back', async () => {
  const app = await appWith([dailyRecord('2026-06-01', 3)], { lists: [FRUIT], results: [RESULT] })
  const [before, other] = [await app.export(), await copyOf(app)]
  await app.ask('deleteList', { id: FRUIT.id })
  await app.ask('reset', {})
  await other.import(await app.export())
  expect(await other.export()).toBe(before)
  expect(await app.import(before)).toMatchObject({ added: 1, lists: 1, others: 1, restored: 3 })
  expect(JSON.parse(await app.export())).toMatchObject(JSON.parse(before))
})
