import { describe, expect, test } from 'vitest'
import { CHAT_FORMS, resultOf, shareText } from '../../testing/chats'
import { readText } from './read'

/* In a frame, NAME stands for the sender and … for the message. */

const read = (text) => readText(text, { today: '2026-06-01' })
const scores = ({ results }) => results.map(({ number, score }) => `${number}:${score}`).join()
const byName = ({ named }) => Object.fromEntries(named.map((sender) => [sender.name, scores(sender)]))
const share = (number, score = 3) => shareText(resultOf(number, score))
const framed = (frame, messages) =>
  messages.map(([name, text]) => frame.replace('NAME', name).replace('…', text)).join('\n')

/** No puzzle comes twice, so only the frame can show that these are two people's. */
const MESSAGES = [
  ['Ada Lovelace', share(1000, 3)],
  ['민지', share(1001, 4)],
  ['Ada Lovelace', share(1002, 5)],
]

describe('a frame with a name', () => {
  test.each([
    '[2/4, 10:35 PM] NAME: …',
    '[04/02, 22:35] NAME: …',
    '[4.2., 22:35] NAME: …',
    '[22:35, 04/02/2023] NAME: …',
    '[2023/02/04 下午10:35:07] NAME: …',
    '[2023. 2. 4. 오후 10:35:07] NAME: …',
    '[04/02/2023 à 22:35:07] NAME : …',
    '[2/4/23, 10:35:07\u202fPM] ~\u202fNAME: …',
    '[4/2/2566 BE, 22:35:07] NAME: …',
    '2/4/23, 10:35 PM - ~ NAME: …',
    '2/4/23, 10:35 PM - \u2068NAME\u2069: …',
    '25/07/2025, 12:15 in the afternoon - NAME: …',
    '25/07/2025, 9:15 de la mañana - NAME: …',
    '25/07/2025 8:15 da manhã - NAME: …',
    '25.7.2025 klo 12.15 - NAME: …',
    '2025-07-25 12 h 15 - NAME: …',
    '25/07/25 12.15 - NAME: …',
    '2025/07/25 晚上8:15 - NAME: …',
    '25/7/25, दोपहर 12:15 - NAME: …',
    '٢٥\u200f/٧\u200f/٢٠٢٥، ١٢:١٥ م - NAME: …',
    '25.07.2025 г., 12:15 ч. - NAME: …',
    'Jul 25, 2025, 12:15 PM - NAME: …',
    '13.06.18 21.25.15: NAME: …',
    '13/06/2018, 9:25:15 pm: NAME: …',
    '02-12-24 22:55:45 NAME: …',
    '2024-12-02T22:55:45Z NAME: …',
    '2025년 10월 10일 오전 10:09, NAME : …',
    '[NAME] [15:05] …',
    '[NAME] [3:05 오후] …',
    'NAME, [15.03.2024 10:35]\n…\n',
    'NAME, [3/15/24 10:35 AM]\n…\n',
    'NAME, [15 Mar 2024 at 10:35:07]:\n…\n',
    'NAME, [15.03.2024 10:35]\n[In reply to Cy]\n…\n',
    '> NAME:\n…\n',
    'NAME — 3/15/2024 10:35 AM\n…',
    'NAME — Today at 10:35 AM\n…',
    'NAME — gestern um 10:35 Uhr\n…',
    'NAME — 2024. 3. 15. 오전 10:35\n…',
    'NAME — 10:35\nmine today:\n…',
    'NAME — 03/15/2024\n…',
    'NAME  [10:35 AM]\n…',
    'NAME (10:35:07 AM): …',
    '[10:35 AM] NAME\n…',
    '[Yesterday 10:35] NAME\n…',
    '[2024-03-15 10:35] NAME: …',
    '(10:35:07 AM) NAME: …',
    '10:35\tNAME\t"…"',
    '오전 10:35\tNAME\t"…"',
    '[10:35] <NAME> …',
    '10:35 <@NAME> …',
    'NAME: …',
    'NAME： …',
    'NAME:\n…',
  ])('%j tells the senders apart, and one alone is still not the player', (frame) => {
    const reading = read(framed(frame, MESSAGES))
    expect(byName(reading)).toEqual({ 'Ada Lovelace': '1000:3,1002:5', 민지: '1001:4' })
    expect(reading.unnamed.results).toEqual([])
    expect(read(framed(frame, MESSAGES.slice(0, 1))).doubt).toBeDefined()
  })

  test('~ Ada is Ada', () => {
    const chat = framed('[2/4, 10:35 PM] NAME: …', [
      ['~ Ada', share(1)],
      ['Ada', share(2)],
      ['~Ada', share(3)],
    ])
    expect(byName(read(chat))).toEqual({ Ada: '1:3,2:3,3:3' })
  })

  test('a name in wide letters is the same name', () => {
    const chat = CHAT_FORMS.kakaoMac(['Ada', 'Ａｄａ'].map((from, at) => ({ from, text: share(at) })))
    expect(byName(read(chat))).toEqual({ Ada: '0:3,1:3' })
  })

  test('two Telegram accounts of one name are two senders, and neither has the name alone', () => {
    const messages = ['user1', 'user2', 'user1'].map((id, at) => ({
      from: 'Ada',
      from_id: id,
      text: share(at),
    }))
    expect(byName(read(JSON.stringify({ messages })))).toEqual({ 'Ada (1)': '0:3,2:3', 'Ada (2)': '1:3' })
  })
})

