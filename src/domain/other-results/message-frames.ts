/*
 * What chat apps write around a message, and what else may hint at a sender. Nobody's results are safe because of
 * the frames: they only supply names. A text that no frame fits is the player's own only if `isHarmless` says so of
 * everything in it that is no share text.
 *
 * A stamp is recognised but never read, since a result's day follows from its number. Every repetition is bounded,
 * so a line takes a bounded time however long it is.
 */

import { LONGEST_SENDER } from './names'

const N = String.raw`\p{Nd}`
const DIGITS_DATE = String.raw`${N}{1,4}[./-] ?${N}{1,2}[./-] ?${N}{1,4}\.?`
const WORDS_DATE = String.raw`\d{4}[년年] ?\d\d?[월月] ?\d\d?[일日]|\p{L}{3,9}\.? \d\d?, \d{4}|\d\d?\.? \p{L}{3,9}\.? \d{4}`
const DATE = `(?:${DIGITS_DATE}|${WORDS_DATE})`
const CLOCK = `(?<!${N})${N}{1,2}(?:[:.h]| h )${N}{2}(?:[:.]${N}{2})?(?!${N})`
const HALF_DAY = String.raw`(?:[AaPp]\.? ?[Mm]\.?(?!\p{L})|오전|오후|午前|午後|上午|下午)`
/** Where only a space parts it from a name, a time can't take in any word that stands beside it. */
const TIME = `(?:${HALF_DAY} ?)?${CLOCK}(?: ?${HALF_DAY}|Z)?`
/** With whatever words a language puts around the clock: "klo", "à", "in the afternoon". */
const STAMP = `(?:${DATE}[^:]{1,24}?${CLOCK}[^:,-]{0,24}?|${TIME},? ${DATE})`
const IN_BRACKETS = String.raw`[[(][^[\]()]{0,40}?${CLOCK}[^[\]()]{0,30}[\])]`
const NAME = `(.{1,${LONGEST_SENDER}}?)`
const SHORT_NAME = String.raw`([^\s:,|[\]<>–-][^:]{0,79}?)`
const END = '(?: |$)'

/** How remarks begin, and names don't. One that is missing here costs a question, never a wrong result. */
const EVERYDAY_WORDS = `i my mine today yesterday this that it what here so not no oh ok okay got just finally another
  almost nearly barely close lucky tough hard easy tricky nice good great phew whew wow ugh oof oops yay yes lol haha
  hello hi morning thanks look see was wordle results? scores? streak
  오늘[은도의]? 어제[는도의]? 이번[엔에]?[는도]? 겨우 드디어 간신히 아깝다 아쉽다 어렵다 쉽다 성공 실패 휴 와 아 헐 결과 꼬들`
const EVERYDAY = String.raw`[^\p{L}\p{N}]{0,8}(?:${EVERYDAY_WORDS.split(/\s+/).join('|')})(?![\p{L}\p{N}_])`

function frames(...patterns: string[]): RegExp[] {
  return patterns.map((pattern) => new RegExp(`^ ?${pattern}`, 'iu'))
}

/** The surest kinds first. The group is the sender, and a message without one is the app's own notice. */
const FRAMES = [
  frames(
    `${STAMP} [-–] (?:${NAME}:${END})?`, // WhatsApp on Android
    String.raw`\[${NAME}\] ${IN_BRACKETS}${END}`, // KakaoTalk on Windows
    `${IN_BRACKETS}:? (?:${NAME}:${END})?`, // WhatsApp on iOS or copied, and many logs
    `${STAMP}, (?:${NAME} :${END})?`, // KakaoTalk on a phone
    `${DATE}(?:,? |T)${TIME}:? ${SHORT_NAME}:${END}`, // WhatsApp of old
    String.raw`${TIME}\t([^\t]{1,80})\t`, // LINE
    String.raw`(?:${IN_BRACKETS}|${TIME}) <[ @+]?([^<>]{1,80})>${END}`, // IRC
  ),
  frames(
    `${SHORT_NAME}, ${IN_BRACKETS}:?${END}`, // Telegram, copied
    `(.{1,80}) — (?:[^—]{0,30}?${CLOCK}[^—]{0,12}|${DATE} ?)$`, // Discord, copied
    `${SHORT_NAME} ${IN_BRACKETS}(?::${END}| ?$)`, // Slack and Skype, copied
    `${IN_BRACKETS} ${SHORT_NAME} ?$`, // Teams, copied
  ),
  // A name and a colon, with nothing between them and the share text.
  frames(
    String.raw`(?:> )?(?!${EVERYDAY}|.{0,40}${CLOCK})([^:>]{1,40}):(?: ?$| (?=wordle|꼬들|full count|풀카운트))`,
  ),
]

