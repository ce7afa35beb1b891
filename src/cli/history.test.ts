import { execFile } from 'node:child_process'
import {
  chmodSync,
  copyFileSync,
  existsSync,
  readdirSync,
  readFileSync,
  statSync,
  writeFileSync,
} from 'node:fs'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { describe, expect, test } from 'vitest'
import { databasePath } from '../services/store/store'
import { COMMAND, runCommand } from '../testing/command'
import { backupOf, dailyRecord } from '../testing/plays'
import { scratchFile, scratchFolder } from '../testing/scratch'

const PLAYS = ([3, 4, 'lost', 5] as const).map((turns, index) => dailyRecord(`2026-06-0${index + 1}`, turns))
const BACKUP = scratchFile('backup.json', backupOf(PLAYS))

async function folderWithPlays() {
  const folder = scratchFolder()
  const run = (...args: string[]) => runCommand([...args, '--data', folder])
  expect(await run('import', BACKUP)).toEqual({
    status: 0,
    stdout: 'Added 4 plays, updated 0, already here 0.\n',
    stderr: '',
  })
  return {
    folder,
    run,
    stats: async (...args: string[]) => JSON.parse((await run('stats', '--json', ...args)).stdout),
  }
}

describe.concurrent('stats, export and import', () => {
  test('the figures, as seen on a day', async () => {
    const { run, stats } = await folderWithPlays()
    expect(await stats('--date', '2026-06-06')).toMatchObject({
      ...{ played: 4, won: 3, winRate: 0.75, average: 4, distribution: { 3: 1, 4: 1, 5: 1 } },
      ...{ winStreak: 1, bestWinStreak: 2, dayStreak: 0, bestDayStreak: 2 },
    })
    expect(await stats('--date', '2026-06-02', '--mode', 'daily')).toMatchObject({ played: 2, dayStreak: 2 })
    expect(await stats('--game', 'baseball')).toMatchObject({ played: 0, winRate: null, average: null })
    expect((await run('stats')).stdout).toMatch(/^Played: 4\nWon: 3\nWin rate: 75%\nAverage guesses: 4\.00\n/)
  })

  test('with no history there is no NaN, and no folder is made', async () => {
    const folder = join(scratchFolder(), 'none')
    const { status, stdout } = await runCommand(['stats', '--data', folder])
    expect([status, /NaN|null/.test(stdout), existsSync(folder)]).toEqual([0, false, false])
  })

  test('without --data it uses the desktop app’s folder', async () => {
    const home = scratchFolder()
    await runCommand(['import', BACKUP], '', { HOME: home, APPDATA: home, XDG_CONFIG_HOME: home })
    const parent = process.platform === 'darwin' ? join(home, 'Library', 'Application Support') : home
    expect(existsSync(databasePath(join(parent, 'full-count')))).toBe(true)
  })

  test('an export is JSON or CSV by its name, and never replaces the database', async () => {
    const { folder, run } = await folderWithPlays()
    const [json, csv] = ['out.json', 'OUT.CSV'].map((name) => join(folder, name))
    expect(await run('export', json)).toEqual({
      status: 0,
      stdout: `Exported 4 plays to ${json}\n`,
      stderr: '',
    })
    expect(JSON.parse(readFileSync(json, 'utf8'))).toMatchObject({
      format: 'full-count',
      version: 1,
      plays: PLAYS,
    })
    await run('export', csv)
    expect(readFileSync(csv, 'utf8')).toMatch(/^\ufeffid,game,/)
    for (const path of [databasePath(folder), join(folder, 'no', 'such.json')])
      expect(await run('export', path)).toEqual({
        status: 1,
        stdout: '',
        stderr: expect.stringMatching(/^.+\n$/),
      })
  })

  test('an export never replaces a backup with an empty history, and keeps the file’s mode', async () => {
    const [{ run }, good] = [await folderWithPlays(), scratchFile('good.json', backupOf(PLAYS))]
    chmodSync(good, 0o600)
    const { mode } = statSync(good)
    for (const [folder, cause] of [
      [join(scratchFolder(), 'mistyped'), 'no data folder'],
      [scratchFolder(), 'history is empty'],
    ])
      expect(await runCommand(['export', good, '--data', folder])).toMatchObject({
        status: 1,
        stderr: expect.stringContaining(cause),
      })
    expect(readFileSync(good, 'utf8')).toBe(backupOf(PLAYS))
    expect([(await run('export', good)).status, statSync(good).mode]).toEqual([0, mode])
  })

  test.skipIf(process.platform === 'win32')(
    'a disk with no room at all still exports to another',
    async () => {
      const [{ folder: current }, older] = [await folderWithPlays(), scratchFolder()]
      copyFileSync(new URL('../testing/fixtures/history-v2.sqlite', import.meta.url), databasePath(older))
      // No file may grow, and a pipe stands for the other disk.
      const exported = async (folder: string) => {
        const command = [process.execPath, COMMAND, 'export', '/dev/stdout', '--data', folder]
        const { stdout } = await promisify(execFile)('sh', [
          '-c',
          '(ulimit -f 0 && exec "$@") | cat',
          'sh',
          ...command,
        ])
        return JSON.parse(stdout)
      }
      expect((await exported(current)).plays).toMatchObject(PLAYS)
      expect((await exported(older)).plays).toHaveLength(22)
    },
  )

  test('a refused import names the file and the cause, and makes no folder', async () => {
    const [file, folder] = [
      scratchFile('cut.json', backupOf(PLAYS).slice(0, -9)),
      join(scratchFolder(), 'none'),
    ]
    expect(await runCommand(['import', file, '--data', folder])).toEqual({
      status: 1,
      stdout: '',
      stderr: `${file}: The backup is cut off: its JSON ends too early. Nothing was imported.\n`,
    })
    expect(existsSync(folder)).toBe(false)
  })

  test('a recovery is told on standard error', async () => {
    const { folder, run } = await folderWithPlays()
    writeFileSync(databasePath(folder), 'not a database')
    const { status, stdout, stderr } = await run('stats', '--json')
    expect([status, JSON.parse(stdout).played]).toEqual([0, 4])
    expect(stderr).toContain(join(folder, 'damaged', readdirSync(join(folder, 'damaged'))[0]))
  })

  test.skipIf(process.platform === 'win32')('an import that outgrows the disk adds nothing', async () => {
    const { folder, stats } = await folderWithPlays()
    const many = Array.from({ length: 2000 }, (_, id) =>
      dailyRecord('2026-05-01', 3, { id: `${id}`, mode: 'practice' }),
    )
    const command = [
      process.execPath,
      COMMAND,
      'import',
      scratchFile('many.json', backupOf(many)),
      '--data',
      folder,
    ]
    await expect(
      promisify(execFile)('sh', ['-c', 'ulimit -f 400 && exec "$@"', 'sh', ...command]),
    ).rejects.toMatchObject({
      code: 1,
      stderr: expect.stringMatching(/^The disk.* full.*\n$/),
    })
    expect(await stats()).toMatchObject({ played: 4 })
  })
})
