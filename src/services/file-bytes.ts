// The bytes of a file that a player brings in, by the window or the command.
import { createReadStream } from 'node:fs'
import { stat } from 'node:fs/promises'
import { basename } from 'node:path'
import { FILE_KINDS, isTooLarge, type FileKind } from '../bridge/files'
import { MEGABYTE } from '../bridge/limits'
import { ProblemError } from './problem-error'

/** A file that is yet to be read. A pipe's `size` is zero. */
export interface UnreadFile {
  name: string
  size: number
  chunks(): AsyncIterable<Uint8Array> | Iterable<Uint8Array>
}

/** Or else the data folder would be blamed. */
function blameFile(error: unknown): never {
  if (error instanceof ProblemError) throw error
  const isMissing = ['ENOENT', 'ENOTDIR'].includes(Object(error).code)
  throw new ProblemError({ code: isMissing ? 'fileMissing' : 'fileUnreadable' })
}

export async function fileAt(path: string): Promise<UnreadFile> {
  const name = basename(path)
  // Standard input can't be opened by name when it is a socket, or on Windows.
  if (path === '/dev/stdin') return { name, size: 0, chunks: () => process.stdin }
  const { size } = await stat(path).catch(blameFile)
  return { name, size, chunks: () => createReadStream(path, { highWaterMark: MEGABYTE }) }
}

/** Stops as soon as the file is known to pass its kind's limit, which is mostly before the first byte. */
export async function bytesOf(file: UnreadFile, kind: FileKind, signal?: AbortSignal): Promise<Buffer> {
  const tooLarge = new ProblemError(FILE_KINDS[kind].tooLarge)
  if (isTooLarge(kind, file.size)) throw tooLarge
  const chunks: Uint8Array[] = []
  let size = 0
  try {
    for await (const chunk of file.chunks()) {
      signal?.throwIfAborted()
      if (isTooLarge(kind, (size += chunk.length))) throw tooLarge
      chunks.push(chunk)
    }
  } catch (error) {
    blameFile(error)
  }
  if (size === 0) throw new ProblemError({ code: 'fileEmpty' })
  return Buffer.concat(chunks)
}

export async function bytesAt(path: string, kind: FileKind): Promise<Buffer> {
  return bytesOf(await fileAt(path), kind)
}
