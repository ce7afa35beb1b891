import { describe, expect, test } from 'vitest'
import { CLASSIC } from '../../domain/games/baseball/rules'
import { App } from '../../testing/app'
import { ENGLISH, KOREAN, NOON, SIX_MISSES } from '../../testing/plays'
import { WordLists } from '../word-lists'

const EVERYTHING = { filter: {}, search: '', page: 0 }
const HARD = { ...ENGLISH, strictness: 'hard' } as const

async function appAt(moment: string) {
  const app = new App()
  await app.travelTo(moment)
  return app
}

test('a first start shows classic baseball and today’s word, and looking records nothing', async () => {
  const app = await appAt(NOON)
  expect(await app.ask('welcome', {})).toMatchObject({ game: 'baseball', lists: [], desktop: true })
  const baseball = await app.ask('openLatest', { game: 'baseball' })
  expect(baseball).toMatchObject({ rules: CLASSIC, mode: 'practice', clues: [] })
  expect(await app.ask('openPractice', { rules: CLASSIC })).toEqual(baseball)
  expect(await app.ask('openLatest', { game: 'word' })).toMatchObject({ mode: 'daily', day: '2026-06-01' })
  await app.challenge(KOREAN, '한글')
  expect(await app.ask('history', EVERYTHING)).toEqual({ rows: [], total: 0 })
  expect(await app.ask('stats', { filter: {} })).toMatchObject({ statistics: { played: 0 }, series: [] })
})

test('each daily is won once, whatever the strictness', async () => {
  const app = await appAt(NOON)
  for (const [rules, secret] of [
    [CLASSIC, '568'],
    [ENGLISH, 'matte'],
    [KOREAN, '직전'],
  ] as const) {
    const won = await app.play(await app.ask('openDaily', { rules }), secret)
    expect(won.ending).toMatchObject({ outcome: 'won', secret })
  }
  const again = await app.ask('openDaily', { rules: HARD })
  expect(again).toMatchObject({ rules: ENGLISH, ending: { definition: { text: expect.any(String) } } })
  expect(await app.statistics()).toMatchObject({ played: 3, won: 3, dayStreak: 1 })
})

test('each mode and each day keeps its own board over a restart', async () => {
  const app = await appAt(NOON)
  const openAll = () =>
    Promise.all([
      app.ask('openDaily', { rules: ENGLISH }),
      app.ask('openDaily', { rules: ENGLISH, day: '2026-05-20' }),
      app.ask('openPractice', { rules: ENGLISH }),
    ])
  const begun = []
  for (const board of await openAll()) begun.push(await app.play(board, 'soare'))
  const challenge = await app.challenge(CLASSIC, '713', '123')
  const noted = await app.ask('saveNotes', {
    id: challenge.id,
    side: 'player',
    notes: { in: '1', out: '2', notAt: ['1'] },
  })
  await app.close()
  await app.travelTo(NOON)
  expect(await openAll()).toEqual(begun)
  expect(begun.map(({ mode }) => mode)).toEqual(['daily', 'archive', 'practice'])
  expect(await app.ask('openLatest', { game: 'baseball' })).toEqual(noted)
  expect(await app.ask('unfinished', { game: 'baseball', mode: 'challenge' })).toEqual([noted])
  expect(await app.challenge(CLASSIC, '713')).toEqual(noted)
})

test('practice deals a new board after the end, and avoids recent secrets', async () => {
  const app = new App()
  const words = ['apple', 'grape', 'lemon', 'melon']
  const rules = { ...ENGLISH, list: (await app.addList('Fruit', words)).id }
  const secrets: (string | undefined)[] = []
  for (let minute = 10; minute < 22; minute++) {
    await app.travelTo(`2026-06-01T12:${minute}:00Z`)
    let board = await app.ask('openPractice', { rules })
    for (const word of words) if (!board.ending) board = await app.play(board, word)
    expect(secrets.slice(-2)).not.toContain(board.ending?.secret)
    secrets.push(board.ending?.secret)
  }
  expect(await app.statistics()).toMatchObject({ played: 12, winStreak: 12, dayStreak: 0 })
})

test.each([
  [ENGLISH, '2026-06-02'],
  [ENGLISH, '2025-12-31'],
  [{ ...CLASSIC, zero: true }, '2026-06-01'],
])('%j has no daily on %s', async (rules, day) => {
  const app = await appAt(NOON)
  expect(await app.refusal('openDaily', { rules, day })).toEqual({ code: 'noSuchDay' })
})

