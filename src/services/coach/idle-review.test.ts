import { setTimeout as sleep } from 'node:timers/promises'
import { expect, onTestFinished, test, vi } from 'vitest'
import { addDays } from '../../domain/days'
import { App } from '../../testing/app'
import { backupOf, dailyRecord } from '../../testing/plays'
import { Safekeeping } from '../safekeeping'

const PATIENCE = { timeout: 100_000, interval: 20 }

function dailies(count) {
  return Array.from({ length: count }, (_, day) => dailyRecord(addDays('2022-01-01', day), 1 + (day % 3)))
}

async function reviewAll(app, total) {
  await expect.poll(() => app.ask('reviewProgress', {}), PATIENCE).toEqual({ reviewed: total, total })
}

/** Only the pause between the review's looks is faked. Threads and the disk take their real time. */
function fakeWaits() {
  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] })
  onTestFinished(() => void vi.useRealTimers())
}

/** Longer than the review needs to find out that there is work, and to ask a thread for it. */
const lookAgain = () => vi.advanceTimersByTimeAsync(8000).then(() => sleep(300))

/** The journal's upkeep starts a thread of its own a moment after a change, so it is held off. */
function holdUpkeep() {
  const schedule = vi.spyOn(Safekeeping.prototype, 'within').mockReturnValue(undefined)
  onTestFinished(() => schedule.mockRestore())
}

function threadStarts() {
  const started = vi.fn()
  const count = () => started()
  process.on('worker', count)
  onTestFinished(() => void process.off('worker', count))
  return started
}

test('it goes through a history of several pages newest first, and on after a restart', async () => {
  const [app, plays] = [new App(), dailies(600)]
  await app.import(backupOf(plays))
  await expect.poll(async () => (await app.ask('reviewProgress', {})).reviewed, PATIENCE).toBeGreaterThan(0)
  await app.close()
  const ids = [plays[0].id, plays.at(-1).id]
  expect(Object.keys(await app.ask('knownReviews', { ids }))).toEqual([ids[1]])
  await reviewAll(app, plays.length)
  const other = new App()
  await other.import(backupOf([plays[0]]))
  expect((await app.ask('knownReviews', { ids }))[ids[0]]).toEqual(await other.ask('review', { id: ids[0] }))
})

test('it waits while a game is being played, and goes on when its progress is asked for', async () => {
  fakeWaits()
  const [app, plays] = [new App(), dailies(50)]
  await app.import(backupOf(plays))
  const ids = plays.map(({ id }) => id)
  const started = threadStarts()
  await Promise.all([app.ask('reviewProgress', {}), app.ask('openLatest', { game: 'baseball' })])
  await lookAgain()
  expect(started).not.toHaveBeenCalled()
  expect(await app.ask('knownReviews', { ids })).toEqual({})
  await reviewAll(app, plays.length)
})

test('it begins unasked, and starts a thread only when there is something to review', async () => {
  fakeWaits()
  holdUpkeep()
  const app = new App()
  await app.import(backupOf(dailies(2)))
  const started = threadStarts()
  const ids = dailies(2).map(({ id }) => id)
  await lookAgain()
  await expect.poll(async () => Object.keys(await app.ask('knownReviews', { ids })), PATIENCE).toEqual(ids)
  expect(started).toHaveBeenCalledOnce()
  await app.close()
  started.mockClear()
  await reviewAll(app, 2)
  await lookAgain()
  expect(started).not.toHaveBeenCalled()
})

test('reviews are made again when their list changes, and outlive it', async () => {
  const app = new App()
  const words = ['batch', 'catch']
  const { id: list } = await app.addList('Mine', words)
  const onList = (day, rules) => dailyRecord(day, 2, { rules, secret: 'catch', guesses: ['batch', 'catch'] })
  const [own, orphan] = [onList('2026-01-01', { list }), onList('2026-01-02', { list: 'gone' })]
  await app.import(backupOf([own, orphan]))
  await reviewAll(app, 2)
  const skills = async () => {
    await app.ask('reviewProgress', {})
    return Object.values(await app.ask('knownReviews', { ids: [own.id, orphan.id] })).map(
      ({ skill }) => skill,
    )
  }
  expect(await skills()).toEqual([100])

  const text = [...words, 'hatch', 'match', 'patch', 'watch', 'champ'].join('\n')
  await app.ask('saveList', { id: list, name: 'Mine', withBundled: false, choices: {}, text })
  await expect.poll(async () => (await skills())[0] ?? 100, PATIENCE).toBeLessThan(100)
  const edited = await skills()
  await app.ask('deleteList', { id: list })
  await skills()
  await sleep(500)
  expect(await skills()).toEqual(edited)
  expect(await app.ask('recentGames', {})).toEqual([])
})
