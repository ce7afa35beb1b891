import { mkdtemp, readdir, rm, writeFile } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { basename, join, sep } from 'node:path'
import { COPY_LIMIT_MB } from '../bridge/file-transfer'
import { ProblemError, problemOf } from './problem-error'

const PREFIX = 'full-count-transfer-'

type Chunks = AsyncIterable<Uint8Array> | Iterable<Uint8Array>

function plainName(fileName: string): string {
  const name = basename(fileName.replaceAll('\0', ''))
  return /^\.*$/.test(name) ? 'file' : name
}

async function* bounded(chunks: Chunks, limitMb: number): Chunks {
  let size = 0
  for await (const chunk of chunks) {
    if ((size += chunk.length) > limitMb * 2 ** 20) throw new ProblemError({ code: 'fileTooLarge', limitMb })
    yield chunk
  }
}

/** Or else the data folder would be blamed. */
function blameTemporaryFolder(error: unknown): never {
  throw new ProblemError(problemOf(error, tmpdir()))
}

function remove(folder: string): Promise<void> {
  return rm(folder, { recursive: true, force: true, maxRetries: 5 }).catch(() => undefined)
}

/** Holds one call's file on its way in or out. It is made on first use, and only this user can read it. */
export class TemporaryFolder {
  private folder?: string

  /** The folder is gone once `work` has ended. */
  static async during<Value>(work: (folder: TemporaryFolder) => Promise<Value>): Promise<Value> {
    const temporary = new TemporaryFolder()
    try {
      return await work(temporary)
    } finally {
      if (temporary.folder) await remove(temporary.folder)
    }
  }

  async pathFor(fileName: string): Promise<string> {
    this.folder ??= await mkdtemp(join(tmpdir(), `${PREFIX}${process.pid}-`)).catch(blameTemporaryFolder)
    return join(this.folder, plainName(fileName))
  }

  /** Writes a file that came as bytes, and gives its path. */
  async copy(fileName: string, chunks: Chunks, limitMb = COPY_LIMIT_MB): Promise<string> {
    const path = await this.pathFor(fileName)
    await writeFile(path, bounded(chunks, limitMb)).catch(blameTemporaryFolder)
    return path
  }

  /** The reply as the player should read it: with the file's bare name wherever it had this path. */
  withBareNames(reply: unknown): unknown {
    const { folder } = this
    if (!folder) return reply
    return JSON.parse(JSON.stringify(reply), (_key, value: unknown) =>
      typeof value === 'string' ? value.replaceAll(folder + sep, '') : value,
    )
  }
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0)
  } catch (error) {
    return Object(error).code !== 'ESRCH'
  }
}

/** Removes what a killed process left behind, which may be a private chat. */
export async function removeAbandonedFolders(): Promise<void> {
  for (const name of await readdir(tmpdir()).catch(() => [])) {
    const pid = name.startsWith(PREFIX) ? Number.parseInt(name.slice(PREFIX.length)) : 0
    if (pid > 0 && !isRunning(pid)) await remove(join(tmpdir(), name))
  }
}
