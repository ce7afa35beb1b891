import { describe, expect, test } from 'vitest'
import { version } from '../../package.json'
import { runCommand } from '../testing/command'

const run = (line: string) => runCommand(line.split(' ').filter(Boolean))

describe.concurrent('full-count', () => {
  test.each([
    ['--version', `${version}\n`],
    ['--help', 'serve'],
    ['baseball --help', 'A strike is a right digit in the right place,'],
    ['word --help', 'Find the hidden word in six guesses.'],
  ])('%s', async (line, text) => {
    expect(await run(line)).toEqual({ status: 0, stdout: expect.stringContaining(text), stderr: '' })
  })

  test.each([
    '',
    'chess',
    'baseball --digits 6',
    'baseball --secrets 112',
    'word --date 2026-02-30',
    'word --hard --strict',
    'word --length 4',
    'stats --mode blitz',
    'import',
    'serve --port 70000',
  ])('%j is a bad call', async (line) => {
    const { status, stdout, stderr } = await run(line)
    expect([status, stdout]).toEqual([2, ''])
    expect(stderr).not.toMatch(/^$|\n\s+at .*:\d+/)
  })

  test('the coach advises in JSON', async () => {
    const { stdout } = await run('coach baseball 123=1S2B --try 132 --json')
    expect(JSON.parse(stdout)).toMatchObject({ remaining: 3, guess: '132', expected: 2, exact: true })
  })

  test.each(['coach baseball 123=2S1B', 'coach word crane=GG'])('%j is bad input', async (line) => {
    expect(await run(line)).toEqual({ status: 1, stdout: '', stderr: expect.stringMatching(/^.+\n$/) })
  })
})
