import { describe, expect, test } from 'vitest'
import { numbersOf } from '../../domain/games/baseball/numbers'
import { clueFor } from '../../domain/games'
import type { Count } from '../../domain/clues/marks'
import { DUEL_LEVELS } from '../../domain/play/modes'
import { CLASSIC } from '../../domain/games/baseball/rules'
import { App } from '../../testing/app'
import { ENGLISH, NOON } from '../../testing/plays'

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
    await app.ask('hint', { id, depth: 'nudge' }),
    await app.ask('history', { filter: {}, search: '', page: 0 }),
    await app.ask('stats', { filter: {} }),
    await app.export('csv'),
  ]
  expect(JSON.stringify(replies)).not.toMatch(/crane|FC1-/)
  expect([await search('cra'), await search('LUCK')]).toEqual([0, 1])
  expect(await app.refusal('review', { id })).toEqual({ code: 'notFinished' })
  expect((await app.ask('giveUp', { id })).ending).toMatchObject({
    outcome: 'lost',
    gaveUp: true,
    secret: 'crane',
  })
  expect(await search('cra')).toBe(1)
})

test('help is given by degrees, marks the play, and can be left out of the figures', async () => {
  const app = new App()
  const board = await app.challenge(CLASSIC, '713', '456')
  const { id } = board
  expect(await app.ask('hint', { id, depth: 'remaining' })).toEqual({ remaining: 120 })
  expect(Object.keys(await app.ask('hint', { id, depth: 'nudge' }))).toEqual(['remaining', 'nudge'])
  expect((await app.ask('hint', { id, depth: 'guess' })).guess).toMatch(/^\d{3}$/)
  expect((await app.play(board, '713')).helped).toBe(true)
  expect(await app.refusal('hint', { id, depth: 'guess' })).toEqual({ code: 'playOver' })
  expect((await app.ask('stats', { filter: { withoutHelp: true } })).statistics.played).toBe(0)
  expect((await app.ask('progress', { filter: {} }))?.unreviewed).toEqual([id])
  expect((await app.ask('review', { id })).guesses).toHaveLength(2)
  expect(await app.ask('progress', { filter: {} })).toMatchObject({ average: 2, unreviewed: [], skill: [{}] })
})

test('a hint that is cancelled leaves no mark', async () => {
  const app = new App()
  const { id } = await app.challenge(CLASSIC, '713', '456')
  const [refusal] = await Promise.all([
    app.refusal('hint', { id, depth: 'guess' }),
    app.ask('cancelCoach', {}),
  ])
  expect(refusal).toEqual({ code: 'cancelled' })
  expect((await app.ask('openPlay', { id })).helped).toBe(false)
})

describe('duels', () => {
  const GUESSES = numbersOf(CLASSIC)

  test('each level is played to its end, and has a record apart from all other figures', async () => {
    const app = new App()
    const outcomes = []
    for (const level of DUEL_LEVELS) {
      let board = await app.ask('startDuel', { rules: CLASSIC, level, secret: '713' })
      for (let turn = 0; !board.ending; turn++)
        board = await app.ask('computersTurn', { id: (await app.play(board, GUESSES[turn])).id })
      expect(board.duel?.answers).toHaveLength(board.clues.length)
      outcomes.push({ won: 0, drawn: 0, lost: 0, [board.ending.outcome]: 1 })
    }
    const { duels, statistics } = await app.ask('stats', { filter: {} })
    expect([Object.values(duels), statistics.played]).toEqual([outcomes, 0])
  })

  test('a duel with the number in the player’s head resumes at any step', async () => {
    const app = new App()
    const { id } = await app.play(await app.ask('startDuel', { rules: CLASSIC, level: 'ace' }), '123')
    await app.close()
    expect(await app.ask('findUnfinished', { game: 'baseball', mode: 'duel' })).toMatchObject({
      id,
      duel: { turn: 'computer' },
    })
    const [, { duel }] = await Promise.all([
      app.ask('computersTurn', { id }),
      app.ask('computersTurn', { id }),
    ])
    expect(duel).toMatchObject({ turn: 'answer', guesses: { length: 1 } })
    const impossible = [{ strikes: 2, balls: 1 }]
    expect(await app.refusal('answerComputer', { id, answers: impossible })).toEqual({
      code: 'impossibleAnswer',
    })
    const { strikes, balls } = clueFor(CLASSIC, '713', duel?.guesses[0] ?? '').feedback as Count
    expect((await app.ask('answerComputer', { id, answers: [{ strikes, balls }] })).duel?.turn).toBe('player')
  })

  test('the player’s number must follow the rules', async () => {
    const refusal = await new App().refusal('startDuel', { rules: CLASSIC, level: 'ace', secret: '112' })
    expect(refusal).toEqual({ code: 'repeatedDigit', digit: '1' })
  })
})
