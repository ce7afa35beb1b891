import type { MessageLine } from '../../domain/results/share-text'
import { LONGEST_NAME, textLines, type OnProgress } from './text-lines'

/*
 * A stamp is recognised but never read, since a result's day follows from its number. Every repetition in these
 * patterns is bounded, so a line takes a bounded time however long it is.
 */

const N = String.raw`\p{Nd}`
const DIGITS_DATE = String.raw`${N}{1,4}[./-] ?${N}{1,2}[./-] ?${N}{1,4}\.?`
const WORDS_DATE = String.raw`\d{4}[년年] ?\d\d?[월月] ?\d\d?[일日]|\p{L}{3,9}\.? \d\d?, \d{4}|\d\d? \p{L}{3,9}\.? \d{4}`
const DATE = `(?:${DIGITS_DATE}|${WORDS_DATE})`
/** With the words that may stand around it: "오후", "PM", "p. m.", "klo", "à", "da tarde". */
const TIME = String.raw`(?:[\p{L}.]{1,12} ?){0,2}${N}{1,2}[:.h]${N}{2}(?:[:.]${N}{2})?(?: ?[\p{L}\p{M}.]{1,12})?(?: [\p{L}.]{1,12})?`
const STAMP = `(?:${DATE},? ${TIME}|${TIME}, ${DATE})`
const NAME = `(.{1,${LONGEST_NAME}}?)`

/** How a message begins. One without a name is the app's own notice. */
const PREFIXES = [
  `${STAMP} [-–] (?:${NAME}:(?: |$))?`, // WhatsApp on Android
  String.raw`\[${STAMP}\] (?:${NAME}:(?: |$))?`, // WhatsApp on iOS
  String.raw`\[${NAME}\] \[${TIME}\](?: |$)`, // KakaoTalk on Windows
  `${STAMP}, (?:${NAME} :(?: |$))?`, // KakaoTalk on a phone
].map((prefix) => new RegExp(`^ ?${prefix}`, 'u'))

/** KakaoTalk on a Mac writes CSV. A spreadsheet that saves it again may change the separator. */
const CSV_HEADER = /^ ?"?Date"? ?([,;\t]) ?"?User"? ?\1 ?"?Message"?[ ,;\t]{0,20}$/i

/** Takes the prefix off a line that has one, and notes its sender. */
type Layout = (line: MessageLine) => MessageLine

function prefixed(prefix: RegExp): Layout {
  return (line) => {
    const found = prefix.exec(line.text)
    return found
      ? { text: line.text.slice(found[0].length), line: line.line, sender: found[1] ?? null }
      : line
  }
}

/** Where a quoted cell ends, or -1. Two quotes in a row stand for one. */
function closingQuote(text: string): number {
  let at = text.indexOf('"')
  while (at >= 0 && text[at + 1] === '"') at = text.indexOf('"', at + 2)
  return at
}

function csv(separator: string): Layout {
  const cell = `(?:"((?:[^"]|""){0,${LONGEST_NAME}})"|([^"${separator}]{0,${LONGEST_NAME}}))`
  const row = new RegExp(
    `^ ?"?(?:${DATE}[ T]${TIME}|${DATE})[^"${separator}]{0,12}"? ?${separator} ?${cell} ?${separator} ?("?)`,
    'u',
  )
  let isQuoted = false
  return ({ text, line }) => {
    const found = isQuoted ? null : row.exec(text)
    const message = found ? text.slice(found[0].length) : text
    if (found) isQuoted = found[3] === '"'
    const end = isQuoted ? closingQuote(message) : -1
    if (end >= 0) isQuoted = false
    const sender = found ? (found[1]?.replaceAll('""', '"') ?? found[2]) || null : undefined
    return { text: end < 0 ? message : message.slice(0, end), line, sender }
  }
}

function layoutOf(text: string): Layout | undefined {
  const separator = CSV_HEADER.exec(text)?.[1]
  if (separator) return csv(separator)
  const prefix = PREFIXES.find((candidate) => candidate.test(text))
  return prefix && prefixed(prefix)
}

/** Whether the opening of a file has a line that begins a chat's message. */
export function isTextChat(opening: string): boolean {
  return [...textLines(opening)].some(({ text }) => layoutOf(text))
}

/**
 * The lines of a chat, or of bare share texts. The first message settles whose export it is, so another app's prefix
 * inside a message is only text.
 */
export function* textChatLines(text: string, onProgress?: OnProgress): Generator<MessageLine> {
  let layout: Layout | undefined
  for (const line of textLines(text, onProgress)) {
    if (line.text === '') continue
    layout ??= layoutOf(line.text)
    yield layout ? layout(line) : line
  }
}
