import type { MessageLine } from '../../domain/other-results/share-text'
import { ProblemError } from '../problem-error'
import { PIECE_LENGTH, tidy, type OnProgress } from './text-lines'

/*
 * Telegram's result.json is parsed a message at a time. `JSON.parse` of the whole would tell neither its progress nor
 * a message's line, and would hold every message at once.
 */

const MESSAGES = /"messages"\s*:\s*\[/
/** Far more than Telegram allows in a message. */
const LONGEST_MESSAGE = 2 ** 22

export function isTelegram(text: string): boolean {
  return MESSAGES.test(text)
}

function stringEnd(text: string, start: number): number {
  for (let at = start + 1; at < text.length; at++) {
    if (text[at] === '"') return at
    if (text[at] === '\\') at++
  }
  return text.length
}

/** Walks the text once, and counts its lines on the way. */
class Cursor {
  at = 0
  line = 1

  constructor(private readonly text: string) {}

  /** Moves past the next bracket that is in no string, and gives it. */
  nextBracket(): string | undefined {
    const { text } = this
    while (this.at < text.length) {
      const character = text[this.at++]
      if (character === '"') this.at = stringEnd(text, this.at - 1) + 1
      else if (character === '{' || character === '}' || character === '[' || character === ']')
        return character
      else if (character === '\n' || (character === '\r' && text[this.at] !== '\n')) this.line++
    }
  }

  /** Moves past the bracket that closes the one just passed. */
  skipValue(): void {
    for (let depth = 1; depth > 0;) {
      const bracket = this.nextBracket()
      if (!bracket) throw new ProblemError({ code: 'chatCutOff' })
      depth += bracket === '{' || bracket === '[' ? 1 : -1
    }
  }

  get opensMessages(): boolean {
    return /"messages"\s*:\s*\[$/.test(this.text.slice(Math.max(0, this.at - 60), this.at))
  }
}

function parsed(json: string, line: number): Record<string, unknown> {
  try {
    return JSON.parse(json)
  } catch {
    throw new ProblemError({ code: 'chatSyntax', line })
  }
}

function textOf(text: unknown): string {
  const parts: unknown[] = Array.isArray(text) ? text : [text]
  const texts = parts.map((part) => (typeof part === 'string' ? part : Object(part).text))
  return texts.filter((part) => typeof part === 'string').join('')
}

/** Every line of a message has the line on which the message begins. */
function* messageLines(json: string, line: number): Generator<MessageLine> {
  const message = parsed(json, line)
  // A forwarded result is its first sender's, and a deleted account has only its id.
  const names = [message.forwarded_from, message.from, message.from_id]
  const sender = names.find((name) => typeof name === 'string') ?? null
  const lines = tidy(textOf(message.text)).split('\n')
  for (const [index, text] of lines.entries()) yield { text, line, sender: index === 0 ? sender : undefined }
}

/** The messages of one chat's export, or of all the chats in an account's. */
export function* telegramLines(text: string, onProgress?: OnProgress): Generator<MessageLine> {
  const cursor = new Cursor(text)
  let [isInMessages, reported] = [false, 0]
  for (let bracket = cursor.nextBracket(); bracket; bracket = cursor.nextBracket()) {
    if (!isInMessages || bracket === ']') {
      isInMessages = bracket === '[' && cursor.opensMessages
      continue
    }
    const { at, line } = cursor
    cursor.skipValue()
    if (cursor.at - at < LONGEST_MESSAGE) yield* messageLines(text.slice(at - 1, cursor.at), line)
    if (at > reported + PIECE_LENGTH) onProgress?.((reported = at) / text.length)
  }
  if (isInMessages) throw new ProblemError({ code: 'chatCutOff' })
}
