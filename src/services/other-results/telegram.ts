import { DEEPEST_JSON, JSON_TOO_DEEP, stringEnd } from '../../domain/json'
import { namesake } from '../../domain/other-results/senders'
import { ProblemError } from '../problem-error'
import { messageLines, PIECE_LENGTH, type LineReader } from './text-chat'

/*
 * Telegram's result.json is parsed a message at a time. `JSON.parse` of the whole would tell neither its progress nor
 * a message's line, and would hold every message at once.
 */

type Message = Record<string, unknown>

/** Far more than Telegram allows in a message. */
const LONGEST_MESSAGE = 2 ** 22
const HTML_OPENING_LENGTH = 20_000

export function hasMessages(json: string): boolean {
  return /"messages"\s*:\s*\[/.test(json)
}

/** Telegram's other export, which is its default. */
export function isTelegramHtml(text: string): boolean {
  const opening = text.slice(0, HTML_OPENING_LENGTH)
  const isMarked =
    /<title>\s*Exported Data\s*<|class="(page_body chat_page|message (default|service)|from_name)/
  return /^\s*</.test(opening) && isMarked.test(opening)
}

/** Walks the text once, and counts its lines on the way. */
class Cursor {
  at = 0
  line = 1
  private depth = 0

  constructor(private readonly text: string) {}

  /** Moves past the next bracket that is in no string, and gives it. */
  nextBracket(): string | undefined {
    const { text } = this
    while (this.at < text.length) {
      const character = text[this.at++]
      if (character === '"') this.at = stringEnd(text, this.at - 1) + 1
      else if (character === '{' || character === '[') return this.passed(character, 1)
      else if (character === '}' || character === ']') return this.passed(character, -1)
      else if (character === '\n' || (character === '\r' && text[this.at] !== '\n')) this.line++
    }
  }

  /** Moves past the bracket that closes the one just passed. */
  skipValue(): void {
    for (const { depth } = this; this.depth >= depth;)
      if (!this.nextBracket()) throw new ProblemError({ code: 'chatCutOff' })
  }

  get opensMessages(): boolean {
    return /"messages"\s*:\s*\[$/.test(this.text.slice(Math.max(0, this.at - 60), this.at))
  }

  private passed(bracket: string, step: number): string {
    this.depth += step
    if (this.depth > DEEPEST_JSON) throw new ProblemError(JSON_TOO_DEEP)
    return bracket
  }
}

/** Two members of a group may go by one name. */
class Accounts {
  private readonly byName = new Map<string, Map<unknown, number>>()

  /** A forwarded result is its first sender's, and a deleted account has only its id. */
  senderOf(message: Message): string | null {
    const [name, id] =
      'forwarded_from' in message
        ? [message.forwarded_from, message.forwarded_from_id]
        : [message.from, message.from_id]
    if (typeof name === 'string') return id === undefined ? name : this.nameOf(name, id)
    return typeof id === 'string' ? id : null
  }

  private nameOf(name: string, id: unknown): string {
    const places = this.byName.get(name) ?? new Map<unknown, number>()
    const place = places.get(id) ?? places.size + 1
    this.byName.set(name, places.set(id, place))
    return place === 1 ? name : namesake(name, place)
  }
}

function parsed(json: string, line: number): Message {
  try {
    return JSON.parse(json)
  } catch {
    throw new ProblemError({ code: 'chatSyntax', line })
  }
}

function textOf({ text }: Message): string {
  const parts: unknown[] = Array.isArray(text) ? text : [text]
  const texts = parts.map((part) => (typeof part === 'string' ? part : Object(part).text))
  return texts.filter((part) => typeof part === 'string').join('')
}

/** The messages of one chat's export, or of all the chats in an account's. */
function* messagesIn(text: string): Generator<{ message: Message; line: number; at: number }> {
  const cursor = new Cursor(text)
  let isInMessages = false
  for (let bracket = cursor.nextBracket(); bracket; bracket = cursor.nextBracket()) {
    if (!isInMessages || bracket === ']') {
      isInMessages = bracket === '[' && cursor.opensMessages
      continue
    }
    const { at, line } = cursor
    cursor.skipValue()
    if (cursor.at - at < LONGEST_MESSAGE)
      yield { message: parsed(text.slice(at - 1, cursor.at), line), line, at }
  }
  if (isInMessages) throw new ProblemError({ code: 'chatCutOff' })
}

/** Every line of a message has the line on which the message begins. */
export function readTelegram(text: string, reader: LineReader): void {
  const accounts = new Accounts()
  let reported = 0
  for (const { message, line, at } of messagesIn(text)) {
    const lines = messageLines(textOf(message), accounts.senderOf(message), line)
    for (const found of lines) reader.read({ ...found, line })
    if (at > reported + PIECE_LENGTH) reader.onProgress?.((reported = at) / text.length)
  }
}
