import { closeSync, fstatSync, openSync, readSync } from 'node:fs'
import type { FileRefusal } from '../../domain/lists/list-reading'
import { accept, refuse, type Result } from '../../domain/result'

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
