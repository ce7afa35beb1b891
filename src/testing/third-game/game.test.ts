import { expect, test } from 'vitest'
import { App } from '../app'
import { NOON } from '../plays'
import { colours } from './game'

/* vitest.config.ts adds the game's one line to the registry for this file, in the workers too. Nothing else changes. */

const rules = colours.defaults

test('it has a daily and practice, with counted feedback and its own limit', async () => {
  const app = new App()
  await app.travelTo(NOON)
  expect(await app.ask('openLatest', { game: 'colours' })).toMatchObject({
    mode: 'daily',
    limit: 10,
    keys: [[...'bgoprw']],
  })
  const { id } = await app.ask('openPractice', { rules })
  expect(await app.refusal('guess', { id, text: 'rrrx' })).toEqual({ code: 'notLetters' })
  const board = await app.challenge(rules, 'rrgb', 'rgrr')
  expect(board.clues[0].feedback).toEqual({ kind: 'count', strikes: 1, balls: 2 })
})

test('its plays, statistics and settings outlive a restart, and travel in a backup', async () => {
  const [app, other] = [new App(), new App()]
  await app.ask('saveSettings', { changes: { colours: { ...rules, turns: null } } })
  await app.challenge(rules, 'rrgb', 'wwww')
  await app.close()
  await app.play(await app.ask('openLatest', { game: 'colours' }), 'rrgb')
  await other.import(await app.export())
  for (const each of [app, other]) {
    expect((await each.ask('stats', { filter: { game: 'colours' } })).statistics).toMatchObject({
      won: 1,
      average: 2,
    })
    expect((await each.ask('history', { filter: {}, search: 'wwww', page: 0 })).rows).toMatchObject([
      { secret: 'rrgb' },
    ])
    expect((await each.ask('welcome', {})).settings.colours.turns).toBeNull()
  }
  expect(await other.export('csv')).toMatch(/colours,.*won,2,rrgb/)
})

test('its challenge codes open elsewhere, and rules that they can’t express are refused', async () => {
  const app = new App()
  const text = await app.ask('makeCode', { rules, secret: 'oopw' })
  const friend = new App()
  expect((await friend.play(await friend.ask('openCode', { text }), 'oopw')).ending?.outcome).toBe('won')
  expect(await app.refusal('makeCode', { rules: { ...rules, turns: null }, secret: 'oopw' })).toEqual({
    code: 'noCodeForRules',
  })
})

test('the coach plays it: the ace finds a secret with repeats within six guesses', async () => {
  const app = new App()
  let board = await app.ask('duelComputer', { rules, level: 'ace', secret: 'ppbp' })
  // At most one of these is its secret, so the last one that is needed is too late to matter.
  for (const guess of ['bbbb', 'gggg', 'oooo', 'pppp', 'rrrr', 'wwww', 'bbbg'])
    if (!board.ending) board = await app.ask('computersTurn', { id: (await app.play(board, guess)).id })
  expect(board.ending).toBeDefined()
  expect(board.duel?.half.clues.length).toBeLessThanOrEqual(6)
})

test('the coach gives hints in it, reviews it and analyses it', async () => {
  const app = new App()
  const board = await app.challenge(rules, 'rrgb', 'rrrr', 'gggg', 'bbbb')
  const { id, clues } = board
  for (const wanted of ['candidates', 'nudge']) await app.ask('hint', { id, wanted })
  const { left, nudges, best } = await app.ask('hint', { id, wanted: 'guess' })
  expect(left[0].named).toHaveLength(12)
  expect(nudges[0].reason.facts).not.toEqual([])
  expect((await app.ask('topGuesses', { rules, clues }))[0].guess).toBe(best.guess)
  await app.play(board, 'wwww', 'rrgb')
  expect((await app.ask('review', { id })).verdicts[3]).toBe('blunder')
})
