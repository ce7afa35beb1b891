import { expect, test } from 'vitest'
import { addDays } from '../../domain/days'
import { fits, seriesOf } from '../../domain/games'
import { numbersOf } from '../../domain/games/baseball/numbers'
import { CLASSIC } from '../../domain/games/baseball/rules'
import { dailySecret } from '../../domain/play/selector'
import { App } from '../../testing/app'
import { backupOf, dailyRecord, ENGLISH, KOREAN, NOON } from '../../testing/plays'
import { WordLists } from '../word-lists'

const DAY = NOON.slice(0, 10)
const daily = (app, language = 'en') => app.ask('dailyDrills', { language })
const numberFor = ({ clues }) => numbersOf(CLASSIC).find((secret) => fits(CLASSIC, secret, clues))
const isFinish = ({ kind, rules }) => kind === 'finish' && rules.game === 'baseball'
const attemptsIn = async (app) => JSON.parse(await app.export()).drills

async function atNoon() {
  const app = new App()
  await app.travelTo(NOON)
  return app
}

async function reviewed(app) {
  await expect
    .poll(() => app.ask('reviewProgress', {}).then((done) => done.total - done.reviewed), { timeout: 90_000 })
    .toBe(0)
}

test('a newcomer has a set for both games, from easy to hard, which lasts the day and holds no solution', async () => {
  const app = await atNoon()
  expect(await app.ask('drillsToday', {})).toEqual({ done: 0, total: 6 })
  const [set, atOnce] = await Promise.all([daily(app, 'ko'), daily(app, 'ko')])
  expect(set.map(({ kind }) => kind)).toEqual(['deduce', 'deduce', 'finish', 'finish', 'probe', 'probe'])
  expect(set.map(({ rules }) => rules)).toEqual(expect.arrayContaining([CLASSIC, ENGLISH, KOREAN]))
  expect(JSON.stringify(set.find(isFinish))).not.toContain(`"${numberFor(set.find(isFinish))}"`)
  await app.close()
  await app.travelTo(NOON)
  expect([atOnce, await daily(app)]).toEqual([set, set])
})

test('only the first well-formed answer counts, and in no other figure', async () => {
  const app = await atNoon()
  const drill = (await daily(app)).find(isFinish)
  const [{ id }, right] = [drill, numberFor(drill)]
  expect(await app.refusal('answerDrill', { id, answer: '112' })).toEqual({
    code: 'repeatedDigit',
    digit: '1',
  })
  expect(await app.refusal('answerDrill', { id: 'other', answer: right })).toEqual({ code: 'noSuchDrill' })
  const markings = await Promise.all([right, null].map((answer) => app.ask('answerDrill', { id, answer })))
  expect(markings[1]).toEqual(markings[0])
  expect(await app.ask('drillsToday', {})).toEqual({ done: 1, total: 6 })
  expect(await app.ask('drillRecord', {})).toMatchObject({ tried: 1 })
  expect((await app.statistics()).played).toBe(0)
})

test('a missed drill travels in a backup, merges once, and comes back the next day with other digits', async () => {
  const [app, other] = [await atNoon(), new App()]
  const drill = (await daily(app)).find(isFinish)
  expect(await app.ask('answerDrill', { id: drill.id, answer: null })).toMatchObject({
    right: false,
    due: addDays(DAY, 1),
  })
  const backup = await app.export()
  for (const copy of [backup, backup]) await other.import(copy)
  const [attempt] = await attemptsIn(app)
  await other.import(backupOf([], { drills: [{ ...attempt, at: `${DAY}T23:00:00+09:00`, right: true }] }))
  expect(await attemptsIn(other)).toEqual([attempt])

  await other.travelTo(`${addDays(DAY, 1)}T08:00:00+09:00`)
  const again = (await daily(other)).find(({ origin }) => origin === 'missed')
  expect(again.clues.map(({ feedback }) => feedback)).toEqual(drill.clues.map(({ feedback }) => feedback))
  expect(numberFor(again)).not.toBe(numberFor(drill))
  expect((await other.ask('answerDrill', { id: again.id, answer: numberFor(again) })).right).toBe(true)
})

