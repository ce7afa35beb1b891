import { describe, expect, test } from 'vitest'
import { runCommand } from '../../../testing/command'
import { scratchFile } from '../../../testing/scratch'

const GREETING = 'WORDLE을 6번 만에 맞춰 보세요.\n시도의 결과는 타일의 색 변화로 나타납니다.\n'
const ASK = '정답을 입력해 주세요.\n'
const [HELLO, SOLVED] = ['⬜⬜🟨🟩⬜\n', '🟩🟩🟩🟩🟩\n']
const WORDS = scratchFile('words.txt', 'spill\nhello\nlabel\n')
const SPILL = ['word', '--words', WORDS, '--date', '2021-06-19']

describe.concurrent('word', () => {
  test('a win, to the letter', async () => {
    expect(await runCommand(SPILL, 'hello\nzzzzz\n SPILL \n')).toEqual({
      status: 0,
      stdout: `${GREETING}${ASK}\n${HELLO}\n${ASK}잘못된 단어를 입력하셨습니다.\n${ASK}\n2/6\n\n${HELLO}${SOLVED}`,
      stderr: '',
    })
  })

  test('a loss, to the letter', async () => {
    const misses = [1, 2, 3, 4, 5].map((rows) => `${ASK}\n${HELLO.repeat(rows)}\n`).join('')
    expect(await runCommand(SPILL, 'hello\n'.repeat(6))).toEqual({
      status: 0,
      stdout: `${GREETING}${misses}${ASK}\n6/6\n\n${HELLO.repeat(6)}\n정답은 spill입니다.\n`,
      stderr: '',
    })
  })

  test('several boards stand side by side, and a solved one takes no more rows', async () => {
    const { stdout } = await runCommand(
      ['word', '--boards', '2', '--secrets', 'hello,spill'],
      'hello\nspill\n',
    )
    expect(stdout).toMatch(/^WORDLE을 7번 만에/)
    expect(stdout.endsWith(`\n2/7\n\n${SOLVED.trim()} ${HELLO}${' '.repeat(11)}${SOLVED}`)).toBe(true)
  })

  test('four boards are lost after nine guesses', async () => {
    const { stdout } = await runCommand(
      ['word', '--boards', '4', '--secrets', 'crane,spill,hatch,woken'],
      'hello\n'.repeat(9),
    )
    expect(stdout).toMatch(/\n9\/9\n[^]*정답은 crane, spill, hatch, woken입니다\.\n$/)
  })

  test('a secret that dodges ends with the number of guesses', async () => {
    const file = scratchFile('words.txt', 'batch\ncatch\nhatch\ncrane\n')
    const { stdout } = await runCommand(['word', '--dodge', '--words', file], 'catch\nbatch\nhatch\n')
    expect(stdout.endsWith(`\n3\n\n${'⬜🟩🟩🟩🟩\n'.repeat(2)}${SOLVED}`)).toBe(true)
  })

  test.each([
    '--boards 3',
    '--boards 2 --hard',
    '--boards 2 --dodge',
    '--boards 2 --secrets crane',
    '--secrets zzzzz',
    '--boards 2 --date 2026-06-01',
  ])('%s is a bad call', async (flags) =>
    expect(await runCommand(['word', ...flags.split(' ')])).toMatchObject({ status: 2, stdout: '' }),
  )

  test('input that ends early gets one line and status 1', async () => {
    expect(await runCommand(SPILL, 'hello\n')).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/^.+\n$/),
    })
  })

  test.each([
    [['--date', '2026-06-01'], 'matte'],
    [['--date', '2026-06-01', '--list', 'ko'], 'ㅈㅣㄱㅈㅓㄴ'],
    [['--date', '2021-06-18', '--words', WORDS], 'label'],
    [['--length', '4', '--words', scratchFile('mixed.txt', 'apple\ngrape\npear')], 'pear'],
  ])('the word of %j is %s', async (flags, word) => {
    expect((await runCommand(['word', ...flags], word)).stdout).toContain('\n1/6\n')
  })

  test('a refusal in hard mode names the broken clue', async () => {
    const { stdout } = await runCommand([...SPILL, '--hard', '--lang', 'en'], 'hello\nlabel\nspill\n')
    expect(stdout).toMatch(/L must stay in place 4\.\nEnter your guess\.\n\n2\/6/)
  })

  test('what a file had to skip goes to standard error', async () => {
    const file = scratchFile('words.txt', '\ufeffSPILL\r\n\r\nspill\r\n')
    const { status, stdout, stderr } = await runCommand(['word', '--words', file, '--lang', 'en'], 'spill')
    expect([status, stdout.includes(file)]).toEqual([0, false])
    expect(stderr).toMatch(/words\.txt: .*3/)
  })

  test('a missing file is bad input', async () => {
    expect(await runCommand(['word', '--words', `${WORDS}.gone`, '--lang', 'en'])).toEqual({
      status: 1,
      stdout: '',
      stderr: `${WORDS}.gone: The file was not found.\n`,
    })
  })
})
