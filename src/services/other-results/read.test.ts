import fc from 'fast-check'
import { strToU8, zipSync } from 'fflate'
import iconv from 'iconv-lite'
import { describe, expect, test } from 'vitest'
import { CHAT_LIMIT_MB } from '../../bridge/limits'
import { mayChangeSender } from '../../domain/other-results/message-frames'
import { SOURCE_FACTS, SOURCES } from '../../domain/other-results/sources'
import { CHAT_FORMS, PALETTES, resultOf, shareText } from '../../testing/chats'
import { opensResults, readBytes } from './read'
import { PIECE_LENGTH } from './text-chat'

const today = '2031-01-01'

async function people(content, onProgress?) {
  const { named, unnamed } = await readBytes(Buffer.from(content), { today, onProgress })
  const all = [...named, { name: '', ...unnamed }].filter(({ results, skipped }) => results[0] ?? skipped[0])
  return Object.fromEntries(all.map(({ name, results, skipped }) => [name, { results, skipped }]))
}

const problemOf = (content) => readBytes(Buffer.from(content), { today }).catch((error) => error.problem)
const nested = (depth) => `${'['.repeat(depth)}${']'.repeat(depth)}`
const TOO_DEEP = { code: 'jsonTooDeep', limit: 100 }
const TELEGRAM_HTML =
  '<!DOCTYPE html>\n<html><title>Exported Data</title><div class="from_name">Bo</div><div class="text">Wordle 5 1/6'
const only = (...results) => ({ results, skipped: [] })
const WON = resultOf(1234, 3)
const CHAT = CHAT_FORMS.whatsAppIos([{ from: 'Ana', text: shareText(WON) }])

describe('any results, in any form, among any chatter', () => {
  const result = fc
    .record({
      source: fc.constantFrom(...SOURCES),
      number: fc.integer({ min: 0, max: 3000 }),
      score: fc.constantFrom(1, 2, 3, 4, 5, 6, null),
      hard: fc.boolean(),
      marks: fc.array(fc.stringMatching(/^[GY-]{4}[Y-][GY-]$/), { minLength: 6, maxLength: 6 }),
      hasRows: fc.boolean(),
    })
    .map(({ marks, hasRows, ...header }) => {
      const rows = marks.slice(0, hasRows ? (header.score ?? 6) : 0)
      const solved = rows.map((row, index) => (index + 1 === header.score ? 'GGGGGG' : row))
      return { ...header, rows: solved.map((row) => row.slice(0, SOURCE_FACTS[header.source].width)) }
    })
  const style = fc.record({
    palette: fc.constantFrom(...PALETTES),
    thousands: fc.constantFrom(',', '.', ' ', '\u00a0', '\u202f', "'", '’', ''),
    beforeNumber: fc.constantFrom('', '#'),
    afterNumber: fc.constantFrom('', ' 🎉'),
    tail: fc.constantFrom('', ' Kordle.Kr', ' Kordle.Kr 🔥3'),
    gap: fc.constantFrom('\n', '\n\n'),
  })
  const phrase = fc.oneof(
    // With a colon or a time, chatter may be another sender's frame.
    fc.string({ unit: 'grapheme-ascii' }).filter((text) => !mayChangeSender(text.trim())),
    fc.constantFrom(
      'Wordle was hard',
      'WordleBot\nSkill 93/99',
      '"hi", 5/6 ]}',
      '오늘 꼬들 어렵다',
      'ok 🟩🟩🟩',
    ),
  )
  const from = fc.constantFrom(
    'Ana',
    'Lee, Jo "JJ"',
    '김 민지',
    '+44 7700 900123',
    '[팀장] 박',
    '<b>__proto__',
  )
  const post = fc.record({ from, result, style, before: phrase, after: phrase, other: from, chatter: phrase })
  const posts = fc.uniqueArray(post, { minLength: 1, selector: ({ result }) => result.number })
  const lineEnd = fc.constantFrom('\n', '\r\n', '\r')
  const encoding = fc.constantFrom('utf-8', 'utf-16le', 'utf-16be', 'utf-32le')

  test.each(['bare', ...Object.keys(CHAT_FORMS)])('read back the same from %s', async (form) => {
    const write = CHAT_FORMS[form] ?? ((messages) => messages.map(({ text }) => text).join('\n'))
    const property = fc.asyncProperty(posts, lineEnd, encoding, async (all, end, encoded) => {
      const messages = all.flatMap(({ from, result, style, before, after, other, chatter }) => [
        { from, text: `${before} ${shareText(result, style)}\n${after}` },
        { from: other, text: chatter },
      ])
      const expected = {}
      for (const { from, result } of all)
        (expected[form === 'bare' ? '' : from] ??= only()).results.push(result)
      const bytes = iconv.encode(write(messages).replaceAll('\n', end), encoded, { addBOM: true })
      expect(await people(bytes)).toEqual(expected)
    })
    await fc.assert(property, { numRuns: 40 })
  })
})

