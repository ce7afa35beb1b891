import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import iconv from 'iconv-lite'
import { describe, expect, test } from 'vitest'
import { CHAT_FORMS, resultOf, shareText } from '../testing/chats'
import { runCommand } from '../testing/command'
import { scratchFile, scratchFolder } from '../testing/scratch'

const CHAT = CHAT_FORMS.whatsAppAndroid([
  { from: 'Ana', text: shareText(resultOf(1000, 3)) },
  { from: 'Bo', text: `a private remark ${shareText(resultOf(999, 1))}` },
  { from: 'Ana', text: shareText(resultOf(1001, 5)) },
  { from: 'Ana', text: shareText({ ...resultOf(1002, 4), score: 3 }) },
])
const totalsOf = (gamesPlayed, lastWonDayOffset?) =>
  JSON.stringify({
    gamesPlayed,
    lastWonDayOffset,
    currentStreak: 2,
    maxStreak: 5,
    guesses: { 2: 1, 3: 3, 4: 4, 5: 1 },
  })

function player() {
  const folder = join(scratchFolder(), 'data')
  const run = (...args) => runCommand([...args, '--data', folder])
  return {
    folder,
    run,
    take: (text, ...args) => run('import', scratchFile('file.txt', text), ...args),
    stats: async (...args) => JSON.parse((await run('stats', '--json', ...args)).stdout),
  }
}

describe.concurrent('other games', () => {
  test('with several names, the command lists them and saves nothing', async () => {
    const { take, folder } = player()
    for (const args of [[], ['--me', 'Cy']]) {
      const { status, stderr } = await take(CHAT, ...args)
      expect([status, stderr.split('\n').slice(1, 3)]).toEqual([1, ['  Ana (2 results)', '  Bo (1 result)']])
    }
    expect(existsSync(folder)).toBe(false)
  })

  test.each([
    ['one named sender', '[2/4, 10:35 PM] ~ Bo: Wordle 5 3/6', [], '--me NAME:\n  Bo (1 result)'],
    [
      'a name that can’t be told',
      'Bo\nWordle 5 3/6',
      ['--me', 'Bo'],
      'line 1 may give a sender or a time (“Bo”)',
    ],
    [
      'two results for a puzzle',
      'Wordle 5 3/6\nWordle 5 4/6',
      [],
      'Wordle 5 has two different results (line 2)',
    ],
  ])('with %s, it says why it saves nothing', async (_, text, args, message) => {
    const { take, folder } = player()
    expect(await take(text, ...args)).toEqual({
      status: 1,
      stdout: '',
      stderr: expect.stringContaining(message),
    })
    expect(existsSync(folder)).toBe(false)
  })

  test('a different result replaces the kept one only when asked to, and that can be undone', async () => {
    const { take, run, stats } = player()
    const average = async () => (await stats('--source', 'wordle')).average
    await take('Wordle 5 3/6')
    expect((await take('Wordle 5 4/6')).stdout).toContain('Wordle 5 is kept as 3/6, and the file has 4/6.')
    expect((await take('Wordle 5 4/6', '--replace')).stdout).toContain('Replaced 1 result')
    expect(await average()).toBe(4)
    expect((await run('import', '--undo')).status).toBe(0)
    expect(await average()).toBe(3)
    expect(await run('import', '--undo')).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('nothing to undo'),
    })
  })

  test('totals stand at their last win, and fewer games replace them only when asked to', async () => {
    const { take, stats } = player()
    expect((await take(totalsOf(500, 1000))).stdout).toBe(
      'Recorded totals of 500 games from Wordle, as of 15 March 2024.\n',
    )
    expect((await take('Wordle 1,000 3/6\nWordle 1,001 3/6')).stdout).toContain('already include 1 of them')
    expect((await take(totalsOf(100))).stdout).toContain('stay: 500 games')
    expect(await stats('--source', 'wordle')).toMatchObject({ played: 501 })
    expect((await take(totalsOf(100), '--replace')).stdout).toContain('whether they include today’s game')
    expect(await stats('--source', 'wordle')).toMatchObject({ played: 100 })
  })

  test('--encoding names a chat’s encoding', async () => {
    const chat = iconv.encode('25.07.25, 12:15 - Ян: Wordle 5 3/6', 'cp866')
    expect((await player().take(chat, '--me', 'Ян', '--encoding', 'cp866')).stdout).toContain(
      'Recorded 1 result',
    )
  })

  test('one person’s results are kept, once, and apart from ours', async () => {
    const { take, stats, folder } = player()
    const first = await take(CHAT, '--me', 'Ana')
    expect(first.stdout).toContain('Recorded 2 results from Wordle (15 March 2024 to 16 March 2024).')
    expect(first.stderr).toContain('the score and the number of rows disagree (line 17)')
    expect((await take(CHAT, '--me', 'Ana')).stdout).toContain('were already here')
    expect(await stats('--source', 'wordle', '--date', '2024-03-17')).toMatchObject({
      ...{ played: 2, won: 2, winRate: 1, average: 4, distribution: { 3: 1, 5: 1 }, dayStreak: 2 },
    })
    expect(await stats('--source', 'kordle')).toMatchObject({ played: 0, winRate: null })
    expect(await stats()).toMatchObject({ played: 0 })
    expect(readFileSync(join(folder, 'history.sqlite'), 'latin1')).not.toMatch(
      /Ana|private remark|wordle:999/,
    )
  })

  test('later results add to totals, whose day stays when they are imported again', async () => {
    const { take, stats } = player()
    await take(totalsOf(10), '--date', '2024-03-15')
    await take(CHAT, '--me', 'Ana')
    expect((await take(totalsOf(10))).stdout).toContain('were already here, as of 15 March 2024')
    expect((await take(totalsOf(9), '--date', '2024-01-01')).stdout).toContain('Newer totals')
    expect(await stats('--source', 'wordle')).toMatchObject({ played: 11, won: 10, winStreak: 3 })
  })

  test.each(['2999-01-01', '2021-06-18'])(
    'totals as of %s get a notice, and can be corrected',
    async (day) => {
      const { take, stats } = player()
      const { status, stderr } = await take(totalsOf(10), '--date', day)
      expect([status, stderr]).toEqual([0, expect.stringContaining('still to come, or before Wordle began')])
      expect((await take(totalsOf(10), '--date', '2024-03-15')).stderr).toBe('')
      await take(CHAT, '--me', 'Ana')
      expect(await stats('--source', 'wordle')).toMatchObject({ played: 11 })
    },
  )

  test('share texts come through a pipe', async () => {
    const { folder, stats } = player()
    await runCommand(['import', '/dev/stdin', '--data', folder], '꼬들 1610 5/6\n꼬들 1611 X/6')
    expect(await stats('--source', 'kordle')).toMatchObject({ played: 2, won: 1 })
  })

  test.each([
    ['hello', 'looked for share texts'],
    ['Wordle 20,190 3/6', 'that puzzle’s day is still to come (line 1)'],
    ['Wordle 5 9/6', 'Nothing was imported'],
    [totalsOf(3), 'the distribution has 9 wins, but only 3 games'],
    ['{"format":"full-count","version":1,"note":"Wordle 5 3/6","plays":[', 'The backup is cut off'],
  ])('%j is bad input', async (text, message) => {
    expect(await player().take(text)).toEqual({
      status: 1,
      stdout: '',
      stderr: expect.stringContaining(message),
    })
  })
})
