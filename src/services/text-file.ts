// The text of a file that a player brings in, be it a list, a chat or a backup.
import { isAscii } from 'node:buffer'
import type { Encoding } from '../domain/encodings'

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
