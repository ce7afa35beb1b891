import { isUtf8 as isFlawlessUtf8 } from 'node:buffer'
import iconv from 'iconv-lite'

/** UTF-32 comes first, because its little-endian mark begins with that of UTF-16. */
const MARKS: [hex: string, encoding: string][] = [
  ['fffe0000', 'utf-32le'],
  ['0000feff', 'utf-32be'],
  ['efbbbf', 'utf-8'],
  ['fffe', 'utf-16le'],
  ['feff', 'utf-16be'],
]

const SAMPLE = 64 * 1024

/** Documents that open with printable bytes, but are no plain text. */
const DOCUMENT = /^(%PDF-|\{\\rtf)/
const CONTROL = /[^\P{Cc}\t-\r\u0085]/gu
const UNWRITTEN = /[\p{Cs}\p{Co}\p{Cn}]/u
/** Old DOS tools end a file with Ctrl+Z. */
const END_OF_FILE = '\u001a'

function count(text: string, pattern: RegExp): number {
  return text.match(pattern)?.length ?? 0
}

/** Read in the wrong byte order, UTF-16 has no separators and hardly any ASCII. */
function plausibility(text: string): number {
  if (UNWRITTEN.test(text.slice(0, -1))) return 0
  const separators = count(text, /[\t\n\r ,;]/g)
  if (separators > 0) return 2 + separators
  return /^[ -ÿ]+$/.test(text) ? 2 : Number(/^[가-힣]+$/.test(text))
}

function unmarkedUtf16(bytes: Buffer): string | undefined {
  const sample = bytes.subarray(0, SAMPLE)
  if (bytes.length % 2 !== 0 || !sample.includes(0)) return undefined
  const little = plausibility(iconv.decode(sample, 'utf-16le'))
  const big = plausibility(iconv.decode(sample, 'utf-16be'))
  if (little + big === 0) return undefined
  return little >= big ? 'utf-16le' : 'utf-16be'
}

/** A few damaged bytes don't make a file another encoding. */
function isUtf8(sample: Buffer): boolean {
  const text = sample.toString('utf8')
  return count(text, /[\u0080-\ufffc]/g) >= 3 * count(text, /\ufffd/g)
}

function isAsciiLetter(byte = 0): boolean {
  return /[a-z]/i.test(String.fromCharCode(byte))
}

/** For or against the two bytes at a place being one character of CP949. */
function koreanVote(bytes: Buffer, at: number): number {
  const [lead, trail = 0] = bytes.subarray(at, at + 2)
  if (lead < 0xa1 || trail < 0xa1) return -1
  // The rows of punctuation and bullets; then those of the everyday syllables; then Hanja.
  if (lead < 0xb0) return 1
  if (lead > 0xc8) return 0
  return isAsciiLetter(bytes[at - 1]) && isAsciiLetter(bytes[at + 2]) ? -1 : 1
}

/** Many Western words are valid CP949 too (Äpfel, AÇÃO), but as rare syllables amid Latin letters. */
function isCp949(sample: Buffer): boolean {
  let votes = 0
  for (let at = 0; at < sample.length; at += sample[at] < 0x80 ? 1 : 2) {
    if (sample[at] >= 0x80) votes += koreanVote(sample, at)
  }
  return votes > 0
}

function eightBitEncoding(bytes: Buffer): string {
  if (isFlawlessUtf8(bytes)) return 'utf-8'
  // Only the bytes beyond ASCII tell, and the first of them may come late.
  const firstHigh = bytes.findIndex((byte) => byte >= 0x80)
  const start = Math.max(0, firstHigh - 1)
  const sample = bytes.subarray(start, start + SAMPLE)
  const cutCharacter = start + SAMPLE < bytes.length ? sample.findLastIndex((byte) => byte < 0x80) : -1
  if (isUtf8(cutCharacter > 0 ? sample.subarray(0, cutCharacter) : sample)) return 'utf-8'
  return isCp949(sample) ? 'cp949' : 'windows-1252'
}

function encodingOf(bytes: Buffer): string {
  const opening = bytes.toString('hex', 0, 4)
  const marked = MARKS.find(([hex]) => opening.startsWith(hex))
  return marked?.[1] ?? unmarkedUtf16(bytes) ?? eightBitEncoding(bytes)
}

function isBinary(text: string): boolean {
  const sample = text.slice(0, SAMPLE)
  return text.includes('\0') || DOCUMENT.test(sample) || count(sample, CONTROL) > sample.length / 20
}

/** The text of a file in any encoding that players use, without its BOM. Undefined if it is not text. */
export function decodeText(bytes: Uint8Array): string | undefined {
  const buffer = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength)
  const decoded = iconv.decode(buffer, encodingOf(buffer))
  const text = decoded.endsWith(END_OF_FILE) ? decoded.slice(0, -1) : decoded
  return isBinary(text) ? undefined : text
}
