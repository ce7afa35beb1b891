import { expect, test } from 'vitest'
import { CLASSIC } from '../../domain/games/baseball/rules'
import { App } from '../../testing/app'
import { backupOf, dailyRecord, ENGLISH, KOREAN, NOON } from '../../testing/plays'

async function appAtNoon() {
  const app = new App()
  await app.travelTo(NOON)
  return app
}
const seriesOn = async (app: App) => (await app.ask('today', {})).dailies.map(({ view }) => view.series)

test('it follows each game’s usual daily and those played lately, until the player chooses', async () => {
  const app = await appAtNoon()
  await app.ask('saveSettings', { changes: { baseball: { ...CLASSIC, digits: 4 } } })
  expect(await seriesOn(app)).toEqual(['baseball:3:1:0', 'word:en'])
  await app.play(await app.ask('openDaily', { rules: KOREAN }), '한글')
  expect(await seriesOn(app)).toEqual(['baseball:3:1:0', 'word:en', 'word:ko'])
  await app.ask('saveSettings', { changes: { followed: [KOREAN, { ...ENGLISH, list: 'gone' }] } })
  expect(await seriesOn(app)).toEqual(['word:ko'])
})

test('each daily has its own streak, and the other unfinished games are listed without their secrets', async () => {
  const app = await appAtNoon()
  await app.import(
    backupOf(['2026-05-27', '2026-05-28', '2026-05-29', '2026-05-31'].map((day) => dailyRecord(day, 3))),
  )
  const challenge = await app.challenge(ENGLISH, 'spill', 'hello')
  await app.challenge(CLASSIC, '713')
  await app.play(await app.ask('openDaily', { rules: ENGLISH }), 'slate')
  const today = await app.ask('today', {})
  expect(today).toMatchObject({
    dailies: [{ streak: 0 }, { streak: 1, bestStreak: 3 }],
    unfinished: [challenge],
  })
  expect(today.dailies[1].week.map(({ day, result }) => `${day.slice(8)}${result?.[0] ?? ''}`).join()).toBe(
    '26,27w,28w,29w,30,31w,01',
  )
  expect(JSON.stringify(today)).not.toMatch(/spill|matte/)
  await app.play(today.dailies[1].view, 'matte')
  expect((await app.ask('today', {})).dailies[1].streak).toBe(2)
})

test.each([
  ['March 14', 1],
  ['14/3/2025', 1],
  ['2025. 3. 14.', 1],
  ['2025', 2],
  ['025', 0],
  ['hello 2026', 1],
  ['spill 2026', 0],
])('the history finds by %j %i of three plays', async (search, total) => {
  const app = await appAtNoon()
  await app.import(backupOf(['2025-03-14', '2025-04-01', '2026-01-05'].map((day) => dailyRecord(day, 3))))
  expect((await app.ask('history', { filter: {}, search, page: 0 })).total).toBe(total)
})

test('a daily brings yesterday’s play, its milestones and, at a month’s start, the month before', async () => {
  const app = await appAtNoon()
  await app.import(backupOf([25, 26, 27, 28, 29, 30, 31].map((date) => dailyRecord(`2026-05-${date}`, 3))))
  const [baseball, words] = (await app.ask('today', {})).dailies
  expect([baseball.yesterday, baseball.milestones, baseball.lastMonth]).toEqual([undefined, [], undefined])
  expect(words).toMatchObject({
    yesterday: { wonIn: 3 },
    milestones: [{ code: 'roundStreak', days: 7 }],
    lastMonth: { month: '2026-05', played: 7, won: 7, average: 3, bestStreak: 7 },
  })
})

test('leaving a daily out says which streak it would shorten', async () => {
  const app = await appAtNoon()
  const records = [10, 20, 21, 22, 30, 31].map((date) => dailyRecord(`2026-05-${date}`, 3))
  await app.import(backupOf(records))
  const costOf = (at: number) => app.ask('streakAtStake', { id: records[at].id })
  expect(await costOf(0)).toBeNull()
  expect(await costOf(2)).toEqual({ isCurrent: false, from: 3, to: 2 })
  expect(await costOf(4)).toEqual({ isCurrent: true, from: 2, to: 1 })
})
