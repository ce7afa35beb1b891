import { describe, expect, test } from 'vitest'
import { runCommand } from '../../../testing/command'

const ASK = '숫자를 입력해주세요 : '
const END =
  '3개의 숫자를 모두 맞히셨습니다! 게임 종료\n게임을 새로 시작하려면 1, 종료하려면 2를 입력하세요.\n'
const turns = (...feedback: string[]) => feedback.map((line) => `${ASK}${line}\n`).join('')

describe.concurrent('baseball', () => {
  test('a game, to the letter', async () => {
    expect(await runCommand(['baseball', '--secrets', '713'], '123\n145\n671\n216\n713\n2\n')).toEqual({
      status: 0,
      stdout: turns('1볼 1스트라이크', '1볼', '2볼', '1스트라이크', '3스트라이크') + END,
      stderr: '',
    })
  })

  test('1 starts the next game, whatever the line endings', async () => {
    const input = '\ufeff246\r\n １３５ \r\n1\r\n597\r\n589\r\n2'
    expect(await runCommand(['baseball', '--secrets', '135,589'], input)).toEqual({
      status: 0,
      stdout: turns('낫싱', '3스트라이크') + END + turns('1볼 1스트라이크', '3스트라이크') + END,
      stderr: '',
    })
  })

  test('other rules, in English, with a repeated guess', async () => {
    const args = ['baseball', '--digits', '4', '--zero', '--secrets', '0123', '--lang', 'en']
    const { status, stdout } = await runCommand(args, '1023\n1023\n0123\n2\n')
    expect(status).toBe(0)
    expect(stdout).toContain('2 balls 2 strikes\nEnter a number: 4 strikes\nYou got all 4 digits!')
  })

  test('repeats, with the digits 1 to 6', async () => {
    const args = ['baseball', '--digits', '4', '--repeats', '--highest', '6', '--secrets', '1123']
    expect(await runCommand(args, '2321\n1111\n1127\n')).toEqual({
      status: 1,
      stdout: turns('2볼 1스트라이크', '2스트라이크') + ASK,
      stderr: 'IllegalArgumentException: 1부터 6까지의 숫자만 입력해 주세요.\n',
    })
  })

  test('any other highest digit is a bad call', async () => {
    expect(await runCommand(['baseball', '--highest', '7'])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('Give 6 or 9.'),
    })
  })

  test.each(['', '\n', '1234\n', '112\n', '713\n', '713\n3\n', '713\n1\n'])(
    '%j ends with status 1',
    async (input) => {
      expect(await runCommand(['baseball', '--secrets', '713'], input)).toMatchObject({
        status: 1,
        stderr: expect.stringMatching(/^IllegalArgumentException: .+\n$/),
      })
    },
  )
})