describe('midnight', () => {
  test('a daily begun at 23:58 and won at 00:02 counts for its own day', async () => {
    const app = await appAt('2026-06-01T23:58:00+09:00')
    const board = await app.play(await app.ask('openDaily', { rules: ENGLISH }), 'slate')
    await app.travelTo('2026-06-02T00:02:00+09:00')
    expect(await app.play(board, 'matte')).toMatchObject({ mode: 'daily', day: '2026-06-01' })
    expect(await app.ask('openLatest', { game: 'word' })).toMatchObject({ day: '2026-06-02', clues: [] })
    const stats = await app.ask('stats', { filter: {} })
    expect([stats.dailies, stats.statistics.dayStreak]).toEqual([{ '2026-06-01': 'won' }, 1])
  })

  test.each([
    ['2026-06-01T23:59:58+09:00', '2026-06-02T00:00:03+09:00', 'daily'],
    ['2026-06-02T00:00:01+09:00', '2026-06-02T00:00:03+09:00', 'archive'],
    ['2026-06-01T23:59:58+09:00', '2026-06-03T00:00:03+09:00', 'archive'],
  ])(
    'a first guess typed from %s and entered at %s is a play of the %s',
    async (typedAt, enteredAt, mode) => {
      const app = await appAt('2026-06-01T23:58:00+09:00')
      const { id } = await app.ask('openDaily', { rules: ENGLISH })
      await app.travelTo(enteredAt)
      expect((await app.ask('guess', { id, text: 'matte', typedAtMs: Date.parse(typedAt) })).mode).toBe(mode)
      expect((await app.statistics()).dayStreak).toBe(mode === 'daily' ? 1 : 0)
    },
  )

  test('an unfinished daily is no loss, waits in the archive and mends no streak', async () => {
    const app = await appAt(NOON)
    await app.play(await app.ask('openDaily', { rules: ENGLISH }), 'slate')
    await app.travelTo('2026-06-03T08:00:00+09:00')
    await app.play(await app.ask('openDaily', { rules: ENGLISH, day: '2026-06-02' }), ...SIX_MISSES)
    expect(await app.ask('archive', { rules: ENGLISH, from: '2026-06-01', to: '2026-06-30' })).toEqual({
      '2026-06-01': { outcome: null, turns: 1 },
      '2026-06-02': { outcome: 'lost', turns: 6 },
    })
    const late = await app.play(await app.ask('openDaily', { rules: ENGLISH, day: '2026-06-01' }), 'matte')
    expect(late).toMatchObject({ mode: 'archive', clues: { length: 2 } })
    expect(await app.statistics()).toMatchObject({ played: 2, won: 1, bestDayStreak: 0 })
  })

  test('a daily that was only asked about is shown as an archive play after its day', async () => {
    const app = await appAt(NOON)
    const { id } = await app.ask('openDaily', { rules: CLASSIC })
    await app.ask('saveNotes', { id, side: 'player', notes: { in: '1', out: '', notAt: [] } })
    await app.travelTo('2026-06-02T08:00:00+09:00')
    expect(await app.ask('openDaily', { rules: CLASSIC, day: '2026-06-01' })).toMatchObject({
      id,
      mode: 'archive',
    })
  })

  test('the day follows the time zone, both ways, and no board is taken away', async () => {
    const app = await appAt('2026-06-02T01:00:00+09:00')
    const board = await app.play(await app.ask('openDaily', { rules: ENGLISH }), 'slate')
    expect(await app.ask('tick', { minutesEastOfUtc: -420 })).toMatchObject({ today: '2026-06-01' })
    await app.play(await app.ask('openDaily', { rules: ENGLISH }), 'matte')
    expect(await app.play(board, 'scare')).toMatchObject({ mode: 'daily', day: '2026-06-02' })
    await app.ask('tick', { minutesEastOfUtc: 540 })
    expect(await app.statistics()).toMatchObject({ dayStreak: 2 })
  })

  test('a word that comes up again is a fresh puzzle', async () => {
    const app = await appAt(NOON)
    const rules = { ...ENGLISH, list: (await app.addList('One', ['apple'])).id }
    await app.play(await app.ask('openDaily', { rules }), 'apple')
    await app.travelTo('2026-06-02T08:00:00+09:00')
    await app.play(await app.ask('openDaily', { rules }), 'apple')
    expect(await app.statistics()).toMatchObject({ played: 2, dayStreak: 2 })
  })
})

describe('challenges', () => {
  test('a code made in one folder is played in another', async () => {
    const [sender, friend] = [new App(), new App()]
    expect(await sender.refusal('makeCode', { rules: HARD, secret: 'zzzzz' })).toEqual({ code: 'notInList' })
    const code = await sender.ask('makeCode', { rules: HARD, secret: ' Soare ' })
    const won = await friend.play(await friend.ask('openCode', { text: `try ${code}!` }), 'soare')
    expect(won).toMatchObject({ rules: HARD, mode: 'challenge', ending: { outcome: 'won', code } })
  })

  test('a code’s strictness holds although the same word was opened before', async () => {
    const app = new App()
    await app.challenge(ENGLISH, 'crane')
    expect((await app.challenge(HARD, 'crane')).rules).toEqual(HARD)
  })

  test('a puzzle from a list that isn’t here takes any letters', async () => {
    const board = await new App().challenge({ ...ENGLISH, list: 'elsewhere' }, 'niñas', 'qqqqq')
    expect([board.hasStock, board.clues.length]).toEqual([false, 1])
    expect(board.keys.flat()).toContain('\u0303')
  })
})

test('a solved code leads back to its result that day, and is a new puzzle on a later one', async () => {
  const app = await appAt('2026-06-01T12:00:00+09:00')
  const solved = await app.challenge(CLASSIC, '713', '123', '713')
  expect(await app.challenge(CLASSIC, '713')).toEqual(solved)
  await app.travelTo('2026-06-02T12:00:00+09:00')
  expect(await app.challenge(CLASSIC, '713')).toMatchObject({ clues: [], ending: undefined })
})

test('Korean practice draws on the familiar words, not only on the dailies', () => {
  const stock = new WordLists('resources').stock(KOREAN)
  expect(stock?.practice).toEqual(expect.arrayContaining(['도토리', '순대', '공룡', '첫눈']))
  expect(stock?.dailies).toHaveLength(972)
})