describe('a chat', () => {
  test.each([
    ['whatsAppAndroid', 3],
    ['kakaoWindows', 6],
    ['kakaoMac', 3],
    ['telegram', 11],
  ])('from %s reports a contradiction at line %i', async (form, line) => {
    const text = shareText({ ...resultOf(900, 4), score: 3 })
    const chat = CHAT_FORMS[form]([
      { from: 'Bo', text: 'hello' },
      { from: 'Ana', text },
    ])
    const skipped = [{ reason: 'rowCount', count: 1, lines: [line] }]
    expect(await people(chat.replaceAll('\n', '\r\n'))).toEqual({ Ana: { results: [], skipped } })
  })

  test('never gives one person the rows of the next', async () => {
    const chat = CHAT_FORMS.kakaoIos([
      { from: 'Ana', text: 'Wordle 900 2/6' },
      { from: 'Bo', text: '🟩🟩🟩🟩🟩' },
    ])
    expect(await people(chat)).toEqual({ Ana: only(resultOf(900, 2, { rows: [] })) })
  })

  test('takes names and notices as only text', async () => {
    const chat = CHAT_FORMS.whatsAppAndroid([
      { from: 'Wordle 7 1/6', text: 'hello' },
      { from: 'A\u001b[2Jna', text: `look\n${shareText(WON)}` },
    ])
    const notice = '2/4/23, 10:36 PM - Bo changed the subject to "Wordle 8 1/6"\n'
    expect(await people(chat + notice)).toEqual({ 'A[2Jna': only(WON) })
  })

  test('reads Korean in CP949 and as jamo', async () => {
    const chat = CHAT_FORMS.kakaoAndroid([{ from: '민지', text: '꼬들 1610 5/6' }])
    const expected = { 민지: only(resultOf(1610, 5, { source: 'kordle', rows: [] })) }
    expect(await people(iconv.encode(chat, 'cp949'))).toEqual(expected)
    expect(await people(chat.normalize('NFD'))).toEqual(expected)
  })

  test.each([
    `Our chat\nMessage;Note;User;Date\n"${shareText(WON)}";"a;b";Ana;45953.5\n"Wordle 1 1/6";;;45953.6`,
    `\`\`\`json\n${CHAT_FORMS.telegram([{ from: 'Ana', text: shareText(WON) }])}\n\`\`\``,
  ])('keeps its senders when saved again as %j', async (chat) => {
    expect(await people(chat)).toEqual({ Ana: only(WON) })
  })

  test('gives a forwarded result to its first sender, in an export of a whole account', async () => {
    const messages = [{ from: 'Ana', forwarded_from: 'Bo', text: shareText(WON) }, { action: 'pin' }]
    const account = { chats: { list: [{ messages: [] }, { messages }] } }
    expect(await people(JSON.stringify(account))).toEqual({ Bo: only(WON) })
  })

  test.each(['\n', '\r\n', '\r'])(
    'counts lines ending in %j across pieces, and tells its progress',
    async (end) => {
      const progress = []
      const read = await people(`${`ab${end}`.repeat(PIECE_LENGTH)}Wordle 5 7/6`, (done) =>
        progress.push(done),
      )
      expect(read[''].skipped).toEqual([{ reason: 'score', count: 1, lines: [PIECE_LENGTH + 1] }])
      expect(progress.length).toBeGreaterThan(2)
      expect(progress.at(-1)).toBe(1)
    },
  )

  test.each([
    ['hello\nWordle is fun', { code: 'noResults' }],
    [Uint8Array.of(0x89, 0x50, 0, 0, 1), { code: 'noResults' }],
    ['<!DOCTYPE html><p>Wordle 5 1/6', { code: 'noResults' }],
    [TELEGRAM_HTML, { code: 'telegramHtml' }],
    ['[{"author":"Bo","content":"Wordle 5 1/6"}]', { code: 'noResults' }],
    ['{"note":"Wordle 5 1/6"}', { code: 'noResults' }],
    ['{"messages":[{"from":"Ana","text":"Wordle 5 1/6"},{"fr', { code: 'chatCutOff' }],
    ['{"messages":[{"from":"Ana","text":"Wordle 5 1/6"}', { code: 'chatCutOff' }],
    ['{"messages":[\n{"from" "Ana"}]}', { code: 'chatSyntax', line: 2 }],
  ])('%j is refused', async (content, problem) => expect(await problemOf(content)).toEqual(problem))

  test('is refused when its JSON is nested past the limit', async () => {
    expect(await problemOf(`{"messages":[{"from":"Ana","text":${nested(100_000)}}]}`)).toEqual(TOO_DEEP)
  })
})

