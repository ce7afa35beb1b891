import { expect, test } from 'vitest'
import { App } from '../../testing/app'
import { CHAT_FORMS, resultOf, shareText } from '../../testing/chats'
import { scratchFile } from '../../testing/scratch'

const TOTALS = {
  source: 'wordle',
  asOf: '2024-03-15',
  played: 10,
  wins: [0, 1, 3, 4, 1, 0],
  currentStreak: 2,
  maxStreak: 5,
}
const CHAT = CHAT_FORMS.kakaoWindows([
  { from: 'Bo', text: shareText(resultOf(7, 1)) },
  { from: 'Ana', text: shareText(resultOf(1000, 3)) },
  { from: 'Ana', text: shareText(resultOf(1001, 5)) },
])

const paste = (app, ...results) =>
  app.ask('pasteResults', { text: results.map((result) => shareText(result)).join('\n') })
const scores = async (app, source = 'wordle') =>
  (await app.ask('resultGrids', { source, page: 0 })).map(({ number, score }) => `${number}:${score}`)

test('a chat is previewed before it is saved, and forgotten when it is closed', async () => {
  const app = new App()
  await paste(app, resultOf(1000, 6))
  app.picked = scratchFile('chat.txt', CHAT)
  expect((await app.ask('readResults', {})).people).toEqual([
    { name: 'Ana', count: 2 },
    { name: 'Bo', count: 1 },
  ])
  const found = { source: 'wordle', fresh: 1, known: 1, from: '2024-03-15', to: '2024-03-16' }
  expect(await app.ask('previewResults', { name: 'Ana' })).toEqual({ sources: [found], skipped: [] })
  expect(await scores(app)).toEqual(['1000:6'])
  await app.ask('saveResults', { name: 'Ana' })
  expect(await scores(app)).toEqual(['1001:5', '1000:6'])
  await app.ask('closeResults', {})
  expect(await app.refusal('saveResults', { name: 'Bo' })).toEqual({ code: 'readingGone' })
})

test('undoing a paste removes only what it added, and a paste of several people adds nothing', async () => {
  const app = new App()
  await paste(app, resultOf(5, 2))
  const { added } = await paste(app, resultOf(5, 4), resultOf(6, 3))
  await app.ask('removeResults', { ids: added })
  expect(await app.ask('pasteResults', { text: CHAT })).toBeNull()
  expect(await scores(app)).toEqual(['5:2'])
})

test('totals must add up, and a source is removed whole', async () => {
  const app = new App()
  const refusal = await app.refusal('saveTotals', { totals: TOTALS, winPercent: 70 })
  expect(refusal).toEqual({ code: 'totalsMismatch', figure: 'winPercent', stated: 70, actual: 90 })
  expect(await app.refusal('saveTotals', { totals: { ...TOTALS, asOf: '2999-01-01' } })).toEqual({
    code: 'totalsDay',
  })
  await app.ask('saveTotals', { totals: TOTALS, winPercent: 90 })
  await paste(app, resultOf(1001, 2), resultOf(3, 2, { source: 'kordle' }))
  const played = async () =>
    (await app.ask('otherGames', {})).map((view) => [view.source, view.statistics.played])
  expect(await played()).toEqual([
    ['wordle', 11],
    ['kordle', 1],
  ])
  await app.ask('removeSource', { source: 'wordle' })
  expect(await played()).toEqual([['kordle', 1]])
})

test('two histories merge to the same in either order: the first result seen, and the latest totals', async () => {
  const [one, other] = [new App(), new App()]
  await one.travelTo('2026-06-01T10:00:00Z')
  await paste(one, resultOf(5, 2))
  await one.ask('saveTotals', { totals: { ...TOTALS, asOf: '2024-04-01', played: 20 } })
  await other.travelTo('2026-06-02T10:00:00Z')
  await paste(other, resultOf(5, 4), resultOf(6, null))
  await other.ask('saveTotals', { totals: TOTALS })
  const backups = [await one.export(), await other.export()]
  await Promise.all([one.import(backups[1]), other.import(backups[0])])
  for (const app of [one, other]) {
    expect(await scores(app)).toEqual(['6:null', '5:2'])
    expect((await app.ask('otherGames', {}))[0].totals.played).toBe(20)
  }
})

test('a backup with a result that contradicts itself is refused', async () => {
  const app = new App()
  await paste(app, resultOf(5, 2))
  const empty = new App()
  await expect(empty.import((await app.export()).replace('"score":2', '"score":3'))).rejects.toThrow('rows')
  expect(await empty.ask('otherGames', {})).toEqual([])
})

test.each([
  ['2/4/23, 10:35 PM - Ana: hello', true],
  [CHAT_FORMS.telegram([]), true],
  ['{"stats":{"gamesPlayed":3}}', true],
  ['phew\nWordle 5 3/6', true],
  [JSON.stringify({ format: 'full-count', totals: [TOTALS] }), false],
  ['crane\nwordle\nslate', false],
  ['date,word\n2024-03-15 10:00,crane', false],
  ['{"words":["crane","messages"]}', false],
])('a dropped %j holds results: %s', async (text, expected) => {
  const base64 = Buffer.from(`\ufeff${text}`, 'utf16le').toString('base64')
  expect(await new App().ask('opensResults', { base64 })).toBe(expected)
})
