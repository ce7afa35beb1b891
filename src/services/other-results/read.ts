import { CHAT_LIMIT_MB } from '../../bridge/results-limits'
import { ShareFinder } from '../../domain/other-results/share-text'
import { Sharers, type Sharer } from '../../domain/other-results/sharers'
import type { Figures } from '../../domain/other-results/totals'
import { decodeText } from '../list-reader/decode'
import { MEGABYTE } from '../list-reader/read-file'
import { orThrow, ProblemError } from '../problem-error'
import { isTelegram, telegramLines } from './telegram'
import { isTextChat, textChatLines } from './text-chat'
import { plainName, type OnProgress } from './text-lines'
import { isTotals, readTotals } from './totals-json'
import { chatsInZip, isZip } from './zip'

/** What a file or a pasted text holds. There is at least one sharer. */
export type Reading = { kind: 'results'; sharers: Sharer[] } | { kind: 'totals'; figures: Figures }

const OPENING_LENGTH = 1000

/** Copied JSON may come under a comment or a code fence. */
export function isJson(text: string): boolean {
  return /^\s*((```|\/\/|#).*[\r\n]+){0,3}\s*(\[\s*)?\{\s*"/.test(text.slice(0, OPENING_LENGTH))
}

/** Read as text, it would give everybody's results as one person's. */
function isUnknownExport(text: string): boolean {
  return isJson(text) ? !isTelegram(text) : /^\s*<(!doctype )?html/i.test(text.slice(0, OPENING_LENGTH))
}

function findShares(text: string, sharers: Sharers, onProgress?: OnProgress): void {
  if (isUnknownExport(text)) return
  const finder = new ShareFinder((share) => sharers.add({ ...share, sender: plainName(share.sender) }))
  for (const line of (isJson(text) ? telegramLines : textChatLines)(text, onProgress)) finder.read(line)
  finder.close()
}

function resultsOf(found: Sharers): Reading {
  const sharers = found.all()
  if (sharers.length === 0) throw new ProblemError({ code: 'noResults' })
  return { kind: 'results', sharers }
}

export function readText(text: string, onProgress?: OnProgress): Reading {
  if (isJson(text) && isTotals(text) && !isTelegram(text))
    return { kind: 'totals', figures: orThrow(readTotals(text)) }
  const sharers = new Sharers()
  findShares(text, sharers, onProgress)
  return resultsOf(sharers)
}

async function readZip(bytes: Buffer, onProgress?: OnProgress): Promise<Reading> {
  const chats = await chatsInZip(bytes, CHAT_LIMIT_MB)
  const sharers = new Sharers()
  for (const [index, chat] of chats.entries())
    findShares(decodeText(chat) ?? '', sharers, (done) => onProgress?.((index + done) / chats.length))
  return resultsOf(sharers)
}

/** Reads share texts, a chat's export or totals, in time and memory that grow with their size. */
export async function readBytes(bytes: Buffer, onProgress?: OnProgress): Promise<Reading> {
  if (bytes.length > CHAT_LIMIT_MB * MEGABYTE)
    throw new ProblemError({ code: 'chatTooLarge', limitMb: CHAT_LIMIT_MB })
  return isZip(bytes) ? readZip(bytes, onProgress) : readText(decodeText(bytes) ?? '', onProgress)
}

/** Whether a file that opens with these bytes is a chat, share texts or totals, and so no word list. */
export function opensResults(opening: Uint8Array): boolean {
  const text = decodeText(opening) ?? ''
  if (isJson(text)) return isTelegram(text) || isTotals(text)
  const sharers = new Sharers()
  findShares(text, sharers)
  return sharers.all().length > 0 || isTextChat(text)
}
