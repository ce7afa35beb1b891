import type { FileKind } from '../bridge/files'
import type { Export } from './backup/export'
import type { Context } from './context'
import { bytesOf, fileAt, type UnreadFile } from './file-bytes'
import { ProblemError } from './problem-error'
import { refuseOwnFile } from './store/guards'
import { databasePath } from './store/store'

/** What a transport brings with a call, in the place of the desktop's dialogs. */
export interface Carried {
  /** The file that was uploaded, or dropped on the window. */
  file?: UnreadFile | { path: string } | { name: string; bytes: ArrayBuffer }
  download?(name: string, text: string): void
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
    return fileAt(this.checked(file.path))
  }

  async open(signal?: AbortSignal): Promise<{ name: string; bytes: Buffer }> {
    if (!this.kind) throw new ProblemError({ code: 'badCall' })
    const file = await this.find(this.kind)
    const bytes = await bytesOf(file, this.kind, signal)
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
