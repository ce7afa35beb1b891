import { createReadStream } from 'node:fs'
import { stat } from 'node:fs/promises'
import { basename } from 'node:path'
import { FILE_KINDS, isTooLarge, type FileKind } from '../bridge/files'
import type { Export } from './backup/export'
import type { Context } from './context'
import { ProblemError } from './problem-error'
import { refuseOwnFile } from './store/guards'
import { databasePath } from './store/store'

/** A file that is yet to be read. A pipe's `size` is zero. */
interface UnreadFile {
  name: string
  size: number
  chunks(): AsyncIterable<Uint8Array> | Iterable<Uint8Array>
}

/** What a transport brings with a call, in the place of the desktop's dialogs. */
export interface Carried {
  /** The file that was uploaded, or dropped on the window. */
  file?: UnreadFile | { path: string } | { name: string; bytes: ArrayBuffer }
  download?(name: string, text: string): void
}

/** Stops as soon as the file is known to pass its kind's limit, which is mostly before the first byte. */
async function bytesOf(file: UnreadFile, kind: FileKind, signal?: AbortSignal): Promise<Buffer> {
  const tooLarge = new ProblemError(FILE_KINDS[kind].tooLarge)
  if (isTooLarge(kind, file.size)) throw tooLarge
  const chunks: Uint8Array[] = []
  let size = 0
  for await (const chunk of file.chunks()) {
    signal?.throwIfAborted()
    if (isTooLarge(kind, (size += chunk.length))) throw tooLarge
    chunks.push(chunk)
  }
  if (size === 0) throw new ProblemError({ code: 'fileEmpty' })
  return Buffer.concat(chunks)
}

/** Or else the data folder would be blamed. */
function blameFile(error: unknown): never {
  if (error instanceof ProblemError) throw error
  const isMissing = ['ENOENT', 'ENOTDIR'].includes(Object(error).code)
  throw new ProblemError({ code: isMissing ? 'fileMissing' : 'fileUnreadable' })
}

/** The file that one call opens or saves, by whichever way it comes or goes. Each use asks the player anew. */
export class CallFile {
  constructor(
    private readonly context: Context,
    private readonly kind: FileKind | undefined,
    private readonly carried: Carried,
  ) {}

  private checked(path: string | undefined): string {
    if (path === undefined) throw new ProblemError({ code: 'cancelled' })
    refuseOwnFile(databasePath(this.context.surroundings.folder), path)
    return path
  }

  private async find(kind: FileKind): Promise<UnreadFile> {
    const file = this.carried.file ?? { path: await this.context.desktop.pickFile(kind) }
    if ('chunks' in file) return file
    if ('bytes' in file)
      return { name: file.name, size: file.bytes.byteLength, chunks: () => [new Uint8Array(file.bytes)] }
    const path = this.checked(file.path)
    const { size } = await stat(path).catch(blameFile)
    return { name: basename(path), size, chunks: () => createReadStream(path, { highWaterMark: 2 ** 20 }) }
  }

  async open(signal?: AbortSignal): Promise<{ name: string; bytes: Buffer }> {
    if (!this.kind) throw new ProblemError({ code: 'badCall' })
    const file = await this.find(this.kind)
    const bytes = await bytesOf(file, this.kind, signal).catch(blameFile)
    signal?.throwIfAborted()
    return { name: file.name, bytes }
  }

  /** Asks where to save. What it gives writes the file whole, and tells what to call it on the screen. */
  async save(suggestedName: string, format: 'json' | 'csv'): Promise<(exported: Export) => Promise<string>> {
    const { file, download } = this.carried
    // A dropped file is read, and never written over.
    if (file) throw new ProblemError({ code: 'badCall' })
    if (download) return async ({ text }) => (download(suggestedName, text), suggestedName)
    const path = this.checked(await this.context.desktop.pickSavePath(suggestedName, format))
    return (exported) => this.context.files.run('writeExport', path, exported).then(() => path)
  }
}
