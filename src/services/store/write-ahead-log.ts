import { existsSync, readFileSync } from 'node:fs'

/* The format is described at sqlite.org/fileformat.html#the_write_ahead_log. */

const HEADER_BYTES = 32
const FRAME_HEADER_BYTES = 24

type Sums = [number, number]

function summed(log: DataView, start: number, length: number, [first, second]: Sums): Sums {
  const littleEndian = log.getUint32(0) % 2 === 0
  for (let at = start; at < start + length; at += 8) {
    first = (first + log.getUint32(at, littleEndian) + second) >>> 0
    second = (second + log.getUint32(at + 4, littleEndian) + first) >>> 0
  }
  return [first, second]
}

function hasSums(log: DataView, at: number, [first, second]: Sums): boolean {
  return log.getUint32(at) === first && log.getUint32(at + 4) === second
}

/** A kill can leave the last frame half written, so a bad frame counts only if a commit follows it. */
function isBroken(log: DataView): boolean {
  let sums = summed(log, 0, 24, [0, 0])
  if (!hasSums(log, 24, sums)) return true
  const frameBytes = FRAME_HEADER_BYTES + log.getUint32(8)
  let hasGap = false
  for (let at = HEADER_BYTES; at + frameBytes <= log.byteLength; at += frameBytes) {
    // The file is reused, and the frames of its earlier rounds have another salt.
    const isCurrent = log.getBigUint64(at + 8) === log.getBigUint64(16)
    if (hasGap && isCurrent && log.getUint32(at + 4) > 0) return true
    if (hasGap) continue
    sums = summed(log, at + FRAME_HEADER_BYTES, frameBytes - FRAME_HEADER_BYTES, summed(log, at, 8, sums))
    hasGap = !isCurrent || !hasSums(log, at + 16, sums)
  }
  return false
}

/** SQLite drops everything after a damaged frame of the log, and says nothing. */
export function hasBrokenLog(database: string): boolean {
  const read = (): Buffer =>
    existsSync(`${database}-wal`) ? readFileSync(`${database}-wal`) : Buffer.alloc(0)
  const bytes = read()
  if (bytes.length <= HEADER_BYTES) return false
  // A log that another process is writing can look broken for a moment.
  return isBroken(new DataView(bytes.buffer, bytes.byteOffset, bytes.length)) && read().equals(bytes)
}
