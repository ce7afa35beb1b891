import iconv from 'iconv-lite'
import { expect, test } from 'vitest'
import { App } from '../../testing/app'
import { CHAT_FORMS, resultOf, shareText } from '../../testing/chats'
import { scratchFile } from '../../testing/scratch'
import { TOTALS as KIND } from '../other-results/kinds'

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
const save = (app, claim, replace = []) => app.ask('saveResults', { claim, replace })
const undo = async (app) => app.ask('undoResults', { id: (await app.ask('undoableResults', {})).id })
const scores = async (app, source = 'wordle') =>
  (await app.ask('resultGrids', { source, page: 0 })).map(({ number, score }) => `${number}:${score}`)

test('a chat is previewed before it is saved, and forgotten when it is closed', async () => {
  const app = new App()
  await paste(app, resultOf(1000, 3))
  app.picked = scratchFile('chat.txt', CHAT)
  expect((await app.ask('readResults', {})).senders).toEqual([
    { name: 'Ana', count: 2 },
    { name: 'Bo', count: 1 },
  ])
  const found = {
    source: 'wordle',
    fresh: 1,
    inTotals: 0,
    known: 1,
    replaced: 0,
    from: '2024-03-15',
    to: '2024-03-16',
  }
  expect(await app.ask('previewResults', { claim: { name: 'Ana' } })).toEqual({
    sources: [found],
    skipped: [],
    differences: [],
  })
  expect(await scores(app)).toEqual(['1000:3'])
  await save(app, { name: 'Ana' })
  expect(await scores(app)).toEqual(['1001:5', '1000:3'])
  await app.ask('closeResults', {})
  expect(await app.refusal('saveResults', { claim: { name: 'Bo' }, replace: [] })).toEqual({
    code: 'readingGone',
  })
})

test('undoing a paste removes only what it added, and a paste of several people adds nothing', async () => {
  const app = new App()
  await paste(app, resultOf(5, 2))
  await paste(app, resultOf(5, 2), resultOf(6, 3))
  await undo(app)
  expect(await app.ask('pasteResults', { text: CHAT })).toBeNull()
  expect(await scores(app)).toEqual(['5:2'])
})

test('a named paste is saved unasked only once the player has claimed that name, until that is undone', async () => {
  const app = new App()
  const from = (name, number) => ({ text: `[2/4, 10:35 PM] ${name}: Wordle ${number} 3/6\n` })
  expect(await app.ask('pasteResults', from('Ana', 1))).toBeNull()
  expect((await app.ask('readPastedResults', from('Ana', 1))).me).toBeUndefined()
  await save(app, { name: 'Ana' })
  await undo(app)
  expect(await app.ask('pasteResults', from('Ana', 1))).toBeNull()
  await save(app, { name: 'Ana' })
  await app.close()
  await app.ask('pasteResults', from('~ Ana', 2))
  expect(await app.ask('pasteResults', from('Bo', 3))).toBeNull()
  expect(await app.ask('pasteResults', { text: `Wordle 4 3/6\n${from('Ana', 5).text}` })).toBeNull()
  expect(await scores(app)).toEqual(['2:3', '1:3'])

  expect((await app.ask('readPastedResults', { text: CHAT })).me).toBe('Ana')
  await save(app, { name: 'Bo' })
  expect(await app.ask('pasteResults', from('Ana', 6))).toBeNull()
})

test('where senders can’t be told apart, only the picked results are saved', async () => {
  const app = new App()
  const text = 'Bo\nWordle 5 2/6\nAna\nWordle 5 4/6\nCy\nWordle 6 1/6'
  expect(await app.ask('pasteResults', { text })).toBeNull()
  await app.ask('readPastedResults', { text })
  expect((await app.ask('pickableResults', {})).shares.map(({ lead }) => lead)).toEqual(['Bo', 'Ana', 'Cy'])
  expect(await app.refusal('saveResults', { claim: { name: '' }, replace: [] })).toEqual({
    code: 'readingGone',
  })
  await save(app, { picked: [1] })
  expect(await scores(app)).toEqual(['5:4'])
})

test('a different result is asked about, and replacing or deleting one can be undone', async () => {
  const app = new App()
  const first = await paste(app, resultOf(5, 2), resultOf(6, 2))
  const text = 'Wordle 5 4/6\nWordle 6 4/6\nWordle 7 4/6'
  expect(await app.ask('pasteResults', { text })).toBeNull()
  await app.ask('readPastedResults', { text })
  await save(app, { name: '' }, ['wordle:6'])
  expect(await scores(app)).toEqual(['7:4', '6:4', '5:2'])
  expect(await app.refusal('undoResults', { id: first.undo.id })).toEqual({ code: 'nothingToUndo' })
  await undo(app)
  await app.ask('removeResult', { source: 'wordle', number: 5 })
  expect(await scores(app)).toEqual(['6:2'])
  await undo(app)
  expect(await scores(app)).toEqual(['6:2', '5:2'])
})

test('a chat in a legacy encoding says so, and can be read in another', async () => {
  const app = new App()
  app.picked = scratchFile('chat.txt', iconv.encode('25.07.25, 12:15 - Ян: Wordle 5 3/6', 'cp866'))
  expect((await app.ask('readResults', {})).encoding).toMatch(/^(?!utf)./)
  expect((await app.ask('rereadResults', { encoding: 'cp866' })).senders).toEqual([{ name: 'Ян', count: 1 }])
})

test('totals give way to fewer games only when asked to, and that can be undone', async () => {
  const app = new App()
  const kept = async () => (await app.ask('otherGames', {}))[0].totals.played
  await app.ask('saveTotals', { totals: { ...TOTALS, played: 500 } })
  expect(await app.refusal('saveTotals', { totals: TOTALS })).toEqual({
    code: 'totalsFewer',
    played: 10,
    kept: 500,
  })
  await app.ask('saveTotals', { totals: TOTALS, replace: true })
  expect(await kept()).toBe(10)
  await undo(app)
  expect(await kept()).toBe(500)
})

test.each([
  ['more games', { played: 11, asOf: '2024-01-01', seenAt: '2026-01-01T00:00Z' }],
  ['a later day', { asOf: '2024-03-16', seenAt: '2026-01-01T00:00Z' }],
  ['a later entry', { seenAt: '2026-06-01T09:00+00:00' }],
])('of two totals made apart, the one with %s wins', (_, change) => {
  const other = { ...TOTALS, seenAt: '2026-06-01T10:00+09:00' }
  const one = { ...other, ...change }
  expect([KIND.wins(one, other), KIND.wins(other, one), KIND.wins(one, one)]).toEqual([true, false, false])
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

test('two histories merge to the same in either order: the first result seen, and the totals with more games', async () => {
  const [one, other] = [new App(), new App()]
  await one.travelTo('2026-06-01T10:00:00Z')
  await paste(one, resultOf(5, 2))
  await one.ask('saveTotals', { totals: { ...TOTALS, asOf: '2024-01-01', played: 20 } })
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
