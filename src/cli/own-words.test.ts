import iconv from 'iconv-lite'
import { describe, expect, test } from 'vitest'
import { runCommand } from '../testing/command'
import { scratchFile } from '../testing/scratch'
import { workbookOf } from '../testing/workbooks'

/** Plays the list's first word. */
function play(file: string | Uint8Array, flags: string[], typed = '') {
  const words = scratchFile('words.csv', file)
  return runCommand(['word', '--lang', 'en', '--date', '2021-06-19', '--words', words, ...flags], typed)
}

const WEEKS = workbookOf({ One: [['apple']], Two: [['lemon']] })
const SPANISH = 'English,Spanish\nlemon,limón\nbeach,playa'

describe.concurrent('word --words', () => {
  test.each([
    [SPANISH, [], 'lemon', 'Took column 1 (English)'],
    [SPANISH, ['--column', '2'], 'LIMÓN', 'Took column 2 (Spanish)'],
    [SPANISH, ['--column', 'spanish', '--ignore-accents'], 'limon', 'Took column 2 (Spanish)'],
    ['KADIN\nBALIK', ['--language', 'tr'], 'kadın', ''],
    ['kadın\nkitap', [], 'KADIN', ''],
    [WEEKS, [], 'apple', 'Took the sheet “One”'],
    [WEEKS, ['--sheet', 'two'], 'lemon', 'Took the sheet “Two”'],
    ['सरकार', [], 'सरकार', ''],
    ['コーヒー', [], 'こーひー', ''],
    [iconv.encode('книга', 'windows-1251'), [], 'КНИГА', 'Read as windows-1251'],
    [iconv.encode('niñez', 'cp850'), ['--encoding', 'CP850'], 'niñez', 'Read as CP850'],
  ])('%j with %j is won by %s', async (file, flags, typed, notice) => {
    const { status, stdout, stderr } = await play(file, flags, `${typed}\n`)
    expect([status, stdout, stderr]).toEqual([
      0,
      expect.stringContaining('1/6'),
      notice && expect.stringContaining(notice),
    ])
  })

  test('forms of one letter are one letter, and the answer is shown as the list writes it', async () => {
    const { stdout } = await play('ΔΡΟΜΟΣ\nΣΧΟΛΙΑ', [], 'ΣΧΟΛΙΑ\n'.repeat(6))
    expect(stdout).toContain('🟨⬜🟩⬜⬜⬜')
    expect(stdout).toContain('δρομος')
  })

  test('accents count unless they are ignored', async () => {
    expect((await play('élève', [], 'ELEVE\nÉLÈVE\n')).stdout).toMatch(/valid[^]*1\/6/)
  })

  test.each([
    [['--column', '3'], 1, 'no column “3”'],
    [['--column', 'French'], 1, 'no column “French”'],
    [['--column', '0'], 2, 'a number from 1'],
    [['--encoding', 'klingon'], 2, 'no encoding is named'],
    [['--language', 'Turkish'], 2, 'language tag'],
  ])('%j is refused', async (flags, status, cause) => {
    expect(await play(SPANISH, flags)).toMatchObject({ status, stderr: expect.stringContaining(cause) })
  })

  test('a file with no usable word says why each entry was skipped', async () => {
    expect(await play('el perro,the dog\nel tigre,the tiger', [])).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/more than one word \(lines 1, 2\)\n.*no usable word/),
    })
  })

  test('the coach names Turkish words in Turkish capitals', async () => {
    const words = scratchFile('words.txt', 'kadın\nkitap\nbilgi')
    const advice = await runCommand(['coach', 'word', '--words', words, 'kadın=GY---'])
    const review = await runCommand([
      'review',
      'word',
      '--words',
      words,
      '--secret',
      'kitap',
      'kadın',
      'bilgi',
      'kitap',
    ])
    expect([advice.stdout, review.stdout]).toEqual([
      expect.stringContaining('KİTAP'),
      expect.stringContaining('Only KİTAP'),
    ])
  })

  test('the flags need a file', async () => {
    expect(await runCommand(['word', '--ignore-accents'])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('--words'),
    })
  })
})