describe('a frame that nobody listed', () => {
  test.each([
    'NAME\n…',
    'NAME\n\n…\n',
    'NAME\ngood morning!\n…',
    'NAME\n10:35 AM\n…',
    'NAME\n  10:35 AM\n…',
    'NAME 10:35 AM\n…',
    'NAME, Mar 15, 10:35 AM\n…',
    'NAME\n — \nToday at 10:35\n…',
    'NAME • 2h\n…',
    'NAME · 3 hr. ago\n…',
    'NAME @someone · Mar 15\n…',
    'NAME replied to you\n…',
    'NAME sent\n…\nEnter',
    'NAME\n…\nLike Reply 2d',
    'NAME님의 메시지\n…',
    'Friday the Ides of March, half past ten | NAME | …',
    '1710498900\tNAME\t…',
    '2024-03-15,NAME,"…"',
    '"…",NAME',
    '<NAME> …',
    '[NAME] …',
    '(NAME) …',
    '**NAME** …',
    '## NAME\n…',
    '@NAME …',
    'NAME - …',
    'NAME> …',
    'NAME got …',
    'Look what NAME got!\n…',
    'From: NAME\nSubject: today\n\n…',
    'On Fri, NAME wrote\n> …',
    '10:35:07 From NAME to Everyone\n\t…',
    '…\n— NAME',
    '…\n- NAME',
    '… 10:35 AM',
    '…\n10:35',
    '…\n15.03.2024',
    '+44 7700 900123\n…',
    '🦊\n…',
    'ada_l\n…',
    'ada replied to you\n…',
    'My Love\n…',
    'Lucky\n…',
    'Yesterday\n…',
    '… NAME',
    '… Alice',
  ])('%j gives nobody a result unasked, and offers each to pick', (frame) => {
    const reading = read(framed(frame, MESSAGES))
    expect([reading.doubt?.reason, reading.named]).toEqual(['sign', []])
    expect(reading.pickable.map(({ result }) => result.number)).toEqual([1000, 1001, 1002])
  })

  test('shows the text before each result, and names the first line that raised a doubt', () => {
    const reading = read(`${share(1)}\nBo\nyesterday\n${share(2)}`)
    expect(reading.doubt).toEqual({ reason: 'sign', line: 6, text: 'Bo' })
    expect(reading.pickable.map(({ lead }) => lead)).toEqual(['', 'Bo yesterday'])
  })

  test.each(['Wordle 1,000 3/6 Ada', 'Wordle 1,000 3/6 (Ada)', 'Wordle 1,000 3/6 Bo Wordle 1,001 3/6'])(
    '%j has a name beside it',
    (text) => expect(read(text).doubt.reason).toBe('sign'),
  )
})