describe('a zip', () => {
  const zip = (files) =>
    Buffer.from(zipSync(Object.fromEntries(files.map(([name, text]) => [name, strToU8(text)]))))
  function declaring(size, bytes) {
    bytes.writeUInt32LE(size, bytes.indexOf('504b0102', 0, 'hex') + 24)
    return bytes
  }

  test('gives its chat, and not the documents sent in it', async () => {
    const files = [
      ['notes.txt', 'Wordle 1 1/6'],
      ['__MACOSX/_chat.txt', 'Wordle 2 1/6'],
      ['_chat.txt', CHAT],
    ]
    expect(await people(zip(files))).toEqual({ Ana: only(WON) })
  })

  test('gives all the parts of a long chat', async () => {
    const part = (result) => CHAT_FORMS.kakaoIos([{ from: 'Ana', text: shareText(result) }])
    const files = [
      ['Talk-1.txt', part(WON)],
      ['Talk-2.txt', part(resultOf(5, 2))],
    ]
    expect(await people(zip(files))).toEqual({ Ana: only(WON, resultOf(5, 2)) })
  })

  test.each([
    [
      'too large',
      declaring(2 ** 30, zip([['_chat.txt', CHAT]])),
      { code: 'chatTooLarge', limitMb: CHAT_LIMIT_MB },
    ],
    ['larger than it says', declaring(10, zip([['_chat.txt', CHAT]])), { code: 'zipUnreadable' }],
    ['cut off', zip([['_chat.txt', CHAT]]).subarray(0, 60), { code: 'zipUnreadable' }],
    ['Telegram’s HTML', zip([['Export/messages.html', TELEGRAM_HTML]]), { code: 'telegramHtml' }],
    ['without a chat', zip([['photo.jpg', 'x']]), { code: 'zipHasNoChat' }],
  ])('is refused when %s', async (_, bytes, problem) => expect(await problemOf(bytes)).toEqual(problem))
})

