import { buffer } from 'node:stream/consumers'
import { fromBufferPromise, type Entry } from 'yauzl'
import { MEGABYTE } from '../list-reader/read-file'
import { ProblemError } from '../problem-error'

/** Folders that macOS adds hold files of the same names. */
const TEXT_FILE = /^(?!__MACOSX)(?:.*\.(?:txt|csv)|(?:.*\/)?result\.json)$/is
/** What WhatsApp calls the chat, beside the documents that were sent in it. */
const WHATSAPP_CHAT = /(?:^|\/)(?:_chat|[^/]{0,40}WhatsApp[^/]{0,300})\.txt$/

export function isZip(bytes: Buffer): boolean {
  return ['504b0304', '504b0506'].includes(bytes.toString('hex', 0, 4))
}

async function unzipped(bytes: Buffer, limitMb: number): Promise<Buffer[]> {
  // No name is used as a path. An entry that outgrows the size it declares fails at that moment.
  const zip = await fromBufferPromise(bytes, { validateEntrySizes: true })
  const texts: Entry[] = []
  for await (const entry of zip.eachEntry()) if (TEXT_FILE.test(entry.fileName)) texts.push(entry)
  const named = texts.filter((entry) => WHATSAPP_CHAT.test(entry.fileName))
  const chats = named.length > 0 ? named : texts
  if (chats.length === 0) throw new ProblemError({ code: 'zipHasNoChat' })
  if (chats.reduce((sum, chat) => sum + chat.uncompressedSize, 0) > limitMb * MEGABYTE)
    throw new ProblemError({ code: 'chatTooLarge', limitMb })
  const files: Buffer[] = []
  for (const chat of chats) files.push(await buffer(await zip.openReadStreamPromise(chat)))
  return files
}

/** The files of a zip that may be a chat. KakaoTalk splits a long one into several. */
export async function chatsInZip(bytes: Buffer, limitMb: number): Promise<Buffer[]> {
  try {
    return await unzipped(bytes, limitMb)
  } catch (error) {
    throw error instanceof ProblemError ? error : new ProblemError({ code: 'zipUnreadable' })
  }
}
