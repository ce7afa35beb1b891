import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { spawnSync } from 'node:child_process'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { GUEST } from '../../bridge/calls/players'
import { CLASSIC } from '../../domain/games/baseball/rules'
import { MESSAGES } from '../../messages'
import { App } from '../../testing/app'
import { runCommand } from '../../testing/command'
import { dailiesBackup } from '../../testing/histories'
import { scratchFile, scratchFolder } from '../../testing/scratch'
import { databasePath } from '../store/store'

const playedIn = async (app: App) => (await app.statistics()).played
const namesIn = async (app: App) => (await app.ask('players', {})).players.map(({ name }) => name)

async function add(app: App, name: string): Promise<string> {
  await app.ask('addPlayer', { name })
  return (await app.ask('players', {})).players.at(-1)!.id
}

/** The first player has three plays, and Mina, who is playing, has one. */
async function family() {
  const app = new App()
  await app.import(dailiesBackup(3))
  await app.addList('Fruit', ['apple'])
  await app.ask('saveSettings', { changes: { theme: 'night', language: 'ko' } })
  const [first, mina] = [(await app.ask('players', {})).current, await add(app, 'Mina')]
  await app.ask('switchPlayer', { id: mina })
  await app.challenge(CLASSIC, '713', '713')
  return { app, first, mina }
}

test('someone who plays alone has nothing of players in their folder', async () => {
  const app = new App()
  await app.challenge(CLASSIC, '713', '713')
  expect(await app.ask('players', {})).toEqual({ players: [{ id: '1', number: 1 }], current: '1' })
  expect(readdirSync(app.folder).filter((name) => name.startsWith('player'))).toEqual([])
})

test('each player has their own plays, lists and settings, and a restart comes back to the last one', async () => {
  const { app, first } = await family()
  await app.close()
  expect(await playedIn(app)).toBe(1)
  expect(await app.ask('welcome', {})).toMatchObject({
    lists: [],
    settings: { theme: 'system', language: 'ko' },
  })
  await app.ask('switchPlayer', { id: first })
  expect(await playedIn(app)).toBe(3)
  expect(await app.ask('welcome', {})).toMatchObject({
    lists: [{ name: 'Fruit' }],
    settings: { theme: 'night' },
  })
})

test('a call that is under way at a switch ends in the history where it began', async () => {
  const { app, first, mina } = await family()
  const switches = [first, mina, first].map((id) => () => app.ask('switchPlayer', { id }))
  await Promise.all([app.import(dailiesBackup(200, 10)), ...switches.map((next) => next())])
  expect(await playedIn(app)).toBe(3)
  await app.ask('switchPlayer', { id: mina })
  expect(await playedIn(app)).toBe(201)
})

test('nothing of a guest is kept, after a switch, a quit or a kill', async () => {
  const { app, mina } = await family()
  const guests = () => readdirSync(join(app.folder, 'players')).filter((name) => name.startsWith('guest'))
  for (const leave of [() => app.ask('switchPlayer', { id: mina }), () => app.close()]) {
    await app.ask('switchPlayer', { id: GUEST })
    await app.challenge(CLASSIC, '425', '123', '425')
    expect([await playedIn(app), guests().length]).toEqual([1, 1])
    await leave()
    expect([guests(), (await app.statistics()).distribution]).toEqual([[], { 1: 1 }])
  }
  await app.close()
  mkdirSync(join(app.folder, 'players', `guest-${spawnSync(process.execPath, ['-v']).pid}-abcdef`))
  await app.ask('players', {})
  expect(guests()).toEqual([])
})

test('a name is only text, and belongs to one player', async () => {
  const app = new App(join(scratchFolder(), 'data'))
  const names = ['../../out', 'CON', 'a/b\\c:*', '__proto__', GUEST, '민수']
  for (const name of names) await add(app, name)
  expect(await namesIn(app)).toEqual([undefined, ...names])
  expect(readdirSync(join(app.folder, '..'))).toEqual(['data'])
  expect(await app.refusal('addPlayer', { name: ' con ' })).toEqual({ code: 'nameTaken', name: 'CON' })
  expect(await app.refusal('renamePlayer', { id: '1', name: '민수'.normalize('NFD') })).toHaveProperty(
    'code',
    'nameTaken',
  )
  expect(await app.refusal('switchPlayer', { id: '..' })).toEqual({ code: 'playerGone' })
})

test('a renamed player keeps their history, and so does one whose name is lost', async () => {
  const { app, mina } = await family()
  await app.ask('renamePlayer', { id: mina, name: 'MINA' })
  expect([await namesIn(app), await playedIn(app)]).toEqual([[undefined, 'MINA'], 1])
  await app.close()
  writeFileSync(join(app.folder, 'players', mina, 'player.json'), '{"na')
  expect([await namesIn(app), await playedIn(app)]).toEqual([[undefined, undefined], 1])
})

