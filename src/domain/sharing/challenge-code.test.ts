import { createHash } from 'node:crypto'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { ENGLISH, KOREAN, refusalOf, valueOf } from '../../testing/plays'
import { numbersOf } from '../games/baseball/numbers'
import { STRICTNESSES } from '../clues/strictness'
import { ALL_RULES, CLASSIC } from '../games/baseball/rules'
import { codeFor, readCode, type Challenge } from './challenge-code'
import { seal } from './envelope'

const codeOf = (challenge: Challenge) => valueOf(codeFor(challenge))
const CRANE = { rules: ENGLISH, secret: 'crane' }
const CODE = codeOf(CRANE)

describe('a code that was once sent opens the same puzzle for ever', () => {
  function expectFrozen(challenge: Challenge, code: string) {
    expect([codeOf(challenge), valueOf(readCode(code))]).toEqual([code, challenge])
  }

  test.each([
    [3, false, null, '713', 'FC1-MFNM-P77A-6AHA-C'],
    [3, false, 9, '713', 'FC1-3DBJ-RY98-7JF9-A'],
    [3, true, null, '012', 'FC1-FENA-B10Q-RG4W-Y'],
    [3, true, 9, '012', 'FC1-RCBC-5RC7-CYQW-E'],
    [4, false, null, '7135', 'FC1-CP9K-MTN2-VKSQ-R2G'],
    [4, false, 9, '7135', 'FC1-B3SH-7PJ5-ZDZW-6GR'],
    [4, true, null, '0123', 'FC1-EBYC-BHYM-A9HW-KQR'],
    [4, true, 9, '0123', 'FC1-9YEE-RXXT-TV33-Q78'],
    [5, false, null, '71356', 'FC1-RXWA-24ZP-WFW2-X1P3'],
    [5, false, 9, '71356', 'FC1-1GJ7-5DKN-F1XN-MD1P'],
    [5, true, null, '01234', 'FC1-G437-1589-86SP-S4FV'],
    [5, true, 9, '01234', 'FC1-99DA-6C7E-ER8P-T66V'],
  ] as const)('%i digits, zero %s, innings %s', (digits, zero, innings, secret, code) => {
    expectFrozen({ rules: { game: 'baseball', digits, zero, innings }, secret }, code)
  })

  test.each([
    [{ repeats: true }, '112', 'FC1-CGJP-EV7F-0Y9M-C'],
    [{ highest: 6 }, '612', 'FC1-QR8V-28BS-TXM6-Y'],
    [{ digits: 4, repeats: true, highest: 6 }, '1123', 'FC1-YKKE-F47W-JFES-2VG'],
  ] as const)('baseball with %j', (options, secret, code) => {
    expectFrozen({ rules: { ...CLASSIC, ...options }, secret }, code)
  })

  test('each of baseball’s 48 sets of rules', () => {
    const codes = ALL_RULES.map((rules) => [rules, codeOf({ rules, secret: '61235'.slice(0, rules.digits) })])
    expect(createHash('sha256').update(JSON.stringify(codes)).digest('hex')).toBe(
      'ca0c19fa122dfa81c97312ba0331dd2ee4fe3cdc2199cba0dbcc6884a2c9107f',
    )
  })

  test.each([
    ['en', 'normal', 'crane', 'FC1-VK70-7MHY-VKJD-DJSD'],
    ['en', 'hard', 'crane', 'FC1-2Y9D-0XSP-ETTG-0J7F'],
    ['en', 'strict', 'crane', 'FC1-J43A-5PB7-XZSH-5V01'],
    ['ko', 'normal', '한글', 'FC1-FTXT-7P15-DDRX-Q00G-YR'],
    ['ko', 'hard', '한글', 'FC1-XWPM-ZZVF-26MB-ARXS-K0'],
    ['ko', 'strict', '한글', 'FC1-95D4-8JY4-64DN-DTW3-4G'],
    ['Ab-3_xYz', 'normal', 'señal', 'FC1-247R-3V47-E91A-Y1NG-QFCS-2NWQ-YGS3-TF71'],
    ['Ab-3_xYz', 'hard', 'señal', 'FC1-QXKH-0ZDM-H7NT-BVPX-RPJD-X98V-Q85Z-S2E2'],
    ['Ab-3_xYz', 'strict', 'señal', 'FC1-8AFE-G22K-ED5D-GY51-JS8D-4VS4-P7XR-07KP'],
  ] as const)('list %s, %s', (list, strictness, secret, code) => {
    expectFrozen({ rules: { game: 'word', list, strictness }, secret }, code)
  })

  test.each([
    ['normal', 'limón', false, '', 'FC1-3W04-QWTZ-HHZ4-8NFG-GDPW-EJYG-Q0SE-N1K9-E0BZ-4A8'],
    ['strict', 'limon', true, 'ç', 'FC1-6VMJ-984Q-RKNM-KJBQ-92A2-HYEJ-SF0B-YP98-B32F-4A9F-VW'],
  ] as const)(
    'a list that knows its language, %s, %s',
    (strictness, secret, ignoreAccents, moreKeys, code) => {
      const writing = { language: 'es', ignoreAccents, spelling: 'limón', moreKeys }
      expectFrozen({ rules: { game: 'word', list: 'Ab-3_xYz', strictness }, secret, writing }, code)
    },
  )
})

