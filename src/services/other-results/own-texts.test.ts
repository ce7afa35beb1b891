import { describe, expect, test } from 'vitest'
import { COMMON_DAILIES } from '../../domain/friends/sources'
import { isPlain, limitOf, variantOf } from '../../domain/games'
import { CLASSIC } from '../../domain/games/baseball/rules'
import { MESSAGES } from '../../messages'
import { dayShareText, shareText } from '../../messages/share'
import { tableText } from '../../messages/table'
import { looksLikeShare } from '../../renderer/other-results/paste'
import { App } from '../../testing/app'
import { baseballText, CHAT_FORMS } from '../../testing/chats'
import { ENGLISH } from '../../testing/plays'
import { readText } from './read'

const DAY = '2026-06-01'
const read = (text: string) => readText(text, { today: '2026-06-10' })
const dailiesIn = (text: string) => read(text).unnamed.dailies

/** What a screen has of a finished daily, as far as a share text tells it. */
function viewOf({ rules, width }, rows: string[], changes = {}) {
  const clues = rows.map((row) => ({
    guess: 'a'.repeat(width),
    feedback: { kind: 'marks', marks: [...row] },
  }))
  const ending = { solved: rows.at(-1).endsWith('G'.repeat(width)) }
  return {
    rules,
    mode: 'daily',
    day: DAY,
    limit: limitOf(rules),
    clues,
    ending,
    ...changes,
  }
}

/** Each guess but the first solves a board. */
function rowsOf({ width, rules }) {
  const { boards } = variantOf(rules)
  const rowOn = (board, turn) => (turn === board + 1 ? 'G'.repeat(width) : 'Y'.padEnd(width, '-'))
  return Array.from({ length: boards + 1 }, (_, turn) =>
    Array.from({ length: boards }, (_, board) => rowOn(board, turn)).join(''),
  )
}

const resultOf = (daily) => ({
  source: daily.id,
  day: DAY,
  score: rowsOf(daily).length,
  hard: false,
  rows: isPlain(daily.rules) ? rowsOf(daily) : [],
})
const [BASEBALL, WORDS] = [
  { id: 'baseball', rules: CLASSIC, width: 3 },
  { id: 'en', rules: ENGLISH, width: 5 },
]

