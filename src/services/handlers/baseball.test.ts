import { expect, test } from 'vitest'
import { clueFor } from '../../domain/games'
import { numbersOf } from '../../domain/games/baseball/numbers'
import { BEGINNER, CLASSIC, FOUR_DIGITS, type BaseballRules } from '../../domain/games/baseball/rules'
import { DUEL_LEVELS } from '../../domain/play/modes'
import { App } from '../../testing/app'
import { scratchFolder } from '../../testing/scratch'

const PEGS: BaseballRules = { ...BEGINNER, digits: 4, repeats: true }

async function withBothKinds(): Promise<App> {
  const app = new App()
  await app.travelTo('2026-06-01T08:00:00+09:00')
  await app.challenge(CLASSIC, '425', '425')
  await app.travelTo('2026-06-01T09:00:00+09:00')
  await app.challenge(PEGS, '1123', '2321', '1111', '1123')
  return app
}

const playsIn = async (app: App) => JSON.parse(await app.export()).plays

test('the options travel in a backup and a shared folder, and other rules are written without them', async () => {
  const [app, restored, synced, folder] = [await withBothKinds(), new App(), new App(), scratchFolder()]
  expect((await playsIn(app)).map(({ rules }) => rules)).toEqual([
    { digits: 3, zero: false, innings: null },
    { digits: 4, zero: false, innings: null, repeats: true, highest: 6 },
  ])
  await restored.import(await app.export())
  for (const one of [app, synced]) await one.share(folder)
  expect([await playsIn(restored), await playsIn(synced)]).toEqual([await playsIn(app), await playsIn(app)])
  const { statistics } = await synced.ask('stats', { filter: { series: 'baseball:4:1:0:to6:repeats' } })
  expect(statistics).toMatchObject({ played: 1, average: 3 })
})

test('the CSV has their columns only if a play has them', async () => {
  const classic = new App()
  await classic.challenge(CLASSIC, '425', '425')
  expect(await classic.export('csv')).toMatch(/,finishedAt\r\n/)
  expect(await (await withBothKinds()).export('csv')).toMatch(
    /,finishedAt,highest,repeats\r\n.*,,\r\n.*,6,yes\r\n$/,
  )
})

test.each(DUEL_LEVELS)('the %s finds a number with repeats that is kept in the head', async (level) => {
  const app = new App()
  let board = await app.ask('duelComputer', { rules: PEGS, level })
  const { id } = board
  for (let turn = 0; !board.ending; turn++) {
    await app.play(board, numbersOf(PEGS)[turn * 7])
    const { duel } = await app.ask('computersTurn', { id })
    const { feedback } = clueFor(PEGS, '5255', duel.half.waiting[0].guess)
    board = await app.ask('answerComputer', { id, turn, answer: feedback })
  }
  expect(board.ending.solved || board.duel.half.clues.at(-1).guess === '5255').toBe(true)
  const restored = new App()
  await restored.import(await app.export())
  expect(await playsIn(restored)).toEqual(await playsIn(app))
})

test('four digits of 0–9 have a daily and an archive beside the classic game’s', async () => {
  const app = new App()
  await app.travelTo('2026-06-02T08:00:00+09:00')
  const today = await app.play(await app.ask('openDaily', { rules: FOUR_DIGITS }), '0123', '4273')
  const earlier = await app.play(
    await app.ask('openDaily', { rules: FOUR_DIGITS, day: '2026-06-01' }),
    '3054',
  )
  expect([today, earlier]).toMatchObject([
    { mode: 'daily', ending: { outcome: 'won' } },
    { mode: 'archive', ending: { outcome: 'won' } },
  ])
  const { dailies } = await app.ask('today', {})
  expect(dailies.filter(({ view }) => view.rules.game === 'baseball')).toMatchObject([
    { view: { rules: CLASSIC, clues: [] }, streak: 0 },
    { view: { rules: FOUR_DIGITS }, streak: 1 },
  ])
})
