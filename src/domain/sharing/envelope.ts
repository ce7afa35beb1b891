import { scramble } from '../scramble'

/*
 * A code is FC, a version, and in base 32 a checksum followed by the payload. The checksum covers the
 * version and also keys the mask that hides the payload. Every later version keeps this envelope, so
 * that an older app can tell a newer code from a mistyped one.
 */

export interface Envelope {
  version: number
  payload: number[]
}

/** Crockford's alphabet, which has no letters that look like digits. */
const ALPHABET = '0123456789ABCDEFGHJKMNPQRSTVWXYZ'
const CHECKSUM_BYTES = 4
const CANDIDATE = new RegExp(`FC(?=([0-9])([${ALPHABET}]{12,200}))`, 'g')

function crc32(bytes: readonly number[]): number {
  const shift = (crc: number): number => (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0)
  const shiftFour = (crc: number): number => shift(shift(shift(shift(crc))))
  return ~bytes.reduce((crc, byte) => shiftFour(shiftFour(crc ^ byte)), ~0) >>> 0
}

/** Applied twice, it gives the bytes back. */
function mask(bytes: readonly number[], key: number): number[] {
  return bytes.map((byte, place) => byte ^ (scramble(key + place) & 0xff))
}

/** Repacks values of `from` bits as values of `to` bits, padding the last with zeros. */
function repack(values: readonly number[], from: number, to: number): number[] {
  const bits = values.map((value) => value.toString(2).padStart(from, '0')).join('')
  const groups = bits.match(new RegExp(`.{1,${to}}`, 'g')) ?? []
  return groups.map((group) => parseInt(group.padEnd(to, '0'), 2))
}

function bodyOf({ version, payload }: Envelope): string {
  const checksum = crc32([version, ...payload])
  const bytes = [...repack([checksum], 32, 8), ...mask(payload, checksum)]
  return repack(bytes, 8, 5).reduce((body, value) => body + ALPHABET[value], '')
}

export function seal(envelope: Envelope): string {
  return `FC${envelope.version}${bodyOf(envelope).replace(/.{1,4}/g, '-$&')}`
}

/** Chat text may follow a code with no gap, so the code ends wherever its checksum holds. */
function open(version: number, body: string): Envelope | undefined {
  const values = [...body].map((character) => ALPHABET.indexOf(character))
  const bytes = repack(values, 5, 8)
  const [checksum] = repack(bytes.slice(0, CHECKSUM_BYTES), 8, 32)
  const unmasked = mask(bytes.slice(CHECKSUM_BYTES), checksum)
  const payloads = unmasked.map((_, last) => unmasked.slice(0, last + 1))
  const payload = payloads.find((start) => crc32([version, ...start]) === checksum)
  return payload && body.startsWith(bodyOf({ version, payload })) ? { version, payload } : undefined
}

/** One item for each thing in `text` that looks like a code: its content, or `undefined` if it is mistyped. */
export function envelopesIn(text: string): (Envelope | undefined)[] {
  const upper = text.normalize('NFKC').toUpperCase()
  const plain = upper
    .replace(/[\s\p{Pd}\p{Cf}]/gu, '')
    .replace(/O/g, '0')
    .replace(/[IL]/g, '1')
  return [...plain.matchAll(CANDIDATE)].map(([, version, body]) => open(Number(version), body))
}
