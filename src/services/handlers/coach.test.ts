import { expect, test } from 'vitest'
import { MOST_JUDGED } from '../../bridge/limits'
import { CLASSIC } from '../../domain/games/baseball/rules'
import { App } from '../../testing/app'
import { backupOf, ENGLISH, KOREAN, NOON } from '../../testing/plays'

const WORDS = ['batch', 'catch', 'hatch', 'match', 'patch', 'watch', 'champ']

async function helped(app, id) {
  return (await app.ask('openPlay', { id })).helped
}

test('each hint gives only what was asked, and marks the play', async () => {
  const app = new App()
  const { id } = await app.challenge(CLASSIC, '425', '123')
  expect(await app.ask('hintsGiven', { id })).toEqual({ nudges: [] })
  expect(await helped(app, id)).toBe(false)
  expect(await app.ask('hint', { id, wanted: 'count' })).toEqual({
    nudges: [],
    left: [{ count: 90, rare: false, named: [] }],
  })
  expect(await helped(app, id)).toBe(true)
  const { left, best } = await app.ask('hint', { id, wanted: 'candidates' })
  expect([left[0].named.length, best]).toEqual([90, undefined])
  expect((await app.ask('hint', { id, wanted: 'guess' })).best.expected).toBeCloseTo(3.59, 2)
})

test('no hint tells two secrets with the same clues apart', async () => {
  const app = new App()
  const said = []
  for (const secret of ['woken', 'women']) {
    const { id } = await app.challenge(ENGLISH, secret, 'slate', 'crony')
    for (const wanted of ['candidates', 'nudge', 'guess']) await app.ask('hint', { id, wanted })
    said.push(await app.ask('hintsGiven', { id }))
  }
  expect(said[0]).toEqual(said[1])
  expect(said[0].left[0].named).toContainEqual({
    word: 'women',
    definition: expect.objectContaining({ language: 'en' }),
  })
})

test('rare words are counted and never named', async () => {
  const app = new App()
  const { id } = await app.challenge(ENGLISH, 'aahed', 'ahead')
  expect((await app.ask('hint', { id, wanted: 'candidates' })).left[0]).toEqual({
    count: 1,
    rare: true,
    named: [],
  })
  await app.ask('hint', { id, wanted: 'nudge' })
  expect(JSON.stringify(await app.ask('hint', { id, wanted: 'guess' }))).not.toContain('aahed')
})

test('nudges never repeat and outlive a restart, while a count holds only for its turn', async () => {
  const app = new App()
  const board = await app.challenge(CLASSIC, '925', '123', '456')
  const { id } = board
  for (const wanted of ['count', 'nudge', 'nudge']) await app.ask('hint', { id, wanted })
  await app.play(board, '178')
  const said = await app.ask('hint', { id, wanted: 'nudge' })
  expect(said.left).toBeUndefined()
  expect(said.nudges.map(({ rows }) => rows)).toEqual([2, 2, 3])
  expect(new Set(said.nudges.map(({ reason }) => JSON.stringify(reason.facts))).size).toBe(3)
  await app.close()
  expect(await app.ask('hintsGiven', { id })).toEqual(said)
})

test('a hint that is cancelled, or overtaken by a guess, leaves no mark', async () => {
  const app = new App()
  const board = await app.challenge(ENGLISH, 'woken', 'fuzzy')
  const { id } = board
  const cancelled = app.refusal('hint', { id, wanted: 'guess' })
  await new Promise(setImmediate)
  await app.ask('cancelCoach', {})
  expect(await cancelled).toEqual({ code: 'cancelled' })
  const overtaken = app.refusal('hint', { id, wanted: 'guess' })
  await new Promise(setImmediate)
  await app.play(board, 'slate')
  expect(await overtaken).toEqual({ code: 'cancelled' })
  expect([await helped(app, id), await app.ask('hintsGiven', { id })]).toEqual([false, { nudges: [] }])
})

