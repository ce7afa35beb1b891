import { linkSync, truncateSync } from 'node:fs'
import { join } from 'node:path'
import iconv from 'iconv-lite'
import { expect, test } from 'vitest'
import { MESSAGES } from '../../messages'
import { App } from '../../testing/app'
import { backupOf, dailyRecord, ENGLISH, refusalOf, SIX_MISSES, valueOf } from '../../testing/plays'
import { scratchFile, scratchFolder } from '../../testing/scratch'
import { databasePath } from '../store/store'
import { parseBackup } from './parse'

const GOOD = dailyRecord('2026-06-01', 3)
const KOREAN = dailyRecord('2026-06-02', 2, {
  rules: { list: 'ko' },
  secret: '한글',
  guesses: ['계단', '한글'],
})
const FRUIT = { id: 'fruit', name: 'Fruit', length: 5, words: ['apple'] }
const EVERYTHING = { filter: {}, search: '', page: 0 }

function refusalFor(app: App, content: string | Uint8Array) {
  app.picked = scratchFile('backup.json', content)
  return app.refusal('importBackup', {})
}

test('two histories merge alike in either order, and again changes nothing', async () => {
  const laptop = backupOf([
    GOOD,
    dailyRecord('2026-06-02', 'lost', { id: 'later', startedAt: '2026-06-02T00:00:00Z' }),
    dailyRecord('2026-06-03', 2, { guesses: ['hello'] }),
  ])
  const desktop = backupOf([GOOD, dailyRecord('2026-06-02', 4), dailyRecord('2026-06-03', 2)])
  const [one, other] = [new App(), new App()]
  await Promise.all([one.import(laptop), other.import(desktop)])
  expect(await one.import(desktop)).toEqual({ added: 1, updated: 1, unchanged: 1, lists: 0 })
  expect(await other.import(laptop)).toEqual({ added: 1, updated: 0, unchanged: 2, lists: 0 })
  expect(await one.import(laptop)).toEqual({ added: 0, updated: 0, unchanged: 3, lists: 0 })
  expect(await one.export()).toBe(await other.export())
  for (const app of [one, other]) {
    await app.travelTo('2026-06-03T12:00:00+09:00')
    expect(await app.statistics()).toMatchObject({ played: 3, won: 3, average: 3, dayStreak: 3 })
    expect((await app.ask('openDaily', { rules: ENGLISH })).ending?.outcome).toBe('won')
    const { rows } = await app.ask('history', EVERYTHING)
    expect(rows.filter(({ counted }) => !counted).map(({ id }) => id)).toEqual(['later'])
  }
})

test('one impossible play stops the whole import, and is named with its cause', async () => {
  const app = new App()
  const baseball = { game: 'baseball', rules: { digits: 3, zero: false, innings: null }, secret: '713' }
  const faults: [object, string][] = [
    [{ guesses: ['crane', 'slate'] }, 'a guess after the win'],
    [{ guesses: [...SIX_MISSES, 'crane'] }, 'more than the 6 guesses'],
    [{ ...baseball, secret: '112' }, '“112” breaks its rules. 1 is repeated'],
    [{ ...baseball, guesses: ['1234'] }, 'guess 1, “1234”, breaks its rules. Too long'],
    [{ rules: { list: 'en', strictness: 'strict' } }, 'guess 2, “label”, breaks its rules'],
    [{ gaveUp: true }, 'given up after it had ended'],
    [{ duel: { level: 'ace', guesses: [], answers: [] } }, 'half of the duel'],
    [{ day: null }, '“day” is missing'],
    [{ day: '2026-02-30' }, '“day” can’t be "2026-02-30"'],
    [{ finishedAt: undefined }, '“finishedAt” is missing'],
    [{ startedAt: 'yesterday' }, '“startedAt” can’t be "yesterday"'],
    [{ game: 'chess' }, '“game” can’t be "chess"'],
    [{ mode: 'blitz' }, '“mode” can’t be "blitz"'],
    [{ ...baseball, rules: { digits: 7, zero: false } }, '“rules.digits” can’t be 7'],
    [{ secret: undefined }, '“secret” is missing'],
  ]
  for (const [changes, cause] of faults) {
    const plays = [GOOD, dailyRecord('2026-06-02', 3, { id: 'odd', ...changes })]
    const refusal = await refusalFor(app, backupOf(plays, { lists: [FRUIT], settings: { theme: 'night' } }))
    expect(refusal && MESSAGES.en.problem(refusal)).toMatch(new RegExp(`^Play 2 \\(odd\\) .*${cause}`))
  }
  expect(JSON.parse(await app.export())).toMatchObject({ plays: [], lists: [], settings: {} })
})