describe.each(['en', 'ko'] as const)('what the app writes in %s', (language) => {
  const messages = MESSAGES[language]
  const wholeDay = dayShareText(
    messages,
    COMMON_DAILIES.map((daily) => ({
      view: viewOf(daily, rowsOf(daily)),
      remark: `${messages.coach.skill} 80 · ${messages.coach.luck} 5`,
    })),
    true,
  )

  test.each(COMMON_DAILIES)('a result of $id is read back, with or without the coach’s score', (daily) => {
    for (const coach of [undefined, 4]) {
      const text = shareText(messages, viewOf(daily, rowsOf(daily)), false, coach)
      expect(looksLikeShare(text)).toBe(true)
      expect(read(text)).toMatchObject({ asksWhose: true, doubt: undefined, unnamed: { results: [] } })
      expect(dailiesIn(text)).toEqual({ results: [resultOf(daily)], skipped: [] })
    }
  })

  test('a whole day is read, also from a field of one line', () => {
    expect(looksLikeShare(wholeDay)).toBe(true)
    for (const text of [wholeDay, wholeDay.replaceAll('\n', ' '), wholeDay.normalize('NFD')])
      expect(dailiesIn(text)).toEqual({ results: COMMON_DAILIES.map(resultOf), skipped: [] })
  })

  test.each(Object.keys(CHAT_FORMS))('in a chat of %s each has its sender', (form) => {
    const single = shareText(messages, viewOf(BASEBALL, rowsOf(BASEBALL)), false, 5)
    const { named, unnamed } = read(
      CHAT_FORMS[form]([
        { from: '엄마', text: `${wholeDay}\nWordle 1,000 3/6` },
        { from: 'Bo', text: `Look! ${single}` },
        { from: 'Cy', text: 'Full Count is good (really)' },
      ]),
    )
    expect(named.map(({ name, results, dailies }) => [name, results.length, dailies])).toEqual([
      ['엄마', 1, { results: COMMON_DAILIES.map(resultOf), skipped: [] }],
      ['Bo', 0, { results: [resultOf(BASEBALL)], skipped: [] }],
    ])
    expect(unnamed).toEqual({ results: [], skipped: [] })
  })

  test.each([
    ['a game given up', WORDS, ['Y----'], {}, { score: null }],
    ['baseball given up', BASEBALL, ['Y--'], {}, { score: null }],
    [
      'a hard game with help',
      WORDS,
      ['GGGGG'],
      { helped: true, rules: { ...ENGLISH, strictness: 'hard' } },
      { score: 1, hard: true, helped: true },
    ],
    ['an archive play', BASEBALL, ['GGG'], { mode: 'archive' }, { score: 1, day: DAY }],
  ])('%s is read', (_, daily, rows, changes, expected) => {
    const text = shareText(messages, viewOf(daily, rows, changes), false, 3)
    expect(dailiesIn(text).results).toMatchObject([{ ...expected, rows }])
  })

  test.each([
    { mode: 'practice', day: undefined },
    {
      mode: 'duel',
      day: undefined,
      duel: { rival: { kind: 'computer', level: 'ace' } },
      ending: { solved: true, outcome: 'won' },
    },
    { rules: { ...ENGLISH, list: 'fruits' } },
  ])('%j is of no common daily', (changes) => {
    const text = shareText(messages, viewOf(WORDS, ['GGGGG'], changes), false)
    expect(dailiesIn(text)).toEqual({ results: [], skipped: [{ reason: 'notDaily', count: 1, lines: [1] }] })
  })

  test('neither a copied table nor a challenge is taken for a result', async () => {
    const app = new App()
    await app.ask('readPastedResults', { text: baseballText(DAY, 3) })
    await app.ask('saveResults', { claim: { friend: 'Bo' }, replace: [] })
    const table = tableText(messages, await app.ask('table', { source: 'baseball' }))
    for (const text of [table, messages.challenge.invitation('FC1-VK70-7MHY-VKJD-DJSD')]) {
      expect(looksLikeShare(text)).toBe(false)
      expect(() => read(text)).toThrow('noResults')
    }
  })
})

test.each([
  ['Full Count Words (English)\n2026-06-01 · 7/6', 'score'],
  ['Full Count Words (English)\n2026-06-01 · 3/9', 'score'],
  ['Full Count Words (English)\n2026-06-01 · 2/6\n🟩🟩🟩🟩🟩', 'rowCount'],
  ['Full Count Words (English)\n2026-06-01 · 1/6\n🟩🟩🟩🟩', 'rowWidth'],
  ['Full Count Words (English)\n2026-06-01 · X/6\n🟩🟩🟩🟩🟩', 'earlyWin'],
  ['Full Count Baseball (Classic)\n2026-06-01 · 1 guess\n🟩🟩🟨', 'lastRow'],
  ['Full Count Words (English)\n2026-02-30 · 3/6', 'notDaily'],
  ['Full Count Words (English)\n2026-06-12 · 3/6', 'future'],
])('%j is skipped for its %s', (text, reason) => {
  expect(dailiesIn(text)).toEqual({ results: [], skipped: [{ reason, count: 1, lines: [1] }] })
})

test.each([
  [`Mum\n${baseballText(DAY, 3)}`, true],
  [`${baseballText(DAY, 3)}\n${baseballText('2026-06-02', 4)}`, true],
  [`${baseballText(DAY, 3)}\n${baseballText(DAY, 4)}`, false],
  [`Mum\n${baseballText(DAY, 3)}\nDad\n${baseballText('2026-06-02', 4)}`, false],
])('%j can be one person’s: %s', (text, asksWhose) => {
  expect(read(text).asksWhose).toBe(asksWhose)
})

test('a result that is pasted with a challenge code is left to the board', () => {
  expect(looksLikeShare(`${baseballText(DAY, 3)}\nFC1-VK70-7MHY-VKJD-DJSD`)).toBe(false)
})

test('a result that is quoted inside a message isn’t its sender’s', () => {
  const { named, unnamed } = read(
    CHAT_FORMS.whatsAppIos([{ from: 'Bo', text: `hi\nMum: ${baseballText(DAY, 3)}` }]),
  )
  expect([named, unnamed.dailies.results.length]).toEqual([[], 1])
})