test.each([CLASSIC, ENGLISH, KOREAN])(
  'no drill or lesson of %o has an unplayed daily or an open play as its secret',
  async (rules) => {
    const app = await atNoon()
    const { dailies, familiar } = new WordLists('resources').stock(rules)
    const open = familiar.slice(2, 40)
    for (const secret of open) await app.challenge(rules, secret, familiar[0])
    const spoilers = [
      ...open,
      ...Array.from({ length: 152 }, (_, back) => dailySecret(dailies, addDays(DAY, -back))),
    ]
    const secrets = []
    for (let round = 0; round < 3; round++) {
      for (const { id } of await app.ask('extraDrills', { game: rules.game, rules, language: 'en' }))
        await app.ask('answerDrill', { id, answer: null })
      secrets.push((await app.ask('lesson', { rules, guesses: [] })).secret)
    }
    secrets.push(...(await attemptsIn(app)).map(({ secret }) => secret))
    expect(secrets).toHaveLength(12)
    expect(secrets.filter((secret) => spoilers.includes(secret))).toEqual([])
  },
)

test.each([{ secret: '112' }, { guesses: [] }, { kind: 'deduce' }, { at: 'yesterday' }])(
  'a backup with a drill that has %o is refused',
  async (fault) => {
    const app = new App()
    const attempt = {
      id: 'a',
      card: 'a',
      at: NOON,
      kind: 'finish',
      rules: CLASSIC,
      secret: '123',
      guesses: ['132'],
      answer: null,
      right: false,
    }
    await expect(app.import(backupOf([], { drills: [{ ...attempt, ...fault }] }))).rejects.toThrow(/drills/)
    await app.import(backupOf([], { drills: [attempt] }))
    expect(await app.ask('drillRecord', {})).toEqual({ tried: 1, right: 0, returning: 1 })
  },
)

test('a lesson refuses what a game would, and is not recorded', async () => {
  const app = await atNoon()
  const { secret, guidance } = await app.ask('lesson', { rules: ENGLISH, guesses: [] })
  const lesson = (...guesses) => app.reply('lesson', { rules: ENGLISH, secret, guesses })
  expect((await lesson('zzzzz')).refusal.code).toBe('notInList')
  expect((await lesson(guidance.suggestion, secret)).value.guidance).toEqual({ stage: 'won' })
  expect((await app.ask('history', { filter: {}, search: '', page: 0 })).total).toBe(0)
})

test('progress names a habit from the whole history, and its drills come from those games', async () => {
  const app = new App()
  await app.travelTo('2026-01-14T12:00:00+09:00')
  const trap = { secret: 'hatch', guesses: ['slate', 'match', 'batch', 'patch', 'catch', 'watch'] }
  const days = Array.from({ length: 12 }, (_, day) => addDays('2026-01-01', day))
  await app.import(backupOf(days.slice(0, 9).map((day) => dailyRecord(day, 'lost', trap))))
  await reviewed(app)
  expect(await app.ask('progress', { filter: {} })).toMatchObject({
    habits: null,
    gamesNeeded: 1,
    reviewed: 9,
  })

  await app.import(backupOf(days.map((day) => dailyRecord(day, 'lost', trap))))
  await app.challenge(CLASSIC, '713', '123', '713')
  await reviewed(app)
  const progress = await app.ask('progress', { filter: {} })
  expect(progress).toMatchObject({
    game: 'word',
    played: 12,
    openingsAreEqual: false,
  })
  expect(progress.habits[0]).toMatchObject({ habit: 'guessedTooSoon', share: 1 })
  expect(progress.openings).toMatchObject([{ guess: 'slate', played: 12, extraGuesses: expect.any(Number) }])
  expect(progress.averages).toMatchObject({ games: 12, you: 7 })
  expect(await app.ask('progress', { filter: { game: 'baseball' } })).toMatchObject({
    played: 1,
    openingsAreEqual: true,
  })

  const drills = await app.ask('extraDrills', { game: 'word', habit: 'guessedTooSoon', language: 'en' })
  expect(drills[0]).toMatchObject({ origin: 'mistake', day: days.at(-1), kind: 'probe' })
})

