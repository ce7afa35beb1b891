import type { FileRefusal } from '../domain/lists/list-reading'
import { refuse, type Result } from '../domain/result'
import type { FileKind } from './calls/call'

/* How a call's file travels where no native dialog names it: dropped on the window, uploaded or downloaded. */

export const FILE_CHANNEL = 'full-count:call-with-file'
/** Over HTTP a file is the body. Its name and the call, or the reply, are in this header. */
export const FILE_HEADER = 'full-count-file'
/** For a file that has to be copied. It only protects the disk: each reader has a lower limit of its own. */
export const COPY_LIMIT_MB = 1024

/** What a chooser shows first. */
export const EXTENSIONS: Record<FileKind, string[]> = {
  backup: ['json'],
  list: ['txt', 'csv', 'tsv', 'json', 'md', 'dic', 'js', 'ts', 'py'],
  results: ['txt', 'zip', 'csv', 'json'],
}

export interface FileTransport {
  callWithFile(name: string, input: unknown, file: File): Promise<unknown>
}

/** A header holds only ASCII. */
export function toHeader(fields: object): string {
  return encodeURIComponent(JSON.stringify(fields))
}

export function fromHeader(header: string): Record<string, unknown> {
  return Object(JSON.parse(decodeURIComponent(header)))
}

/** Why the file can't be copied, such as that it is a folder or has been removed since it was chosen. */
export async function refusalToCopy(file: File): Promise<Result<never, FileRefusal> | undefined> {
  if (file.size > COPY_LIMIT_MB * 2 ** 20) return refuse({ code: 'fileTooLarge', limitMb: COPY_LIMIT_MB })
  try {
    const reader = file.stream().getReader()
    await reader.read()
    await reader.cancel()
    return undefined
  } catch {
    return refuse({ code: 'fileUnreadable' })
  }
}
