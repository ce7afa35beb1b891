import { isUtf8 } from 'node:buffer'
import iconv from 'iconv-lite'
import type { Encoding } from '../../domain/encodings'
import { likeliestCodePage } from './code-pages'

/** UTF-32 comes first, because its little-endian mark begins with that of UTF-16. */
const MARKS: [hex: string, encoding: Encoding][] = [
  ['fffe0000', 'utf-32le'],
  ['0000feff', 'utf-32be'],
  ['efbbbf', 'utf-8'],
  ['fffe', 'utf-16le'],
  ['feff', 'utf-16be'],
]

const SAMPLE = 16 * 1024
/** Documents that open with printable bytes, but are no plain text. */
const DOCUMENT = /^(%PDF-|\{\\rtf)/
/** Old DOS tools end a file with Ctrl+Z. */
const END_OF_FILE = '\u001a'

function count(text: string, pattern: RegExp): number {
  return text.match(pattern)?.length ?? 0
}

/** Read in the wrong byte order, UTF-16 has no separators and hardly any ASCII. */
function plausibility(text: string): number {
  if (/[\p{Cs}\p{Co}\p{Cn}]/u.test(text.slice(0, -1))) return 0
  return 3 * count(text, /[\t\n\r ,;]/g) + 2 * count(text, /^[ -ÿ]+$/) + count(text, /^[가-힣]+$/)
}

function unmarkedUtf16(sample: Buffer): Encoding | undefined {
  if (sample.length % 2 !== 0 || !sample.includes(0)) return undefined
  const [little, big] = ['utf-16le', 'utf-16be'].map((order) => plausibility(iconv.decode(sample, order)))
  return little + big === 0 ? undefined : little >= big ? 'utf-16le' : 'utf-16be'
}

function eightBitEncoding(bytes: Buffer, language?: string): Encoding {
  if (isUtf8(bytes)) return 'utf-8'
  // Only the bytes beyond ASCII tell, and the first of them may come late.
  const start = Math.max(0, bytes.findIndex((byte) => byte >= 0x80) - 1)
  const sample = bytes.subarray(start, start + SAMPLE)
  const text = sample.toString('utf8')
  const isDamagedUtf8 = count(text, /[\u0080-\ufffc]/g) >= 3 * count(text, /\ufffd/g)
  return isDamagedUtf8 ? 'utf-8' : likeliestCodePage(sample, language)
}

export function encodingOf(bytes: Uint8Array, language?: string): Encoding {
  const buffer = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength)
  const marked = MARKS.find(([hex]) => buffer.toString('hex', 0, 4).startsWith(hex))?.[1]
  return marked ?? unmarkedUtf16(buffer.subarray(0, SAMPLE)) ?? eightBitEncoding(buffer, language)
}

/** The text of a file in any encoding that players use, without its BOM. Undefined if it is not text. */
export function decodeText(bytes: Uint8Array, encoding = encodingOf(bytes)): string | undefined {
  const decoded = iconv.decode(bytes, encoding)
  const text = decoded.endsWith(END_OF_FILE) ? decoded.slice(0, -1) : decoded
  const sample = text.slice(0, SAMPLE)
  const controls = count(sample, /[^\P{Cc}\t-\r\u0085]/gu)
  return text.includes('\0') || DOCUMENT.test(sample) || controls > sample.length / 20 ? undefined : text
}
