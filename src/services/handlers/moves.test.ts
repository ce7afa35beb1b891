import { expect, test } from 'vitest'
import { CLASSIC } from '../../domain/games/baseball/rules'
import { App } from '../../testing/app'
import { ENGLISH, KOREAN, NOON } from '../../testing/plays'

test('a refused guess gives its reason and costs no turn', async () => {
  const app = new App()
  const board = await app.challenge(ENGLISH, 'crane', ' SLATE ')
  const refusals = { slate: 'alreadyGuessed', zzzzz: 'notInList', cat: 'tooShort', '': 'empty' }
  for (const [text, code] of Object.entries(refusals))
    expect(await app.refusal('guess', { id: board.id, text })).toMatchObject({ code })
  expect(await app.ask('openPlay', { id: board.id })).toEqual(board)
  expect(await app.refusal('guess', { id: 'nobody', text: 'crane' })).toEqual({ code: 'noSuchPlay' })
})

test('strictness belongs to the play, and is recorded as it ended', async () => {
  const app = new App()
  await app.travelTo(NOON)
  const { id } = await app.play(
    await app.ask('openDaily', { rules: { ...ENGLISH, strictness: 'strict' } }),
    'slate',
  )
  await app.close()
  await app.travelTo(NOON)
  expect((await app.ask('openDaily', { rules: ENGLISH })).rules).toMatchObject({ strictness: 'strict' })
  await app.ask('setStrictness', { id, strictness: 'hard' })
  expect(await app.refusal('setStrictness', { id, strictness: 'strict' })).toEqual({ code: 'cannotRaise' })
  expect(await app.refusal('guess', { id, text: 'lucky' })).toEqual({
    code: 'keepPlace',
    letter: 't',
    place: 4,
  })
  await app.ask('guess', { id, text: 'matte' })
  expect((await app.ask('stats', { filter: { strictness: 'hard' } })).statistics.won).toBe(1)
})

test('nothing tells the secret of an unfinished play, and giving up does', async () => {
  const app = new App()
  const { id } = await app.challenge(ENGLISH, 'crane', 'lucky')
  const search = async (text: string) =>
    (await app.ask('history', { filter: {}, search: text, page: 0 })).total
  const replies = [
    await app.ask('openPlay', { id }),
    await app.ask('openLatest', { game: 'word' }),
    await app.ask('history', { filter: {}, search: '', page: 0 }),
    await app.ask('stats', { filter: {} }),
    await app.export('csv'),
  ]
  expect(JSON.stringify(replies)).not.toMatch(/crane|FC1-/)
  expect([await search('cra'), await search('LUCK')]).toEqual([0, 1])
  expect((await app.ask('giveUp', { id })).ending).toMatchObject({
    outcome: 'lost',
    gaveUp: true,
    secret: 'crane',
  })
  expect(await search('cra')).toBe(1)
})

test('a play that is left out is in no figure, stays in the history, and the later choice wins a merge', async () => {
  const [app, other] = [new App(), new App()]
  const { id } = await app.challenge(CLASSIC, '713', '123')
  expect(await app.refusal('leaveOut', { id, leftOut: true })).toEqual({ code: 'notFinished' })
  await app.ask('giveUp', { id })
  const counted = await app.export()
  await app.ask('leaveOut', { id, leftOut: true })
  const leftOut = await app.export()
  for (const backup of [counted, leftOut, counted]) await other.import(backup)
  expect([(await app.statistics()).played, (await other.statistics()).played]).toEqual([0, 0])
  expect((await other.ask('history', { filter: {}, search: '', page: 0 })).rows).toMatchObject([
    { id, leftOut: true },
  ])
  await other.ask('leaveOut', { id, leftOut: false })
  await other.import(leftOut)
  await app.import(await other.export())
  expect([(await app.statistics()).played, (await other.statistics()).played]).toEqual([1, 1])
})

test('a Korean refusal says that only nouns count', async () => {
  const app = new App()
  const { id } = await app.challenge(KOREAN, '계단')
  expect(await app.refusal('guess', { id, text: '먹는' })).toEqual({ code: 'notInList', nounsOnly: true })
})