const TRAP = ['slate', 'match', 'batch', 'patch', 'catch', 'watch']
const HARD = { ...ENGLISH, strictness: 'hard' }

test('progress compares like with like, losses included, under the rules of most of the games', async () => {
  const app = await atNoon()
  const lost = (back) => dailyRecord(addDays(DAY, -back), 'lost', { secret: 'hatch', guesses: TRAP })
  await app.import(backupOf([0, 1, 2].map(lost)))
  await app.challenge(ENGLISH, 'crony', 'slate', 'round', 'crony')
  await app.challenge(HARD, 'young', 'group', 'young')
  await reviewed(app)
  const needs = async (rules, secret) => (await app.ask('coachsLine', { rules, secret, clues: [] })).guesses
  const opening = async (rules) => (await app.ask('topGuesses', { rules, clues: [] }))[0].guess
  const coach =
    (3 * (await needs(ENGLISH, 'hatch')) + (await needs(ENGLISH, 'crony')) + (await needs(HARD, 'young'))) / 5
  expect(await app.ask('progress', { filter: {} })).toMatchObject({
    averages: { games: 5, you: (3 * 7 + 3 + 2) / 5, coach, lossCounts: 7 },
    month: { won: 1, drawn: 1, lost: 1 },
    rules: ENGLISH,
    coachsOpening: await opening(ENGLISH),
    openings: [{ guess: 'slate', played: 4 }],
  })
  expect(await app.ask('progress', { filter: { strictness: 'hard' } })).toMatchObject({
    averages: { games: 1, you: 2 },
    rules: HARD,
    coachsOpening: await opening(HARD),
  })
  await app.travelTo(`${addDays(DAY, 31)}T12:00:00+09:00`)
  expect((await app.ask('progress', { filter: {} })).month).toEqual({ won: 0, drawn: 0, lost: 0 })
})

test("a slip enters today's set until its first drill is answered", async () => {
  const app = await atNoon()
  const own = async () => (await daily(app)).filter(({ origin }) => origin === 'mistake')
  expect(await own()).toEqual([])
  await app.challenge(CLASSIC, '231', '123', '312', '456', '231')
  const [drill] = await own()
  expect([drill.kind, await own()]).toEqual(['finish', [drill]])
  await app.ask('answerDrill', { id: drill.id, answer: null })
  await app.challenge(CLASSIC, '147', '123', '456', '789', '147')
  expect(await own()).toEqual([{ ...drill, right: false }])
})

test('drills against a habit follow the filter, and are of different positions', async () => {
  const app = await atNoon()
  const four = { ...CLASSIC, digits: 4 }
  for (const [secret, ...guesses] of ['231 123 312 456', '564 456 645 123'].map((text) => text.split(' ')))
    await app.challenge(CLASSIC, secret, ...guesses, secret)
  await app.challenge(four, '1243', '1234', '2134', '1324', '1432', '5678', '1243')
  await reviewed(app)
  for (const rules of [CLASSIC, four]) {
    const wish = {
      game: 'baseball',
      habit: 'missedFinish',
      language: 'en',
      filter: { series: seriesOf(rules) },
    }
    const drills = await app.ask('extraDrills', wish)
    expect(drills).toMatchObject(
      ['mistake', 'generated', 'generated'].map((origin) => ({ origin, rules, kind: 'finish' })),
    )
    expect(
      new Set(drills.map(({ clues }) => JSON.stringify(clues.map(({ feedback }) => feedback)))).size,
    ).toBe(3)
  }
})
