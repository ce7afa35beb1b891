import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import type { Filter } from '../../bridge/schemas'
import { addDays } from '../../domain/days'
import { App } from '../../testing/app'
import { backupOf, dailyRecord } from '../../testing/plays'

const BASEBALL = { game: 'baseball', rules: { digits: 3, zero: false }, secret: '713', guesses: ['713'] }
const KOREAN = { rules: { list: 'ko' }, secret: '한글', guesses: ['계단', '한글'] }

test('filters narrow the figures and the history alike', async () => {
  const app = new App()
  await app.import(
    backupOf([
      dailyRecord('2026-06-01', 3),
      dailyRecord('2026-06-02', 1, { rules: { list: 'en', strictness: 'hard' }, hints: 2 }),
      dailyRecord('2026-06-03', 'lost', { mode: 'archive' }),
      dailyRecord('2026-06-04', 1, { ...BASEBALL, mode: 'practice' }),
      dailyRecord('2026-06-05', 2, KOREAN),
    ]),
  )
  const cases: [Filter, number][] = [
    [{}, 5],
    [{ game: 'word' }, 4],
    [{ series: 'word:en' }, 3],
    [{ game: 'word', strictness: 'hard' }, 1],
    [{ mode: 'daily' }, 3],
    [{ from: '2026-06-02', to: '2026-06-04' }, 3],
    [{ withoutHelp: true }, 4],
    [{ withoutHelp: false }, 5],
  ]
  for (const [filter, count] of cases) {
    const { statistics, series } = await app.ask('stats', { filter })
    const { total } = await app.ask('history', { filter, search: '', page: 0 })
    expect([filter, statistics.played, total, series.length]).toEqual([filter, count, count, 3])
  }
  const searches = { 계단: 1, ㅎㅏㄴ: 1, 'HELLO crane': 2, '06-04': 1, '７１３': 1, '%': 0, "'": 0 }
  for (const [search, total] of Object.entries(searches))
    expect([search, (await app.ask('history', { filter: {}, search, page: 0 })).total]).toEqual([
      search,
      total,
    ])
})

test('the history comes in pages, newest first', async () => {
  const app = new App()
  const days = Array.from({ length: 20 }, (_, index) => addDays('2026-05-01', index))
  await app.import(backupOf(days.map((day) => dailyRecord(day, 2))))
  const pages = await Promise.all(
    [0, 1, 2].map((page) => app.ask('history', { filter: {}, search: '', page })),
  )
  expect(pages.map(({ rows }) => rows.length)).toEqual([15, 5, 0])
  expect(pages.flatMap(({ rows }) => rows.map(({ day }) => day))).toEqual(days.reverse())
})

test('a reset first makes a backup, which brings everything back', async () => {
  const app = new App()
  await app.import(backupOf([dailyRecord('2026-06-01', 3), dailyRecord('2026-06-02', 4)]))
  await app.addList('Fruit', ['apple'])
  const before = await app.ask('stats', { filter: {} })
  const { backup } = await app.ask('reset', {})
  expect(await app.ask('history', { filter: {}, search: '', page: 0 })).toEqual({ rows: [], total: 0 })
  expect((await app.ask('welcome', {})).lists).toHaveLength(1)
  expect(await app.import(readFileSync(backup))).toMatchObject({ added: 2 })
  expect(await app.ask('stats', { filter: {} })).toEqual(before)
})
