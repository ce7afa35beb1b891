import { buffer } from 'node:stream/consumers'
import { fromBufferPromise, type Entry } from 'yauzl'
import { CHAT_LIMIT_MB, MEGABYTE } from '../../bridge/limits'
import type { Day } from '../../domain/days'
import { ShareSorter, type Shares } from '../../domain/other-results/senders'
import { ShareFinder } from '../../domain/other-results/share-finder'
import type { StoredTotals } from '../../domain/other-results/totals'
import { ProblemError } from '../problem-error'
import { decodeText } from '../text-file'
import { hasMessages, isTelegramHtml, readTelegram } from './telegram'
import { isTextChat, readTextChat, type LineReader } from './text-chat'
import { mentionsTotals, readTotals } from './totals-json'

/** What a file or a pasted text holds. Shares have at least one result, though it may have been skipped. */
export type Reading = (({ kind: 'shares' } & Shares) | ({ kind: 'totals' } & StoredTotals)) & {
  encoding?: string
}

export interface ReadOptions extends Pick<LineReader, 'onProgress'> {
  today: Day
  /** Overrules the guess. */
  encoding?: string
}

const OPENING_LENGTH = 1000
const TOO_LARGE = { code: 'chatTooLarge', limitMb: CHAT_LIMIT_MB } as const

/** Folders that macOS adds hold files of the same names. */
const TEXT_FILE = /^(?!__MACOSX)(?:.*\.(?:txt|csv)|(?:.*\/)?(?:result\.json|messages\.html))$/is
/** What WhatsApp calls the chat, beside the documents that were sent in it. */
const WHATSAPP_CHAT = /(?:^|\/)(?:_chat|[^/]{0,40}WhatsApp[^/]{0,300})\.txt$/

/** Copied JSON may come under a comment or a code fence. */
export function isJson(text: string): boolean {
  return /^\s*((```|\/\/|#).*[\r\n]+){0,3}\s*(\[\s*)*\{\s*"/.test(text.slice(0, OPENING_LENGTH))
}

function isHtml(text: string): boolean {
  return /^\s*<(!doctype )?html/i.test(text.slice(0, OPENING_LENGTH))
}

export function isTelegram(text: string): boolean {
  return isJson(text) && hasMessages(text)
}

/** Totals that somebody sent in a chat aren't the player's. */
function isTotals(text: string): boolean {
  return mentionsTotals(text) && !(isTelegram(text) ? /"from"\s*:/.test(text) : isTextChat(text))
}

/** Other JSON and HTML is nothing that a player can pick results from. */
function sortShares(text: string, sorter: ShareSorter, onProgress?: LineReader['onProgress']): void {
  if (isTelegramHtml(text)) throw new ProblemError({ code: 'telegramHtml' })
  if (isJson(text) ? !hasMessages(text) : isHtml(text)) return
  const finder = new ShareFinder(sorter)
  const read = isJson(text) ? readTelegram : readTextChat
  read(text, { read: (line) => finder.read(line), onProgress })
  finder.close()
}

function sharesIn(sorter: ShareSorter): Reading {
  if (sorter.isEmpty) throw new ProblemError({ code: 'noResults' })
  return { kind: 'shares', ...sorter.sorted() }
}

export function readText(text: string, { today, onProgress }: ReadOptions): Reading {
  const sorter = new ShareSorter(today)
  sortShares(text, sorter, onProgress)
  return sorter.isEmpty && isTotals(text) ? { kind: 'totals', ...readTotals(text, today) } : sharesIn(sorter)
}

export function isZip(bytes: Buffer): boolean {
  return ['504b0304', '504b0506'].includes(bytes.toString('hex', 0, 4))
}

/** The files of a zip that may be a chat. KakaoTalk splits a long one into several. */
async function chatsInZip(bytes: Buffer): Promise<Buffer[]> {
  // No name is used as a path. An entry that outgrows the size it declares fails at that moment.
  const zip = await fromBufferPromise(bytes, { validateEntrySizes: true })
  const texts: Entry[] = []
  for await (const entry of zip.eachEntry()) if (TEXT_FILE.test(entry.fileName)) texts.push(entry)
  const named = texts.filter(({ fileName }) => WHATSAPP_CHAT.test(fileName) || /result\.json$/.test(fileName))
  const chats = named.length > 0 ? named : texts
  if (chats.length === 0) throw new ProblemError({ code: 'zipHasNoChat' })
  const size = chats.reduce((sum, chat) => sum + chat.uncompressedSize, 0)
  if (size > CHAT_LIMIT_MB * MEGABYTE) throw new ProblemError(TOO_LARGE)
  const files: Buffer[] = []
  for (const chat of chats) files.push(await buffer(await zip.openReadStreamPromise(chat)))
  return files
}

async function readZip(bytes: Buffer, options: ReadOptions): Promise<Reading> {
  const chats = await chatsInZip(bytes).catch((error: unknown) => {
    throw error instanceof ProblemError ? error : new ProblemError({ code: 'zipUnreadable' })
  })
  const sorter = new ShareSorter(options.today)
  let encoding: string | undefined
  for (const [index, chat] of chats.entries()) {
    const decoded = await decodeText(chat, options.encoding)
    sortShares(decoded.text, sorter, (done) => options.onProgress?.((index + done) / chats.length))
    encoding ??= decoded.encoding
  }
  return { ...sharesIn(sorter), encoding }
}

/** Reads share texts, a chat's export or totals, in time and memory that grow with their size. */
export async function readBytes(bytes: Buffer, options: ReadOptions): Promise<Reading> {
  if (bytes.length > CHAT_LIMIT_MB * MEGABYTE) throw new ProblemError(TOO_LARGE)
  if (isZip(bytes)) return readZip(bytes, options)
  const { text, encoding } = await decodeText(bytes, options.encoding)
  return { ...readText(text, options), encoding }
}

/** Whether a file that opens with these bytes is a chat, share texts or totals, and so no word list. */
export async function opensResults(opening: Uint8Array, today: Day): Promise<boolean> {
  const { text } = await decodeText(opening)
  if (isTelegramHtml(text) || isTelegram(text) || mentionsTotals(text)) return true
  const sorter = new ShareSorter(today)
  sortShares(text, sorter)
  return !sorter.isEmpty || isTextChat(text)
}