describe('inside a known sender’s message', () => {
  test.each([
    `look\n[Bo] [오후 3:05] ${share(2)}`,
    `[2/4, 10:35 PM] Bo: ${share(2)}`,
    `hi\nFreitag, 10.35 Uhr ~ Bo ~ ${share(2)}`,
    `hi\nBo — Today at 10:35\n${share(2)}`,
    `hi\nBo — Yesterday\n${share(2)}`,
    `ours\nBo: ${share(2)}`,
    `wow\n> Wordle 2 3/6`,
    `hi\n[Forwarded from Bo]\n${share(2)}`,
  ])('%j is not taken for theirs', (text) => {
    for (const form of ['whatsAppAndroid', 'kakaoMac', 'telegram']) {
      const reading = read(
        CHAT_FORMS[form]([share(1), text, share(3)].map((text) => ({ from: 'Ada', text }))),
      )
      expect([byName(reading), scores(reading.unnamed)]).toEqual([{ Ada: '1:3,3:3' }, '2:3'])
    }
  })

  test.each([
    `at 10:30, Bo! ${share(1)}`,
    `hello\nBo, beat this\n${share(1)}`,
    `hello\nmy result: ${share(1)}`,
    `${share(1)}\nBo: your turn, by 10:30`,
  ])('%j is theirs', (text) => {
    expect(byName(read(CHAT_FORMS.whatsAppIos([{ from: 'Ada', text }])))).toEqual({ Ada: '1:3' })
  })

  test.each([
    ['Bo', '1:3', '2:3'],
    ['민지', '1:3', '2:3'],
    ['and the one from before', '1:3,2:3', ''],
  ])('a second result under %j leaves them %s', (between, theirs, unnamed) => {
    const reading = read(`Ada — Today at 10:35\n${share(1)}\n${between}\n${share(2)}`)
    expect([byName(reading), scores(reading.unnamed)]).toEqual([{ Ada: theirs }, unnamed])
  })

  test('a result above the first frame is nobody’s', () => {
    const reading = read(`${share(1)}\n[2/4, 10:35 PM] Bo: nice`)
    expect([reading.named, reading.doubt.line]).toEqual([[], 6])
  })
})

describe('bare share texts', () => {
  test.each([
    '…',
    '…\n',
    '"…"',
    '1. …',
    '…\n----------',
    '```\n…\n```',
    '… 🎉',
    '… CRANE',
    '… ||crane|| 12 left',
    '…\nhttps://www.nytimes.com/games/wordle/index.html',
    '…\n#Wordle #wordle1000',
    '…\n\nWordleBot\nSkill 93/99\nLuck 41/99',
    '…\n\nConnections\nPuzzle #280\n🟪🟪🟪🟪',
    'phew! …',
    'so close\n…',
    'That was a hard one.\n…',
    'Today: …',
    '# My Wordle results\n…',
    '오늘 꼬들 어렵다\n…',
  ])('as %j are the player’s own', (frame) => {
    const reading = read(framed(frame, MESSAGES))
    expect([reading.doubt, scores(reading.unnamed)]).toEqual([undefined, '1000:3,1001:4,1002:5'])
  })

  test.each([
    ['scores', share(7, 4)],
    ['squares', shareText(resultOf(7, 3, { rows: ['-----', 'YY---', 'GGGGG'] }))],
    ['modes', shareText(resultOf(7, 3, { hard: true }))],
  ])('with two %s for one puzzle may be two people’s', (_, other) => {
    expect(read(`${share(7)}\n${other}`).doubt).toEqual({
      reason: 'twoResults',
      source: 'wordle',
      number: 7,
      line: 6,
    })
  })

  test('may hold one result twice', () => {
    expect(read(`${share(7)}\n${share(7)}\nWordle 7 3/6`).doubt).toBeUndefined()
  })
})