test('a hint comes while the computer thinks, and both halves of the duel are reviewed', async () => {
  const app = new App()
  const { id } = await app.play(
    await app.ask('duelComputer', { rules: CLASSIC, level: 'ace', secret: '713' }),
    '123',
  )
  const [{ left }, board] = await Promise.all([
    app.ask('hint', { id, wanted: 'count' }),
    app.ask('computersTurn', { id }),
  ])
  expect(left[0].count).toBeGreaterThan(0)
  expect(board.duel.half.clues).toHaveLength(1)
  await app.reply('giveUp', { id })
  expect(await app.ask('review', { id, side: 'rival' })).toMatchObject({ skill: null, verdicts: ['best'] })
  expect(await app.ask('knownReviews', { ids: [id] })).toEqual({})
})

test('a review is only of a finished play, and is kept', async () => {
  const app = new App()
  const board = await app.challenge(KOREAN, '해석', '한국', '해적')
  const { id } = board
  expect(await app.refusal('review', { id })).toEqual({ code: 'notFinished' })
  await app.play(board, '해석')
  expect(await app.refusal('hint', { id, wanted: 'count' })).toEqual({ code: 'playOver' })
  const review = await app.ask('review', { id })
  expect(review.verdicts).toHaveLength(3)
  await app.close()
  expect(await app.ask('knownReviews', { ids: [id, 'other'] })).toEqual({ [id]: review })
  expect(await app.ask('recentGames', {})).toMatchObject([{ id, secret: '해석', outcome: 'won', review }])
})

test('the coach follows an own list through an edit, and is gone with it', async () => {
  const app = new App()
  const list = await app.addList('Mine', WORDS)
  const rules = { ...ENGLISH, list: list.id }
  const { id } = await app.ask('openPractice', { rules })
  expect((await app.ask('hint', { id, wanted: 'count' })).left[0].count).toBe(7)
  const text = [...WORDS, 'latch'].join('\n')
  await app.ask('saveList', { id: list.id, name: 'Mine', withBundled: false, choices: {}, text })
  expect((await app.ask('hintsGiven', { id })).left[0].count).toBe(8)
  await app.ask('deleteList', { id: list.id })
  expect(await app.refusal('hint', { id, wanted: 'count' })).toEqual({ code: 'listGone' })
})

test('a play of a thousand guesses gets its hints, and a review of its beginning', async () => {
  const app = new App()
  const numbers = Array.from({ length: 9000 }, (_, at) => String(1000 + at))
  const guesses = numbers.filter((number) => new Set(number).size === 4).slice(0, 999)
  const rules = { digits: 4, zero: true, innings: null }
  await app.import(
    backupOf([
      { id: 'long', game: 'baseball', rules, mode: 'practice', secret: '9876', guesses, startedAt: NOON },
    ]),
  )
  for (const wanted of ['nudge', 'count']) await app.ask('hint', { id: 'long', wanted })
  expect((await app.ask('hint', { id: 'long', wanted: 'guess' })).best.guess).toBe('9876')
  await app.ask('guess', { id: 'long', text: '9876' })
  expect((await app.ask('review', { id: 'long' })).verdicts).toHaveLength(MOST_JUDGED)
})

test('a word’s meaning is help that outlasts a guess, and a secret without one costs nothing', async () => {
  const app = new App()
  const [word, number] = [await app.challenge(ENGLISH, 'spill'), await app.challenge(CLASSIC, '713')]
  const { meaning } = await app.ask('hint', { id: word.id, wanted: 'meaning' })
  expect(meaning.text).toMatch(/\w{3}/)
  expect(await app.play(word, 'hello')).toMatchObject({ helped: true })
  expect(await app.ask('hintsGiven', { id: word.id })).toMatchObject({ meaning })
  await expect(app.ask('hint', { id: number.id, wanted: 'meaning' })).rejects.toThrow('noMeaning')
  expect(await app.ask('openPlay', { id: number.id })).toMatchObject({ helped: false })
})
