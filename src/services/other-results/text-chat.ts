import type { MessageLine } from '../../domain/other-results/share-text'
import { columnsOf, csvLines } from './kakao-csv'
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

function prefixOf(text: string): RegExp | undefined {
  return PREFIXES.find((prefix) => prefix.test(text))
}

function withoutPrefix(prefix: RegExp, { text, line }: MessageLine): MessageLine {
  const found = prefix.exec(text)
  return found ? { text: text.slice(found[0].length), line, sender: found[1] ?? null } : { text, line }
}

/** Whether the opening of a file has a line that only a chat has. */
export function isTextChat(opening: string): boolean {
  return [...textLines(opening)].some(({ text }) => prefixOf(text) ?? columnsOf(text))
}

/**
 * The lines of a chat, or of bare share texts. The first message settles whose export it is, so another app's prefix
 * inside a message is only text.
 */
export function* textChatLines(text: string, onProgress?: OnProgress): Generator<MessageLine> {
  const lines = textLines(text, onProgress)
  let prefix: RegExp | undefined
  for (const line of lines) {
    prefix ??= prefixOf(line.text)
    const columns = prefix ? undefined : columnsOf(line.text)
    if (columns) return yield* csvLines(lines, columns)
    yield prefix ? withoutPrefix(prefix, line) : line
  }
}
