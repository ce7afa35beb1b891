import type { FileDialogs } from './context'
import { ProblemError } from './problem-error'
import type { TemporaryFolder } from './temporary-folder'

const BAD_CALL = { code: 'badCall' } as const

/** `dropped` is what the preload script found out about the file: its path, or else its name and bytes. */
export function dialogsForDropped(dropped: unknown, folder: TemporaryFolder): FileDialogs {
  const { path, fileName, bytes }: Record<string, unknown> = Object(dropped)
  return {
    async pickFile() {
      if (typeof path === 'string') return path
      if (typeof fileName !== 'string' || !(bytes instanceof ArrayBuffer)) throw new ProblemError(BAD_CALL)
      return folder.copy(fileName, [new Uint8Array(bytes)])
    },
    // A dropped file is read, and never written over.
    pickSavePath: () => Promise.reject(new ProblemError(BAD_CALL)),
  }
}