test.each([
  ['the one who is playing', 'mina', 1, 3],
  ['the first', 'first', 3, 1],
] as const)('removing %s saves a backup, and leaves the other', async (_, who, theirs, others) => {
  const { app, ...ids } = await family()
  const { backup } = await app.ask('removePlayer', { id: ids[who] })
  await app.close()
  const { players, current } = await app.ask('players', {})
  expect([players.length, await playedIn(app)]).toEqual([1, others])
  expect(await new App().import(readFileSync(backup))).toMatchObject({ added: theirs })
  expect(await app.refusal('removePlayer', { id: current })).toEqual({ code: 'lastPlayer' })
  expect(existsSync(databasePath(who === 'first' ? app.folder : join(app.folder, 'players', ids.mina)))).toBe(
    false,
  )
})

test.each(['mina', 'first'] as const)(
  'a process that plays as %s is told that another removed them',
  async (who) => {
    const { app, ...ids } = await family()
    await app.ask('switchPlayer', { id: ids[who] })
    const board = await app.challenge(CLASSIC, '425', '123')
    const { backup } = await new App(app.folder).ask('removePlayer', { id: ids[who] })
    expect(JSON.parse(readFileSync(backup, 'utf8')).plays).toContainEqual(
      expect.objectContaining({ id: board.id }),
    )
    expect(await app.refusal('guess', { id: board.id, text: '425' })).toEqual({ code: 'playerGone' })
    expect(await app.refusal('openPractice', { rules: CLASSIC })).toEqual({ code: 'playerGone' })
    await app.ask('switchPlayer', { id: (await app.ask('players', {})).players[0].id })
    const folder = who === 'first' ? app.folder : join(app.folder, 'players', ids.mina)
    expect([databasePath(folder), join(folder, 'journal')].filter(existsSync)).toEqual([])
    expect(await playedIn(app)).toBe(who === 'first' ? 1 : 3)
  },
)

test('an export names its player, in the file’s name and in the message', async () => {
  const { app, mina } = await family()
  await app.ask('renamePlayer', { id: mina, name: '../민아 Kim' })
  const names: string[] = []
  const reply = await app.send('exportBackup', { format: 'json' }, { download: (name) => names.push(name) })
  expect(names).toEqual([expect.stringMatching(/^full-count-민아-Kim-[\d-]+\.json$/)])
  expect(MESSAGES.en.backup.exported(reply.value)).toContain('1 play of ../민아 Kim to')
  const { stdout } = await runCommand(['export', join(scratchFolder(), 'a.json'), '--data', app.folder])
  expect(stdout).toContain('3 plays of Player 1 to')
})

test('a player whose backup can’t be written stays, and goes on playing', async () => {
  const { app, mina } = await family()
  writeFileSync(join(app.folder, 'backups'), 'in the way')
  expect(await app.refusal('removePlayer', { id: mina })).toMatchObject({ code: 'noFolder' })
  expect([(await app.ask('players', {})).current, await playedIn(app)]).toEqual([mina, 1])
})

test('a history that can’t be opened doesn’t lock the other players out', async () => {
  const { app, first, mina } = await family()
  await app.close()
  const path = databasePath(join(app.folder, 'players', mina))
  writeFileSync(path, readFileSync(path).fill(9, 63, 64))
  expect(await app.refusal('welcome', {})).toMatchObject({ code: 'storeNewer' })
  await app.ask('switchPlayer', { id: first })
  expect(await playedIn(app)).toBe(3)
})

test('an export can’t replace another player’s database', async () => {
  const { app } = await family()
  app.picked = databasePath(app.folder)
  expect(await app.refusal('exportBackup', { format: 'json' })).toEqual({ code: 'ownDatabase' })
})

test('the command takes --player, defaults to the first, and creates one only on import', async () => {
  const { app } = await family()
  const run = (...args: string[]) => runCommand([...args, '--data', app.folder])
  const played = async (...args: string[]) =>
    JSON.parse((await run('stats', '--json', ...args)).stdout).played
  expect([await played(), await played('--player', 'mina'), await played('--player', 'Player 1')]).toEqual([
    3, 1, 3,
  ])
  const [backup, out] = [scratchFile('two.json', dailiesBackup(2)), join(scratchFolder(), 'out.json')]
  for (const args of [['stats'], ['export', out]])
    expect(await run(...args, '--player', 'Joon')).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('Mina'),
    })
  expect((await run('import', out, '--player', 'Joon')).status).toBe(1)
  expect((await run('import', backup, '--player', ' ')).status).toBe(1)
  expect([existsSync(out), await namesIn(app)]).toEqual([false, [undefined, 'Mina']])
  await run('import', backup, '--player', 'Joon')
  rmSync(backup)
  await run('export', backup, '--player', 'Joon')
  expect([JSON.parse(readFileSync(backup, 'utf8')).plays.length, await played()]).toEqual([2, 3])
})