const challenges = fc.oneof(
  fc.record({ rules: fc.constant(CLASSIC), secret: fc.constantFrom(...numbersOf(CLASSIC)) }),
  fc.constant({ rules: KOREAN, secret: '계단' }),
  fc.record({
    rules: fc.record({
      game: fc.constant('word' as const),
      list: fc.string({ minLength: 4, maxLength: 64 }),
      strictness: fc.constantFrom(...STRICTNESSES),
    }),
    secret: fc.string({ unit: fc.constantFrom(...'abzñяさ𐐨'), minLength: 4, maxLength: 8 }),
  }),
)

test('any puzzle comes back from its code, amid any chat', () => {
  const chat = fc.string({ unit: 'grapheme' })
  fc.assert(
    fc.property(challenges, chat, chat, (challenge, before, after) => {
      expect(valueOf(readCode(`${before}${codeOf(challenge)} ${after}`))).toEqual(challenge)
    }),
  )
})

test.each([
  CODE.toLowerCase(),
  CODE.replaceAll('-', ''),
  CODE.replaceAll('-', ' –\n\u200b'),
  [...CODE].join(' '),
  CODE.replaceAll('0', 'O').replaceAll('1', 'l'),
  CODE.replace(/\w/g, (character) => String.fromCharCode(character.charCodeAt(0) + 0xfee0)),
  `[오후 3:12] 이거 풀어 봐 "${CODE}"ㅋㅋ`,
  `FC Liverpool lost again, so try ${CODE} and tell me`,
])('%j opens the puzzle', (text) => {
  expect(valueOf(readCode(text))).toEqual(CRANE)
})

test('every wrong, missing or swapped character is refused', () => {
  const plain = CODE.replaceAll('-', '')
  const slips = [...plain].flatMap((character, at) => {
    const [before, after] = [plain.slice(0, at), plain.slice(at + 1)]
    const wrong = [...'0123456789ABCDEFGHJKMNPQRSTUVWXYZ', ''].map((other) => before + other + after)
    return [...wrong, before, before + after.slice(0, 1) + character + after.slice(1)]
  })
  const verdicts = slips.filter((slip) => slip !== plain).map((slip) => refusalOf(readCode(slip))?.code)
  expect(new Set(verdicts)).toEqual(new Set(['noCode', 'codeMistyped']))
})

test('no mistyping opens another puzzle', () => {
  const edits = fc.array(fc.tuple(fc.nat(40), fc.nat(2), fc.stringMatching(/^[0-9A-Z]{0,2}$/)), {
    minLength: 1,
    maxLength: 3,
  })
  fc.assert(
    fc.property(challenges, edits, (challenge, slips) => {
      const typed = slips.reduce(
        (code, [at, cut, put]) => code.slice(0, at) + put + code.slice(at + cut),
        codeOf(challenge),
      )
      const read = readCode(typed)
      if (read.ok) expect(read.value).toEqual(challenge)
    }),
    { numRuns: 1000 },
  )
})

test.each([
  ['good morning', 'noCode'],
  ['try FC1-7K2M-Q', 'codeMistyped'],
  [seal({ version: 2, payload: [0, 55, 49, 51] }), 'codeNewer'],
  [seal({ version: 1, payload: [200, 55, 49, 51] }), 'codeNewer'],
  [seal({ version: 1, payload: [0, 49, 49, 50] }), 'codeMistyped'],
])('%s is refused as %s', (text, code) => {
  expect(refusalOf(readCode(text))).toEqual({ code })
})

test.each([
  ['an option that the code has no room for', { ...CLASSIC, letters: true }, '713'],
  ['a value that has no row', { ...CLASSIC, digits: 6 }, '123456'],
  ['a list whose id is too long', { ...ENGLISH, list: 'x'.repeat(200) }, 'crane'],
  ['a secret that breaks the rules', CLASSIC, '112'],
])('there is no code for %s', (_, rules, secret) => {
  expect(refusalOf(codeFor({ rules, secret } as Challenge))).toEqual({ code: 'noCodeForRules' })
})