test('a wrong file is refused by its cause', async () => {
  const app = new App()
  const files: [string | Uint8Array, object][] = [
    ['', { code: 'fileEmpty' }],
    ['\ufeff \n', { code: 'fileEmpty' }],
    ['apple\ngrape\n', { code: 'notBackup' }],
    ['{"plays":[]}', { code: 'notBackup' }],
    [backupOf([], { plays: 'none' }), { code: 'badBackup', fault: { field: 'plays' } }],
    [backupOf([], { version: '1' }), { code: 'badBackup', fault: { field: 'version', value: '"1"' } }],
    [backupOf([]).replace(/}$/, ',}'), { code: 'backupSyntax' }],
    [`// Mine\n${backupOf([])}`, { code: 'backupSyntax', detail: expect.stringMatching(/^.+$/) }],
    [Uint8Array.of(0x89, 0x50, 0, 0, 1), { code: 'notBackup' }],
    [iconv.encode(backupOf([KOREAN]), 'cp949'), { code: 'backupNotUnicode' }],
    [await app.export('csv'), { code: 'backupIsCsv' }],
    [backupOf([GOOD]).replace(',', ';'), { code: 'backupSyntax' }],
    [backupOf([], { version: 2, plays: 'moved' }), { code: 'backupNewer', version: 2 }],
    [backupOf([null]), { code: 'badPlay', number: 1 }],
    [
      backupOf([], { lists: [FRUIT, { ...FRUIT, words: ['pear'] }] }),
      { code: 'badList', number: 2, fault: { value: '"pear"' } },
    ],
    [backupOf([], { lists: [{ ...FRUIT, id: 'en' }] }), { code: 'badList', number: 1 }],
  ]
  for (const [content, refusal] of files) expect(await refusalFor(app, content)).toMatchObject(refusal)
  truncateSync(app.picked ?? '', 500 * 2 ** 20 + 1)
  expect(await app.refusal('importBackup', {})).toEqual({ code: 'fileTooLarge', limitMb: 500 })
  app.picked = join(app.folder, 'nothing.json')
  expect(await app.refusal('importBackup', {})).toEqual({ code: 'fileMissing' })
})

test('the open database is neither read as a file nor overwritten', async () => {
  const app = new App()
  app.picked = databasePath(app.folder)
  expect(await app.refusal('importBackup', {})).toEqual({ code: 'ownDatabase' })
  expect(await app.refusal('pickList', {})).toEqual({ code: 'ownDatabase' })
})

test('nor is it overwritten under another letter case, or through a link', async () => {
  const app = new App()
  await app.ask('welcome', {})
  const link = join(scratchFolder(), 'link.json')
  linkSync(databasePath(app.folder), link)
  for (app.picked of [join(app.folder, 'HISTORY.sqlite'), join(app.folder, 'History.SQLite-WAL'), link])
    expect(await app.refusal('exportBackup', { format: 'json' })).toEqual({ code: 'ownDatabase' })
})

test('a backup is known to be cut off, wherever the cut is', () => {
  const bytes = Buffer.from(backupOf([{ ...KOREAN, gaveUp: false, notes: null, hints: 10, note: '\u0001' }]))
  const cuts = Array.from({ length: bytes.length - 1 }, (_, end) => bytes.toString('utf8', 0, end + 1))
  expect(cuts.filter((text) => refusalOf(parseBackup(text))?.code !== 'backupCutOff')).toEqual([])
})

test.each(['2026-06-01 08:00:00+09:00', '2026-06-01t08:00:00+0900', '2026-06-01 08:00:00 +09'])(
  'the time %s is understood',
  (startedAt) => {
    const { plays } = valueOf(parseBackup(backupOf([{ ...GOOD, startedAt }])))
    expect(plays[0].copy.value.startedAt).toBe('2026-06-01T08:00:00+09:00')
  },
)

test('encodings, reformatting and unknown fields make no difference', async () => {
  const app = new App()
  const text = backupOf([GOOD, KOREAN])
  await app.import(text)
  const files = [
    ...['utf-8', 'utf-16le', 'utf-16be'].flatMap((encoding) =>
      [true, false].map((addBOM) => iconv.encode(text, encoding, { addBOM })),
    ),
    text.normalize('NFD'),
    JSON.stringify(JSON.parse(text), null, '\t').replaceAll('\n', '\r\n'),
    backupOf([{ ...GOOD, outcome: 'lost', hints: null }, KOREAN], { app: 'x', lists: null, settings: 3 }),
  ]
  for (const file of files)
    expect(await app.import(file)).toEqual({ added: 0, updated: 0, unchanged: 2, lists: 0 })
})

test('a play needs neither its list nor a duel’s other half, and one with no guess is skipped', async () => {
  const app = new App()
  const plays = [
    dailyRecord('2026-06-01', 2, { rules: { list: 'elsewhere' }, finishedAt: '2026-06-09T00:00:00Z' }),
    dailyRecord('2026-06-02', 1, { guesses: [], gaveUp: true }),
    dailyRecord('2026-06-03', 1, {
      game: 'baseball',
      rules: { digits: 3, zero: false },
      mode: 'duel',
      secret: '713',
      guesses: ['713'],
    }),
  ]
  expect(await app.import(backupOf(plays))).toMatchObject({ added: 2 })
  expect(await app.statistics()).toMatchObject({ played: 1, bestDayStreak: 1 })
})

test('lists and settings come along, but a choice made here stays', async () => {
  const app = new App()
  await app.ask('saveSettings', { changes: { theme: 'day' } })
  const list = { ...FRUIT, words: ['apple', 'apple'] }
  const settings = { theme: 'night', language: 'ko', sound: 'loud' }
  expect(await app.import(backupOf([], { lists: [list, list], settings }))).toMatchObject({ lists: 1 })
  expect(await app.ask('welcome', {})).toMatchObject({
    settings: { theme: 'day', language: 'ko', sound: false },
    lists: [{ id: 'fruit', size: 1 }],
  })
})
