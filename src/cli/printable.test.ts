import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { runCommand } from '../testing/command'
import { backupOf, dailyRecord } from '../testing/plays'
import { scratchFile, scratchFolder } from '../testing/scratch'

const HOSTILE = '\x1b[2J\x9b\x07\r\u202e'
const SHOWN = '\\u001b[2J\\u009b\\u0007\\u000d\\u202e'
const importing = (changes: object) => [
  ...['import', scratchFile('backup.json', backupOf([dailyRecord('2026-06-01', 2, changes)]))],
  ...['--data', scratchFolder()],
]

test.each([
  ['an id', () => importing({ id: `a${HOSTILE}`, secret: 'x' })],
  ['a guess', () => importing({ guesses: [`a${HOSTILE}b`] })],
  ['a file’s name', () => ['import', `a${HOSTILE}.json`]],
  ['a clue', () => ['coach', 'baseball', `a${HOSTILE}b`]],
  ['an unknown command', () => [`a${HOSTILE}`]],
])('control characters in %s are shown escaped', async (_, args) => {
  const { stderr } = await runCommand(args())
  expect(stderr).toContain(SHOWN)
  expect(stderr.replaceAll('\n', '')).not.toMatch(/[\p{Cc}\u202e]/u)
})

test('an id can’t add a line of its own to a message', async () => {
  const { stderr } = await runCommand(importing({ id: 'a\nAdded 5 plays', secret: 'x' }))
  expect(stderr.trim().split('\n')).toEqual([expect.stringContaining('a\\u000aAdded')])
})

test('an exported id keeps its controls, but as escapes', async () => {
  const args = importing({ id: `a\x1b\x9b` })
  await runCommand(args)
  await runCommand(['export', args[1], ...args.slice(2)])
  expect(readFileSync(args[1], 'utf8')).toContain('"a\\u001b\\u009b"')
})
