import { describe, expect, test } from 'vitest'
import type { Count } from '../../domain/clues/marks'
import { clueFor } from '../../domain/games'
import { numbersOf } from '../../domain/games/baseball/numbers'
import { CLASSIC } from '../../domain/games/baseball/rules'
import { DUEL_LEVELS } from '../../domain/play/modes'
import { App } from '../../testing/app'
import { ENGLISH } from '../../testing/plays'

describe('against the computer', () => {
  const GUESSES = numbersOf(CLASSIC)

  test('each level is played to its end, and has a record apart from all other figures', async () => {
    const app = new App()
    const outcomes = []
    for (const level of DUEL_LEVELS) {
      let board = await app.ask('duelComputer', { rules: CLASSIC, level, secret: '713' })
      for (let turn = 0; !board.ending; turn++)
        board = await app.ask('computersTurn', { id: (await app.play(board, GUESSES[turn])).id })
      expect(board.duel?.half.clues).toHaveLength(board.clues.length)
      outcomes.push({ won: 0, drawn: 0, lost: 0, [board.ending.outcome]: 1 })
    }
    const { duels, statistics } = await app.ask('stats', { filter: {} })
    expect([Object.values(duels), statistics.played]).toEqual([outcomes, 0])
  })

  test('a duel with the number in the player’s head resumes at any step', async () => {
    const app = new App()
    const { id } = await app.play(await app.ask('duelComputer', { rules: CLASSIC, level: 'ace' }), '123')
    await app.close()
    expect(await app.ask('unfinished', { game: 'baseball', mode: 'duel' })).toMatchObject([
      { id, duel: { turn: 'rival' } },
    ])
    const [, { duel }] = await Promise.all([
      app.ask('computersTurn', { id }),
      app.ask('computersTurn', { id }),
    ])
    expect(duel).toMatchObject({ turn: 'answer', half: { clues: [], waiting: { length: 1 } } })
    const impossible = { id, turn: 0, answer: { strikes: 2, balls: 1 } }
    expect(await app.refusal('answerComputer', impossible)).toEqual({ code: 'impossibleAnswer' })
    const answer = clueFor(CLASSIC, '713', duel?.half.waiting[0].guess ?? '').feedback as Count
    expect((await app.ask('answerComputer', { id, turn: 0, answer })).duel?.turn).toBe('player')
  })

  test('a guess that the computer was working out when an answer changed is dropped', async () => {
    const app = new App()
    const board = await app.play(await app.ask('duelComputer', { rules: CLASSIC, level: 'ace' }), '123')
    const { id } = await app.ask('computersTurn', { id: board.id })
    await app.ask('answerComputer', { id, turn: 0, answer: { strikes: 0, balls: 0 } })
    await app.play(board, '456')
    // After a restart the coach's thread has to start, which leaves time for the correction.
    await app.close()
    const thinking = app.ask('computersTurn', { id })
    await new Promise(setImmediate)
    await app.ask('answerComputer', { id, turn: 0, answer: { strikes: 1, balls: 2 } })
    expect((await thinking).duel).toMatchObject({ turn: 'rival', corrected: true, half: { waiting: [] } })
  })

  test('the player’s number must follow the rules', async () => {
    const refusal = await new App().refusal('duelComputer', { rules: CLASSIC, level: 'ace', secret: '112' })
    expect(refusal).toEqual({ code: 'repeatedDigit', digit: '1' })
  })
})

