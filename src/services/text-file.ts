// A file that a player brings in, be it a list, a chat or a backup: its bytes, and its text.
import { isAscii } from 'node:buffer'
import { closeSync, fstatSync, openSync, readSync } from 'node:fs'
import type { Encoding } from '../domain/encodings'
import type { FileRefusal } from '../domain/lists/list-reading'
import { accept, refuse, type Result } from '../domain/result'

export const MEGABYTE = 1024 * 1024

const STDIN = 0
const CHUNK_BYTES = 64 * 1024
const PAUSE_MS = 10

function codeOf(error: unknown): unknown {
  return error instanceof Error && 'code' in error ? error.code : undefined
}

function readChunk(descriptor: number, chunk: Buffer): number {
  for (;;) {
    try {
      return readSync(descriptor, chunk)
    } catch (error) {
      // Windows ends a pipe with an error, and a non-blocking pipe fails until its writer catches up.
      if (codeOf(error) === 'EOF') return 0
      if (codeOf(error) !== 'EAGAIN') throw error
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, PAUSE_MS)
    }
  }
}

function readAll(descriptor: number, limitMb: number): Result<Buffer, FileRefusal> {
  const tooLarge = refuse({ code: 'fileTooLarge', limitMb })
  const stats = fstatSync(descriptor)
  if (stats.isDirectory()) return refuse({ code: 'fileUnreadable' })
  if (stats.size > limitMb * MEGABYTE) return tooLarge

  // A pipe has no size to ask for, and may never end.
  const chunk = Buffer.alloc(CHUNK_BYTES)
  const chunks: Buffer[] = []
  let total = 0
  for (let size = readChunk(descriptor, chunk); size > 0; size = readChunk(descriptor, chunk)) {
    total += size
    if (total > limitMb * MEGABYTE) return tooLarge
    chunks.push(Buffer.from(chunk.subarray(0, size)))
  }
  return total === 0 ? refuse({ code: 'fileEmpty' }) : accept(Buffer.concat(chunks))
}

/** The bytes of a file or pipe. Reading stops as soon as they pass the limit. */
export function readBounded(path: string, limitMb: number): Result<Buffer, FileRefusal> {
  let opened: number | undefined
  try {
    // Standard input can't be opened by name when it is a socket, or on Windows.
    if (path !== '/dev/stdin') opened = openSync(path, 'r')
    return readAll(opened ?? STDIN, limitMb)
  } catch (error) {
    const missing = codeOf(error) === 'ENOENT' || codeOf(error) === 'ENOTDIR'
    return refuse({ code: missing ? 'fileMissing' : 'fileUnreadable' })
  } finally {
    if (opened !== undefined) closeSync(opened)
  }
}

/** What the detector may answer, and what iconv-lite calls it. */
const DETECTED: Record<string, Encoding> = {
  ascii: 'utf-8',
  'utf-8': 'utf-8',
  'utf-8-sig': 'utf-8',
  'utf-16': 'utf-16',
  // With no byte order mark, the detector swaps the two for text that is mostly ASCII. The decoder tells them apart.
  'utf-16-le': 'utf-16',
  'utf-16-be': 'utf-16',
  'utf-32': 'utf-32',
  'utf-32-le': 'utf-32le',
  'utf-32-be': 'utf-32be',
  cp949: 'cp949',
  cp932: 'shift_jis',
  euc_jis_2004: 'euc-jp',
  gb18030: 'gb18030',
  big5hkscs: 'big5',
  cp874: 'windows-874',
  cp1250: 'windows-1250',
  cp1251: 'windows-1251',
  cp1252: 'windows-1252',
  cp1253: 'windows-1253',
  cp1254: 'windows-1254',
  cp1255: 'windows-1255',
  cp1256: 'windows-1256',
  cp1257: 'windows-1257',
  cp1258: 'windows-1258',
  'koi8-r': 'koi8-r',
  'koi8-u': 'koi8-u',
}

const PAGE_BYTES = 4096

/** The detector reads only the opening of what it is given, and a backup may open with megabytes of ASCII. */
function pastAscii(bytes: Uint8Array): Uint8Array {
  let start = 0
  while (start + 2 * PAGE_BYTES < bytes.length && isAscii(bytes.subarray(start, start + PAGE_BYTES)))
    start += PAGE_BYTES
  return bytes.subarray(start)
}

async function detectEncoding(bytes: Uint8Array): Promise<Encoding> {
  const { chardet } = await import('jschardet')
  const options = { includeEncodings: Object.keys(DETECTED), compatNames: false }
  return DETECTED[chardet.detect(pastAscii(bytes), options).encoding ?? 'ascii']
}

export interface Decoded {
  /** Without its byte order mark. */
  text: string
  encoding: string
}

/** Both libraries are large, and are loaded only here. Whether the text makes sense is for its reader to say. */
export async function decodeText(bytes: Uint8Array, chosen?: string): Promise<Decoded> {
  const { default: iconv } = await import('iconv-lite')
  const encoding = chosen ?? (await detectEncoding(bytes))
  return { text: iconv.decode(bytes, encoding), encoding }
}
