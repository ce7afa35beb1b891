import type { SharedResult } from '../domain/other-results/share-text'
import { SOURCE_FACTS } from '../domain/other-results/sources'

/* Writes results and chats as the other games and the chat apps do. */

export interface Message {
  from: string
  text: string
}

export const PALETTES = [
  ['🟩', '🟨', '⬜'],
  ['🟩', '🟨', '⬛\ufe0f'],
  ['🟧', '🟦', '⬜\ufe0f'],
  [':large_green_square:', ':large_yellow_square:', ':white_large_square:'],
  [':orange_square:', ':blue_square:', ':black_large_square:'],
]

export interface ShareStyle {
  palette?: string[]
  thousands?: string
  beforeNumber?: string
  afterNumber?: string
  tail?: string
  gap?: string
}

export function shareText(
  { source, number, score, hard, rows }: SharedResult,
  style: ShareStyle = {},
): string {
  const { palette = PALETTES[0], thousands = ',', beforeNumber = '', afterNumber = '', tail = '' } = style
  const written = beforeNumber + String(number).replace(/\B(?=\d{3}$)/, thousands) + afterNumber
  const header = `${SOURCE_FACTS[source].title} ${written} ${score ?? 'X'}/6${hard ? '*' : ''}${tail}`
  const grid = rows.map((row) => row.replace(/./g, (mark) => palette['GY-'.indexOf(mark)]))
  return header + (style.gap ?? '\n\n') + grid.join('\n')
}

/** A result whose rows agree with its score. */
export function resultOf(
  number: number,
  score: number | null,
  more: Partial<SharedResult> = {},
): SharedResult {
  const { width } = SOURCE_FACTS[more.source ?? 'wordle']
  const rowOf = (turn: number): string =>
    (turn === score ? 'GGGGGG' : '-Y-G--Y--GY-'.slice(turn)).slice(0, width)
  const rows = Array.from({ length: score ?? 6 }, (_, index) => rowOf(index + 1))
  return { source: 'wordle', number, score, hard: false, rows, ...more }
}

function textChat(opening: string, prefix: (from: string) => string): (messages: Message[]) => string {
  return (messages) => opening + messages.map(({ from, text }) => `${prefix(from)}${text}\n`).join('')
}

const quoted = (cell: string): string => `"${cell.replaceAll('"', '""')}"`

function telegramText(text: string, index: number): unknown {
  const characters = [...text]
  const [start, rest] = [characters.slice(0, 4).join(''), characters.slice(4).join('')]
  return index % 2 === 0 ? text : [{ type: 'bold', text: start }, rest]
}

export const CHAT_FORMS: Record<string, (messages: Message[]) => string> = {
  whatsAppAndroid: textChat(
    '2/4/23, 10:30\u202fPM - Messages and calls are end-to-end encrypted.\n',
    (from) => `2/4/23, 10:35\u202fPM - ${from}: `,
  ),
  whatsAppGerman: textChat('', (from) => `04.02.23, 22:35 - ${from}: `),
  whatsAppSpanish: textChat('', (from) => `4/2/2023 10:35 p.\u00a0m. - ${from}: `),
  whatsAppKorean: textChat('', (from) => `2023. 2. 4. 오후 10:35 - ${from}: `),
  whatsAppIos: textChat('', (from) => `\u200e[24/10/24, 9:18:35\u202fAM] ${from}: `),
  whatsAppCopied: textChat('', (from) => `[10:35 PM, 2/4/2023] ${from}: `),
  kakaoWindows: textChat(
    '친구 님과 카카오톡 대화\n저장한 날짜 : 2026-02-02 10:00:00\n\n--------------- 2026년 2월 1일 일요일 ---------------\n',
    (from) => `[${from}] [오후 3:05] `,
  ),
  kakaoWindowsEnglish: textChat('', (from) => `[${from}] [3:05 PM] `),
  kakaoAndroid: textChat(
    '친구 님과 카카오톡 대화\n저장한 날짜 : 2025년 10월 11일 오전 9:00\n\n2025년 10월 10일 오전 10:09\n',
    (from) => `2025년 10월 10일 오전 10:09, ${from} : `,
  ),
  kakaoEnglish: textChat('', (from) => `October 12, 2025 at 6:49 AM, ${from} : `),
  kakaoIos: textChat('2025년 10월 23일 목요일\n', (from) => `2025. 10. 23. 오전 11:44, ${from} : `),
  kakaoIos24: textChat('', (from) => `2025. 10. 23. 23:44, ${from} : `),
  kakaoMac: (messages) =>
    `Date,User,Message\n${messages.map(({ from, text }) => `2025-10-23 11:44:02,${quoted(from)},${quoted(text)}\n`).join('')}`,
  telegram(messages) {
    const written = messages.map(({ from, text }, id) => ({
      id,
      type: 'message',
      from,
      text: telegramText(text, id),
    }))
    return JSON.stringify({ name: 'Friends', type: 'private_group', messages: written }, null, 1)
  },
}

/** A result of the classic baseball daily, as "Copy result" writes it. */
export function baseballText(day: string, guesses: number): string {
  const rows = [...Array<string>(guesses - 1).fill('🟨⬜⬜'), '🟩🟩🟩']
  return `Full Count Baseball (Classic)\n${day} · ${guesses} guesses · coach 5\n\n${rows.join('\n')}`
}

/** In March 2024, Bo is first with 4.0, Ada second with 4.5, and Cy has no rank. */
export const FAMILY: Message[] = Object.entries({ Ada: [3, 4, null, 4], Bo: [4, 4], Cy: [2] }).flatMap(
  ([from, scores]) =>
    scores.map((score, day) => ({ from, text: `so close!\n${shareText(resultOf(1000 + day, score))}` })),
)
