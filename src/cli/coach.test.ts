import { describe, expect, test } from 'vitest'
import { bundledStock, wordRules } from '../testing/coach'
import { runCommand } from '../testing/command'
import { scratchFile } from '../testing/scratch'

const run = (line: string) => runCommand(line.split(' '))
const json = async (line: string) => JSON.parse((await run(`${line} --json`)).stdout)

describe('coach', () => {
  test("gives the window's advice, unless it is told to reason from the answers", async () => {
    expect(await run('coach word slate=----Y crony=--YY- woven=GG-GG --pool answers')).toMatchObject({
      stdout: 'Only 1 candidate is left.\nBest guess: WOKEN. Guesses to go with it, on average: 1.00.\n',
    })
    const familiar = await json('coach word slate=----Y crony=--YY- woven=GG-GG')
    expect(familiar).toMatchObject({ remaining: 2, guess: 'women', expected: 1.5, rare: false })
    expect(await json('coach word slate=--G-- guard=GGG--')).toMatchObject({ remaining: 2 })
  })

  test.each(['crane=⬜🟨🟨⬜🟨', 'crane=⬛️🟦🟦⬛️🟦'])('reads %s', async (clue) => {
    expect(await json(`coach word ${clue}`)).toEqual(await json('coach word crane=-YY-Y'))
  })

  test('names no rare word', async () => {
    const { guess, rare } = await json('coach word guise=G-YG- --pool familiar')
    expect([rare, bundledStock(wordRules('en')).familiar.includes(guess)]).toEqual([true, true])
    const { stdout } = await run('coach word guise=G-YG- birth=-GG-G --pool familiar')
    expect(stdout).toMatch(/^No familiar word fits.*\n.*no familiar one to advise\.\n$/)
  })

  test('prints the facts that counts force', async () => {
    const { facts } = await json('coach baseball 123=0S1B 124=0S2B')
    expect(facts).toContainEqual({ tile: '4', is: 'in', because: [1, 2] })
    expect(facts).toContainEqual({ tile: '3', is: 'out', because: [1, 2] })
  })
})

describe('review', () => {
  test('prints each guess with its candidates', async () => {
    const { skill, guesses } = await json('review word slate crony woven WOMEN --secret woken')
    expect(guesses[2]).toMatchObject({ guess: 'woven', after: 2, left: ['women', 'woken'] })
    expect(guesses[3]).toMatchObject({ guess: 'women', before: 2, skill: 100, verdict: 'best' })
    expect(skill).toBe(
      guesses.slice(1).reduce((sum: number, guess: { skill: number }) => sum + guess.skill, 0) / 3,
    )
  })

  test('counts what the coach counts, and finds no fault with its advice', async () => {
    const { remaining, guess } = await json('coach word crane=-YY-Y --pool familiar --hard')
    const { guesses } = await json(`review word crane ${guess} --secret later --hard`)
    expect(guesses[1]).toMatchObject({ before: remaining, best: guess, verdict: 'best' })
  })

  test('shows the risk and the turning point of a lost game', async () => {
    const { stdout } = await run('review word slate match batch patch catch watch --secret hatch')
    expect(stdout).toMatch(
      /5\. CATCH {2}-GGGG {2}3 → 2 {2}Blunder .*\n {3}It made the chance of losing 1 in 3, where \w+ left time/,
    )
    expect(stdout).toMatch(/It turned at guess 5: CATCH was a blunder\.\nYou lost, coach \d\n$/)
  })

  test('takes any word of the right shape for the secret, which the coach then has no count for', async () => {
    const [listed, unlisted] = [
      await json('review word slate crony --secret crony'),
      await json('review word slate crony zorby --secret zorby'),
    ]
    expect([listed.coachGuesses > 1, unlisted.coachGuesses]).toEqual([true, null])
    expect(unlisted).toMatchObject({
      turningPoint: null,
      guesses: [{ great: false }, {}, { verdict: 'good' }],
    })
  })

  test('takes several boards', async () => {
    const line = 'review word irony crony slate hatch --boards 2 --secret crony,hatch'
    expect((await run(line)).stdout).toMatch(
      /^1\. IRONY {2}-GGGG ----- .*\n(.*\n)* {3}Board 1: Left: CRONY\.\n[^]*\nYou 4, coach \d\n$/,
    )
    expect((await json(line)).guesses).toMatchObject([
      { boards: [['crony'], {}] },
      { verdict: 'best' },
      { feedback: ',--YY-' },
      { left: [] },
    ])
  })

  test('shows no luck for a forced move', async () => {
    expect((await run('review baseball 123 312 231 --secret 231')).stdout).toContain('Best (skill 100)\n')
  })

  test('gives a baseball opening no skill', async () => {
    expect(await json('review baseball 123 --secret 713')).toMatchObject({
      skill: null,
      guesses: [{ before: 504, skill: null }],
    })
  })

  test('judges the first 30 guesses, and says so', async () => {
    const { stdout, stderr } = await run(`review baseball ${'123 '.repeat(31)}713 --secret 713 --json`)
    expect(JSON.parse(stdout).guesses).toHaveLength(30)
    expect(stderr).toBe('Only the first 30 guesses are reviewed.\n')
  })

  test('spells a Korean guess as its list does', async () => {
    const { guesses } = await json('review word ㅎㅏㄴㄱㅜㄱ 해적 --secret 해석 --list ko')
    expect(guesses[0]).toMatchObject({ guess: '한국', left: expect.arrayContaining(['해적', '해석']) })
  })

  test("spells an own list's words as its file does", async () => {
    const file = scratchFile('words.txt', 'élève\nétage\nécole\n')
    const flags = ['--words', file, '--ignore-accents', '--json']
    const { stdout } = await runCommand(['review', 'word', 'eleve', '--secret', 'ÉCOLE', ...flags])
    expect(JSON.parse(stdout).guesses).toMatchObject([{ guess: 'élève', left: ['école'] }])
    expect(JSON.parse((await runCommand(['coach', 'word', 'élève=GY--G', ...flags])).stdout).guess).toBe(
      'école',
    )
  })

  test('says that a guess is not in the list, and reviews it', async () => {
    expect(await run('review word zzzzz --secret crane')).toMatchObject({
      status: 0,
      stdout: expect.stringContaining('1. ZZZZZ'),
      stderr: expect.stringMatching(/^zzzzz: .*not in the word list/),
    })
  })

  test.each([
    ['review word slate --secret zzzz', /^zzzz: /],
    ['review word slat --secret crane', /^slat: /],
    ['review word crane slate --secret crane', /^slate: This game is over/],
    ['review word aback abase abate abbey abbot abhor abide --secret crane', /^abide: This game is over/],
    ['review word slate fuzzy --secret crane --hard', /^fuzzy: .*A/],
    ['review baseball 112 --secret 713', /^112: /],
  ])('%j is bad input', async (line, cause) => {
    expect(await run(line)).toEqual({ status: 1, stdout: '', stderr: expect.stringMatching(cause) })
  })

  test.each(['review word slate', 'review word --secret crane', 'coach word --pool rare'])(
    '%j is a bad call',
    async (line) => {
      expect(await run(line)).toMatchObject({ status: 2, stdout: '' })
    },
  )
})