describe('between two people', () => {
  const PEOPLE = {
    rules: ENGLISH,
    player: { name: 'Mina', secret: 'Spill' },
    rival: { name: 'Joon', secret: 'crane' },
  }

  test('they take equal turns across a restart, and no secret reaches the page before the end', async () => {
    const app = new App()
    const begun = await app.play(await app.ask('duelPerson', PEOPLE), 'slate', 'hello')
    await app.close()
    const resumed = await app.ask('openLatest', { game: 'word' })
    expect(resumed).toEqual(begun)
    expect(
      JSON.stringify([resumed, await app.ask('history', { filter: {}, search: '', page: 0 })]),
    ).not.toMatch(/spill|crane/)
    const found = await app.play(resumed, 'crane')
    expect(found).toMatchObject({
      ending: undefined,
      duel: { turn: 'rival', lastChance: true, secret: undefined },
    })
    expect(await app.play(found, 'spill')).toMatchObject({
      ending: { outcome: 'drawn' },
      duel: { secret: 'spill' },
    })
  })

  test('a rematch swaps who begins, and carries the score', async () => {
    const app = new App()
    const first = await app.play(await app.ask('duelPerson', PEOPLE), 'crane', 'hello')
    const second = await app.ask('duelPerson', { ...PEOPLE, rematchOf: first.id })
    expect(second.duel).toMatchObject({ turn: 'rival', score: { won: 1, drawn: 0, lost: 0 } })
    expect((await app.play(second, 'spill', 'slate')).duel?.score).toEqual({ won: 1, drawn: 0, lost: 1 })
    expect((await app.ask('duelPerson', { ...PEOPLE, rematchOf: second.id })).duel?.turn).toBe('player')
    expect((await app.ask('duelPerson', PEOPLE)).duel?.score).toEqual({ won: 0, drawn: 0, lost: 0 })
  })

  test('the record and a rematch belong to the pair, whoever sits where and in any letter case', async () => {
    const app = new App()
    const seated = (player, rival) => ({
      ...PEOPLE,
      player: { ...PEOPLE.player, name: player },
      rival: { ...PEOPLE.rival, name: rival },
    })
    const rivals = async () => (await app.ask('stats', { filter: {} })).rivals
    await app.travelTo('2026-06-01T08:00:00Z')
    await app.play(await app.ask('duelPerson', seated('Ada', 'Joon')), 'slate', 'spill')
    await app.play(await app.ask('duelPerson', PEOPLE), 'crane', 'hello')
    await app.close()
    await app.travelTo('2026-06-01T09:00:00Z')
    const { latest } = (await rivals()).find(({ player }) => player === 'Mina')
    const rematch = await app.ask('duelPerson', { ...seated('JOON', 'mina'), rematchOf: latest.id })
    expect(rematch.duel).toMatchObject({ turn: 'player', score: { won: 0, drawn: 0, lost: 1 } })
    await app.play(rematch, 'slate', 'spill')
    expect(await rivals()).toMatchObject([
      { player: 'JOON', name: 'mina', won: 0, drawn: 0, lost: 2, latest: { beginner: 'JOON' } },
      { player: 'Ada', name: 'Joon', won: 0, drawn: 0, lost: 1 },
    ])
  })

  test('whoever has the turn can give up, and the record against each rival survives a backup', async () => {
    const [app, other] = [new App(), new App()]
    const { id } = await app.play(await app.ask('duelPerson', PEOPLE), 'slate', 'hello', 'train')
    await app.ask('saveNotes', { id, side: 'rival', notes: { in: '1', out: '', notAt: [] } })
    const ended = await app.ask('giveUp', { id })
    expect(ended).toMatchObject({ notes: undefined, ending: { outcome: 'won', gaveUp: true } })
    const backup = await app.export()
    expect(JSON.parse(backup).plays).toEqual([])
    await other.import(backup)
    expect(await other.ask('openPlay', { id })).toEqual(ended)
    expect(await other.ask('stats', { filter: {} })).toMatchObject({
      statistics: { played: 0 },
      rivals: [{ name: 'Joon', won: 1, drawn: 0, lost: 0 }],
    })
  })

  test.each([
    [{ name: 'MINA', secret: 'crane' }, 'sameNames'],
    [{ name: 'Joon', secret: 'zzzzz' }, 'notInList'],
    [{ name: ' ', secret: 'crane' }, 'badCall'],
  ])('the rival %j is refused as %s', async (rival, code) => {
    expect(await new App().refusal('duelPerson', { ...PEOPLE, rival })).toEqual({ code })
  })
})
