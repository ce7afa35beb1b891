import { join } from 'node:path'
import { expect, test } from 'vitest'
import { FOUR_DIGITS } from '../domain/games/baseball/rules'
import { MESSAGES } from '../messages'
import { gameLine } from '../messages/share'
import { baseballText, CHAT_FORMS, FAMILY } from '../testing/chats'
import { runCommand } from '../testing/command'
import { scratchFile, scratchFolder } from '../testing/scratch'

function commandOn(data = join(scratchFolder(), 'data')) {
  return (...words: string[]) => runCommand([...words, '--data', data])
}

test('a chat’s other senders are in the standings only with --friends, until that is undone', async () => {
  const [run, chat] = [commandOn(), scratchFile('chat.txt', CHAT_FORMS.kakaoAndroid(FAMILY))]
  const people = async () =>
    JSON.parse((await run('standings', '--month', '2024-03', '--json')).stdout).people
  await run('import', chat, '--me', 'ada')
  expect(await people()).toMatchObject([{ me: true, played: 4 }])
  expect((await run('import', chat, '--me', 'ada', '--friends')).stdout).toContain(
    'Kept 3 results from Bo and Cy.',
  )
  expect(await people()).toMatchObject([
    {
      name: 'Bo',
      me: false,
      played: 2,
      average: 4,
      daysWon: 1,
      rank: 1,
      headToHead: { won: 1, drawn: 1, lost: 0 },
    },
    { name: 'Ada', me: true, played: 4, average: 4.5, daysWon: 1, rank: 2 },
    { name: 'Cy', me: false, played: 1, average: 2, daysWon: 1, rank: null },
  ])
  expect((await run('standings', '--month', '2024-03', '--lang', 'ko')).stdout).toBe(
    'Wordle · 2024년 3월\n  1   4.00  Bo (2판, 1등 1번)\n  2   4.50  Ada (4판, 1등 1번)\n  –   2.00  Cy (1판, 1등 1번)\n',
  )
  expect((await run('standings')).stdout).toContain('The latest results are in --month 2024-03.')
  await run('import', '--undo')
  expect(await people()).toHaveLength(1)
})

test('on our own dailies the player’s line is their plays, and the coach has one beside the people', async () => {
  const run = commandOn()
  const play = {
    ...{ id: 'a', game: 'baseball', rules: { digits: 3, zero: false }, mode: 'daily', day: '2026-06-01' },
    ...{
      secret: '425',
      guesses: ['123', '425'],
      startedAt: '2026-06-01T08:00:00Z',
      finishedAt: '2026-06-01T08:01:00Z',
    },
  }
  await run(
    'import',
    scratchFile('backup.json', JSON.stringify({ format: 'full-count', version: 1, plays: [play] })),
  )
  const chat = CHAT_FORMS.telegram(
    ['Ada', 'Bo'].map((from) => ({ from, text: baseballText('2026-06-01', 5) })),
  )
  expect((await run('import', scratchFile('result.json', chat), '--me', 'Ada', '--friends')).status).toBe(0)
  const { people, coach } = JSON.parse(
    (await run('standings', '--source', 'baseball', '--month', '2026-06', '--json')).stdout,
  )
  expect(people).toMatchObject([
    { me: true, average: 2 },
    { name: 'Bo', average: 5 },
  ])
  const review = await runCommand(['review', 'baseball', '123', '425', '--secret', '425', '--json'])
  expect(coach).toMatchObject({ played: 1, average: JSON.parse(review.stdout).coachGuesses })
})

test('four digits have a table of their own, from share texts in either language', async () => {
  const [run, rows] = [commandOn(), '\n\n🟨🟨⬜⬜\n🟩🟩🟩🟩']
  const chat = CHAT_FORMS.telegram([
    { from: 'Ada', text: baseballText('2026-06-01', 5) },
    { from: 'Bo', text: `Full Count ${gameLine(MESSAGES.en, FOUR_DIGITS)}\n2026-06-01 · 2 guesses${rows}` },
    { from: 'Cy', text: `풀카운트 ${gameLine(MESSAGES.ko, FOUR_DIGITS)}\n2026-06-01 · 2번${rows}` },
    { from: 'Di', text: baseballText('2026-06-01', 3) },
  ])
  await run('import', scratchFile('result.json', chat), '--me', 'Ada', '--friends')
  const { stdout } = await run('standings', '--source', 'baseball4', '--month', '2026-06', '--json')
  expect(JSON.parse(stdout).people).toMatchObject([
    { name: 'Bo', average: 2 },
    { name: 'Cy', average: 2 },
  ])
})

test('one of our own results with no sender is refused, with the way to keep it', async () => {
  const { status, stderr } = await commandOn()(
    'import',
    scratchFile('share.txt', baseballText('2026-06-01', 5)),
  )
  expect([status, stderr]).toEqual([1, expect.stringContaining('paste it into the app’s window')])
})

test.each([
  ['--month', '2026-13'],
  ['--source', 'chess'],
])('standings %s %s is a bad call', async (...flags) => {
  expect(await commandOn()('standings', ...flags)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(flags[0]),
  })
})