describe('totals', () => {
  const guesses = { 1: 0, 2: 1, 3: 3, 4: 4, 5: 1, 6: 0, fail: 1 }
  const stored = { gamesPlayed: 10, gamesWon: 9, currentStreak: 2, maxStreak: 5, guesses, winPercentage: 3 }

  const figures = { played: 10, wins: [0, 1, 3, 4, 1, 0], currentStreak: 2, maxStreak: 5 }
  const fewer = { gamesPlayed: 1, currentStreak: 1, maxStreak: 1, guesses: { 3: 1 } }
  const browser = {
    states: [true, fewer, stored, {}].map((setLegacyStats) => ({ data: { setLegacyStats } })),
  }
  const withArchive = { gamesPlayed: 12, gamesWon: 11, guesses: { ...guesses, 6: 2 } }
  const account = { player: { stats: { wordle: { totalStats: withArchive, legacyStats: stored } } } }
  const json = JSON.stringify
  const totalsIn = (text) => readBytes(Buffer.from(text), { today })

  test.each([
    ['the top', json(stored)],
    ['stats', json({ stats: stored })],
    ['a string under statistics', json({ statistics: json(stored) })],
    ['a browser’s states', json(browser, null, 2)],
    ['an account', json(account)],
    ['numbers as text', json(stored).replace(/:(\d+)/g, ':"$1"')],
    ['a list', json([fewer, stored])],
    ['a string', json(json(browser))],
    ['a string of all of a site’s storage', json(json({ inbox: { messages: [] }, wordle: json(browser) }))],
    ['storage that has messages of its own', json({ messages: [], wordle: json(browser) })],
    ['a console’s quotes', `'${json(browser)}'`],
    ['a code fence', `\`\`\`json\n${json(account)}\n\`\`\``],
    ['rows of keys and values', `a\t{"b":1}\nold\t${json(fewer)}\ngames-state\t${json(browser)}\n`],
  ])('are read from %s', async (_, text) => {
    expect(await totalsIn(text)).toEqual({ kind: 'totals', figures, encoding: 'utf-8' })
  })

  test.each([
    [1000, { asOf: '2024-03-15' }],
    [0, undefined],
    [null, undefined],
    [20_190, undefined],
  ])('whose last win is No. %j stand at %j', async (lastWonDayOffset, coverage) => {
    expect((await totalsIn(json({ ...stored, lastWonDayOffset }))).coverage).toEqual(coverage)
  })

  test.each(['whatsAppIos', 'telegram'])('that somebody sent in %s are not the player’s', async (form) => {
    const chat = CHAT_FORMS[form]([{ from: 'Bo', text: json(stored) }])
    expect(await problemOf(chat)).toEqual({ code: 'noResults' })
  })

  test('are refused when cut off, or nested past the limit, also inside a string', async () => {
    const deep = `{"gamesPlayed":${nested(100_000)}}`
    const problems = await Promise.all([json(stored).slice(0, 40), deep, json({ deep })].map(problemOf))
    expect(problems).toEqual([{ code: 'totalsUnreadable' }, TOO_DEEP, TOO_DEEP])
  })

  test.each([
    [{ gamesWon: 8 }, { code: 'totalsMismatch', figure: 'won', stated: 8, actual: 9 }],
    [{ gamesPlayed: 12 }, { code: 'totalsMismatch', figure: 'lost', stated: 1, actual: 3 }],
    [{ guesses: [0, 1, 3, 4, 1, 0] }, { code: 'totalsField', field: 'guesses' }],
    [{ maxStreak: undefined }, { code: 'totalsField', field: 'maxStreak' }],
    [{ guesses: { ...guesses, 2: -1 } }, { code: 'totalsField', field: 'guesses.2' }],
  ])('with %j are refused', async (change, problem) => {
    expect(await problemOf(JSON.stringify({ ...stored, ...change }))).toEqual(problem)
  })
})

test.each([
  ['2/4/23, 10:35 PM - Ana: hello', true],
  [CHAT_FORMS.telegram([]), true],
  ['{"stats":{"gamesPlayed":3}}', true],
  ['<!DOCTYPE html>\n<html><head><title>Exported Data</title>', true],
  ['phew\nWordle 5 3/6', true],
  [JSON.stringify({ format: 'full-count', totals: [{ source: 'wordle', played: 10 }] }), false],
  ['crane\nwordle\nslate', false],
  ['date,word\n2024-03-15 10:00,crane', false],
  ['{"words":["crane","messages"]}', false],
])('a dropped %j holds results: %s', async (text, expected) => {
  expect(await opensResults(Buffer.from(`\ufeff${text}`, 'utf16le'), today)).toBe(expected)
})
