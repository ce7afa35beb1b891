import { expect, test } from 'vitest'
import { addDays } from '../../domain/days'
import { clueFor } from '../../domain/games'
import { App } from '../../testing/app'
import { backupOf, ENGLISH, NOON } from '../../testing/plays'

const DAY = NOON.slice(0, 10)
const gameOf = (secret, guesses, day = DAY) => ({
  ...{ rules: ENGLISH, secret, day },
  clues: guesses.split(' ').map((guess) => clueFor(ENGLISH, secret, guess)),
})
const SLIP = gameOf('bough', 'slate cough dough rough mummy bough')

async function atNoon() {
  const app = new App()
  await app.travelTo(NOON)
  return app
}

test('a kept game feeds progress and drills, and none of the win figures', async () => {
  const app = await atNoon()
  const id = await app.ask('keepGame', gameOf('woken', 'slate crony women woven fuzzy woken'))
  expect(
    (await app.ask('dailyDrills', { language: 'en' })).filter(({ origin }) => origin === 'mistake'),
  ).toMatchObject([{ day: DAY, rules: ENGLISH }])
  expect(await app.ask('progress', { filter: { game: 'word' } })).toMatchObject({
    ...{ played: 1, reviewed: 1, openings: [] },
    ...{ averages: { games: 1, you: 6 }, month: { lost: 1 } },
  })
  for (const filter of [
    { strictness: 'hard' },
    { mode: 'daily' },
    { from: addDays(DAY, 1) },
    { series: 'word:ko' },
  ])
    expect(await app.ask('progress', { filter })).toBeNull()
  expect(await app.ask('recentGames', {})).toMatchObject([
    { id, outcome: 'won', review: { turningPoint: 4 } },
  ])
  expect((await app.statistics()).played).toBe(0)
  await app.ask('removeKeptGame', { id })
  expect([await app.ask('progress', { filter: {} }), await app.ask('knownReviews', { ids: [id] })]).toEqual([
    null,
    {},
  ])
})

test('keeping a game again corrects it, and it travels in a backup', async () => {
  const [app, other] = [await atNoon(), new App()]
  const id = await app.ask('keepGame', SLIP)
  const corrected = gameOf('bough', 'slate cough bough')
  expect(await app.ask('keepGame', corrected)).toBe(id)
  await other.import(await app.export())
  expect(await other.ask('keptGame', { id })).toMatchObject(corrected)
})

test("it joins its day's imported result, if that has its colours", async () => {
  const app = await atNoon()
  const result = (number, rows) => ({ source: 'wordle', number, score: 2, hard: false, rows, seenAt: NOON })
  await app.import(backupOf([], { results: [result(0, ['-----', 'GGGGG']), result(1, ['----Y', 'GGGGG'])] }))
  const ids = []
  for (const day of ['2021-06-19', '2021-06-20'])
    ids.push(await app.ask('keepGame', gameOf('zorby', 'slate zorby', day)))
  expect(await app.ask('keptResults', { source: 'wordle', numbers: [0, 1, 2] })).toEqual({
    0: { id: ids[0], guesses: ['slate', 'zorby'] },
  })
})

test.each([
  [gameOf('bough', 'slate cough'), 'notFinished'],
  [{ ...SLIP, secret: 'tough' }, 'answerDoesNotFit'],
  [{ ...SLIP, secret: 'bow' }, 'tooShort'],
  [{ ...SLIP, day: addDays(DAY, 2) }, 'dayToCome'],
])('%# is not kept', async (game, code) => {
  expect(await (await atNoon()).refusal('keepGame', game)).toMatchObject({ code })
})

test('a backup whose kept game goes on after its win is refused', async () => {
  const kept = [{ rules: ENGLISH, secret: 'bough', guesses: ['bough', 'slate'], day: DAY, keptAt: NOON }]
  await expect(new App().import(backupOf([], { kept }))).rejects.toThrow(/kept/)
})