const ANY_TIME = new RegExp(`${CLOCK}|${DATE}`, 'u')
const PASTED_FRAME = new RegExp(String.raw`${CLOCK}.{0,100}[:\]>] ?$`, 'u')
const LABEL = new RegExp(String.raw`^(?!${EVERYDAY})(?:[^:]{1,80}:(?: ?$| (?!\d))|.{1,40} — )`, 'iu')
/** A quotation, a signature, a handle, or a note in brackets such as "[Forwarded from Bo]". */
const ATTRIBUTION = /^(?:[>—–~@]|- ?\p{Lu}|\[(?!In reply to).*\]$|Forwarded\b)/u
const LINK = /https?:\/\/\S*|(?<!\S)\S{1,40}\.(?:com|kr|ms)\b\S*/giu
/** What the games add to a share text, and the headings of their sister games'. */
const GAMES_OWN = /#[\p{L}\d,]+|\b(?:WordleBot|(?:Skill|Luck):? \d+\/99|Connections|Strands|Puzzle)\b/giu
const REMARK = new RegExp(`^${EVERYDAY}`, 'iu')
const LATER_CAPITAL = /\p{L}[^\p{L}]+(?!I\b|Wordle)\p{Lu}/u
const EXCLAMATION = /^\p{Ll}[^\p{Lu}]*[!?]$/u
const NAME_ALONE = /^(?:\p{Lu}[\p{L}.'’-]{0,30} ?){1,3}$|^[가-힣]{2,4}$/u
const LONE_WORD = /^\p{Lu}\p{L}*$/u
/** The word that was guessed, perhaps hidden as a spoiler, or the number of words left. */
const ROW_NOTE = /^[|( ]*(?:(?:[A-Z]{5}|[a-z]{5})\b)?[|) ]*(?:\(?[\d,]{1,6}(?: left| words?)?\)?)?$/
/** Punctuation, squares, or a list's numbering. */
const NO_WORDS = /^(?:\d{1,4}[.)])?(?:[^\p{L}\p{N}\p{So}]|[🟥-🟫⬛⬜─-╿])*$/u

/** The frame in which most of these lines begin a message, of the surest kind that has any. */
export function frameOf(lines: readonly string[]): RegExp | undefined {
  for (const kind of FRAMES) {
    const counts = kind.map((frame) => lines.filter((line) => frame.exec(line)?.[1]).length)
    if (counts.some(Boolean)) return kind[counts.indexOf(Math.max(...counts))]
  }
}

/** Whether these lines have a frame with a time in it, which nothing but a chat has. */
export function hasStampedFrame(lines: readonly string[]): boolean {
  return FRAMES[0].some((frame) => lines.some((line) => frame.exec(line)?.[1]))
}

export function hasTime(text: string): boolean {
  return /\p{Nd}/u.test(text) && ANY_TIME.test(text.replace(LINK, ''))
}

/** Whether a message opens with the frame of another, which was pasted into it. */
export function isPastedFrame(text: string): boolean {
  return PASTED_FRAME.test(text)
}

/** Whether what follows this text may be somebody else's, even inside a message whose sender is known. */
export function mayChangeSender(text: string): boolean {
  return hasTime(text) || LABEL.test(text) || ATTRIBUTION.test(text)
}

/** Whether a line looks like a name and nothing else. */
export function isNameAlone(text: string): boolean {
  return NAME_ALONE.test(text) && !isHarmless(text)
}

/** Whether a text beside a share text can't be anybody's name. In doubt it can. */
export function isHarmless(text: string): boolean {
  const rest = text.replace(LINK, '').replace(GAMES_OWN, '').trim()
  const isRemark = REMARK.test(rest) && !LONE_WORD.test(rest) && !LATER_CAPITAL.test(rest)
  return isRemark || NO_WORDS.test(rest) || EXCLAMATION.test(rest)
}

/** The same for what follows a header or a row on its line. */
export function isHarmlessTail(text: string): boolean {
  const isCheer = !/[\p{L}\p{N}]/u.test(text)
  return isCheer || ROW_NOTE.test(text) || (isHarmless(text) && !mayChangeSender(text))
}
