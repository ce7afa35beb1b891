import { readFileSync, writeFileSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { MOST_FRIENDS } from '../../bridge/limits'
import { CLASSIC } from '../../domain/games/baseball/rules'
import { MESSAGES } from '../../messages'
import { tableText } from '../../messages/table'
import { App } from '../../testing/app'
import { baseballText, CHAT_FORMS, FAMILY, resultOf, shareText } from '../../testing/chats'
import { scratchFolder } from '../../testing/scratch'
import { findPlay } from '../store/plays'
import { closing, databasePath, Store } from '../store/store'
import { playersIn } from '../players/folders'

const NOBODY = { picked: [] }
const wordle = (from, number, score) => ({ from, text: shareText(resultOf(number, score)) })

async function bring(app, messages, friends, claim = { name: 'Ada' }) {
  await app.ask('readPastedResults', { text: CHAT_FORMS.whatsAppIos(messages) })
  return app.ask('saveResults', { claim, friends, replace: [] })
}

async function family() {
  const app = new App()
  await bring(app, FAMILY, ['Bo', 'Cy'])
  return app
}

const linesOf = async (app, source = 'wordle') =>
  (await app.ask('table', { source })).lines.map(
    ({ me, name, played, average }) => `${me ? 'me' : name} ${played} ${average}`,
  )
const namesOf = async (app) => (await app.ask('friends', {})).map(({ name }) => name)
const undo = async (app) => app.ask('undoResults', { id: (await app.ask('undoableResults', {})).id })

/** Wins the day's baseball at the second guess. */
async function winDaily(app, folder = app.folder) {
  const daily = await app.play(await app.ask('openDaily', { rules: CLASSIC }), '123')
  const { secret } = closing(new Store(databasePath(folder), { readOnly: true }), (store) =>
    findPlay(store, daily.id),
  )
  return app.play(daily, secret)
}

describe('an import', () => {
  test('keeps nobody else unless asked, and then only the chosen names and their results', async () => {
    const app = new App()
    await bring(app, FAMILY, undefined)
    expect(await app.export()).not.toMatch(/Bo|Cy|friend/)
    const { friends } = await bring(app, FAMILY, ['Bo', 'Ada'])
    expect(friends).toMatchObject({ names: ['Bo'], fresh: 2, known: 0 })
    expect(await app.export()).not.toMatch(/Cy|Ada|so close/)
    expect(await linesOf(app)).toEqual(['Bo 2 4', 'me 4 4.5'])
  })

  test('of a longer export adds only what is new, knows who is who, and can be undone', async () => {
    const app = await family()
    await app.ask('renameFriend', { name: 'Bo', to: 'Dad' })
    const longer = [...FAMILY, wordle('Bo', 1002, 1), wordle('Di', 1002, 2)]
    const { me, senders } = await app.ask('readPastedResults', { text: CHAT_FORMS.whatsAppIos(longer) })
    expect([me, senders.map(({ friend }) => friend)]).toEqual(['Ada', [undefined, 'Dad', 'Cy', undefined]])
    expect((await bring(app, longer, ['Bo', 'Cy'])).friends).toMatchObject({
      names: ['Dad', 'Cy'],
      fresh: 1,
      known: 3,
    })
    expect(await linesOf(app)).toEqual(['Dad 3 3', 'me 4 4.5', 'Cy 1 2'])
    expect((await bring(app, longer, ['Bo', 'Cy'])).undo).toBeUndefined()
    await undo(app)
    expect(await linesOf(app)).toEqual(['Dad 2 4', 'me 4 4.5', 'Cy 1 2'])
  })

  test('leaves a friend’s kept result, which can be deleted first', async () => {
    const app = await family()
    expect((await bring(app, [wordle('BO', 1000, 1)], ['BO'], NOBODY)).friends).toMatchObject({
      names: ['Bo'],
      fresh: 0,
      differing: 1,
    })
    await app.ask('removeFriendResult', { name: 'Bo', source: 'wordle', day: '2024-03-15' })
    expect(await linesOf(app)).toContain('Bo 1 4')
    await undo(app)
    expect(await linesOf(app)).toContain('Bo 2 4')
  })

  test('tells apart two senders whose names differ only in case', async () => {
    const app = await family()
    await bring(app, [wordle('Bo', 1003, 1), wordle('bo', 1003, 6)], ['Bo', 'bo'], NOBODY)
    expect(await namesOf(app)).toEqual(['Bo', 'Cy', 'bo'])
  })

  test('of one of our own results asks whose it is, and never makes a play of it', async () => {
    const app = await family()
    const text = baseballText('2026-06-01', 3)
    expect(await app.ask('pasteResults', { text })).toBeNull()
    expect(await app.ask('pasteResults', { text: `[2/4, 10:35 PM] Ada: ${text}` })).toBeNull()
    expect((await app.ask('readPastedResults', { text })).pasted).toMatchObject([{ result: { score: 3 } }])
    expect((await app.ask('saveResults', { claim: { name: '' }, replace: [] })).undo).toBeUndefined()
    await app.ask('saveResults', { claim: { friend: ' bo ' }, replace: [] })
    await bring(app, [{ from: 'Ada', text }], [])
    expect(await linesOf(app, 'baseball')).toEqual(['Bo 1 3'])
    expect((await app.statistics()).played).toBe(0)
  })

  test('past the limit on friends is refused whole', async () => {
    const app = await family()
    const crowd = Array.from({ length: MOST_FRIENDS - 1 }, (_, index) => ({
      from: `P${index}`,
      text: 'Wordle 5 3/6',
    }))
    await app.ask('readPastedResults', { text: CHAT_FORMS.whatsAppIos([...crowd, wordle('Ada', 5, 1)]) })
    const input = { claim: { name: 'Ada' }, friends: crowd.map(({ from }) => from), replace: [] }
    expect(await app.refusal('saveResults', input)).toEqual({ code: 'tooManyFriends', limit: MOST_FRIENDS })
    expect((await app.ask('table', { source: 'wordle' })).months).toEqual(['2024-03'])
  })
})

describe('a friend', () => {
  test('under two names is one person once joined, until parted again', async () => {
    const app = await family()
    await bring(app, [wordle('Bobby', 1001, 1), wordle('Bobby', 1002, 1)], ['Bobby'], NOBODY)
    expect(await app.refusal('renameFriend', { name: 'Bobby', to: 'bo' })).toEqual({
      code: 'friendTaken',
      name: 'Bo',
    })
    await app.ask('joinFriends', { name: 'Bobby', into: 'Bo' })
    await app.ask('renameFriend', { name: 'Bo', to: 'Dad' })
    expect(await linesOf(app)).toContain('Dad 3 3')
    expect((await bring(app, [wordle('Bobby', 1000, 4)], ['Bobby'], NOBODY)).friends).toMatchObject({
      fresh: 0,
      known: 1,
    })
    await app.ask('partFriend', { chatName: 'Bobby' })
    expect(await linesOf(app)).toEqual(['Bobby 2 1', 'Dad 2 4', 'me 4 4.5', 'Cy 1 2'])
  })

  test('who is removed leaves neither a result nor a name in the database', async () => {
    const app = new App()
    await bring(app, [...FAMILY, wordle('Bartholomew', 900, 3)], ['Bartholomew', 'Cy'])
    await app.ask('renameFriend', { name: 'Bartholomew', to: 'Barty' })
    await app.ask('removeFriend', { name: 'Barty' })
    expect(await namesOf(app)).toEqual(['Cy'])
    expect((await app.ask('table', { source: 'wordle' })).months).toEqual(['2024-03'])
    expect(await app.refusal('removeFriend', { name: 'Barty' })).toEqual({ code: 'friendGone' })
    await app.close()
    expect(readFileSync(databasePath(app.folder), 'latin1')).not.toContain('Bart')
  })

  test('is in a backup, goes with a reset, and comes back with its Undo', async () => {
    const [app, other] = [await family(), new App()]
    await app.ask('renameFriend', { name: 'Bo', to: '__proto__' })
    const lines = await linesOf(app)
    await other.import(await app.export())
    expect(await linesOf(other)).toEqual(lines)
    await app.ask('reset', {})
    expect([await namesOf(app), await linesOf(app)]).toEqual([[], []])
    await app.ask('undoReset', { name: (await app.ask('resets', {}))[0].name })
    expect(await linesOf(app)).toEqual(lines)
  })

  test('whom two computers brought in apart is one friend, and changes travel', async () => {
    const [laptop, desktop, folder] = [await family(), new App(), scratchFolder()]
    await bring(desktop, [...FAMILY, wordle('Bo', 1002, 1)], ['Bo', 'Cy'])
    await laptop.ask('renameFriend', { name: 'Bo', to: 'Dad' })
    for (const app of [laptop, desktop, laptop]) await app.share(folder)
    await desktop.ask('removeFriend', { name: 'Cy' })
    for (const app of [desktop, laptop]) await app.share(folder)
    for (const app of [laptop, desktop]) expect(await linesOf(app)).toEqual(['Dad 3 3', 'me 4 4.5'])
  })
})

describe('the table', () => {
  test('has the head-to-head, each day’s results and the earlier winners', async () => {
    const app = await family()
    await bring(
      app,
      [
        wordle('Ada', 980, 2),
        wordle('Cy', 980, 2),
        wordle('Cy', 940, 2),
        wordle('Bo', 900, 5),
        wordle('Cy', 900, null),
      ],
      ['Bo', 'Cy'],
    )
    const table = await app.ask('table', { source: 'wordle' })
    expect(table.months).toEqual(['2024-03', '2024-02', '2024-01', '2023-12'])
    expect(table.lines[0]).toMatchObject({ name: 'Bo', rank: 1, against: { won: 1, drawn: 1, lost: 0 } })
    expect((await app.ask('tableDay', { source: 'wordle', day: '2024-03-15' })).entries).toMatchObject([
      { name: 'Cy', wins: true, result: { rows: resultOf(1000, 2).rows } },
      { me: true, wins: false },
      { name: 'Bo', wins: false },
    ])
    expect(await app.ask('monthWinners', { source: 'wordle', before: '2024-03' })).toMatchObject([
      { month: '2024-02', winners: [{ me: true }, { name: 'Cy' }], average: 2 },
      { month: '2023-12', winners: [{ name: 'Bo' }], average: 5 },
    ])
    expect(tableText(MESSAGES.en, table)).toBe(
      '🏆 Wordle · March 2024\n\n🥇 Bo · 4.00 (2 played, 1 day won)\n🥈 Ada · 4.50 (4 played, 1 day won)\n– Cy · 2.00 (1 played, 1 day won)',
    )
  })

  test('shows neither the friends’ results nor the coach’s for a daily until the player has finished it', async () => {
    const app = new App()
    await app.travelTo('2026-06-02T08:00:00+09:00')
    const [source, day, month] = ['baseball', '2026-06-02', '2026-06']
    await bring(app, [{ from: 'Bo', text: baseballText(day, 4) }], ['Bo'], NOBODY)
    const { id } = await app.play(await app.ask('openDaily', { rules: CLASSIC }), '456')
    expect(await app.ask('friendsToday', {})).toEqual({ results: [] })
    expect(await app.ask('tableDay', { source, day })).toEqual({ entries: [{ me: false, name: 'Bo' }] })
    expect(await app.ask('coachLine', { source, month })).toBeNull()
    expect(await app.refusal('coachScore', { id })).toEqual({ code: 'notFinished' })

    await winDaily(app)
    expect(await app.ask('friendsToday', {})).toMatchObject({
      place: { source: { id: source }, rank: 1, of: 2, alone: false },
      results: [{ entries: [{ name: 'Bo', result: { score: 4 } }] }],
    })
    const needed = await app.ask('coachScore', { id })
    expect(await app.ask('coachLine', { source, month })).toMatchObject({
      played: 1,
      average: needed,
      scores: { [day]: needed },
    })
    await app.ask('leaveOut', { id, leftOut: true })
    expect(await linesOf(app, source)).toEqual(['Bo 1 4'])
  })

  test('has another player of this computer only by their own choice, and as one with the friend of their name', async () => {
    const app = new App()
    await app.travelTo('2026-06-02T08:00:00+09:00')
    await app.ask('addPlayer', { name: 'Mina' })
    const [first, mina] = playersIn(app.folder)
    const asMina = async (work) => {
      await app.ask('switchPlayer', { id: mina.id })
      await app.ask('tick', { minutesEastOfUtc: 540 })
      await work()
      await app.ask('switchPlayer', { id: first.id })
    }
    await asMina(() => winDaily(app, mina.folder))
    await app.ask('joinTables', { joins: true })
    expect(await linesOf(app, 'baseball')).toEqual([])

    await asMina(() => app.ask('joinTables', { joins: true }))
    expect(await linesOf(app, 'baseball')).toEqual(['Mina 1 2'])
    await bring(
      app,
      ['2026-06-01', '2026-06-02'].map((day) => ({ from: 'mina', text: baseballText(day, 6) })),
      ['mina'],
      NOBODY,
    )
    expect(await linesOf(app, 'baseball')).toEqual(['Mina 2 4'])

    await asMina(() => app.ask('joinTables', { joins: false }))
    expect(await linesOf(app, 'baseball')).toEqual(['mina 2 6'])
  })

  test('says whose history can’t be read, and leaves that file as it is', async () => {
    const app = await family()
    await app.ask('addPlayer', { name: 'Mina' })
    const [first, mina] = playersIn(app.folder)
    await app.ask('switchPlayer', { id: mina.id })
    await app.ask('joinTables', { joins: true })
    await app.ask('switchPlayer', { id: first.id })
    writeFileSync(databasePath(mina.folder), 'no database')
    expect(await app.ask('table', { source: 'wordle' })).toMatchObject({
      lines: { length: 3 },
      unread: [{ name: 'Mina' }],
    })
    expect(readFileSync(databasePath(mina.folder), 'utf8')).toBe('no database')
  })
})
