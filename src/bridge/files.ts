import { refuse, type Result } from '../domain/result'
import type { CallName } from './calls'
import { BACKUP_LIMIT_MB, CHAT_LIMIT_MB, LIST_LIMIT_MB, MEGABYTE } from './limits'
import type { Problem } from './problems'

export type FileKind = 'backup' | 'list' | 'results'

/** A chooser shows the `extensions` first. */
export const FILE_KINDS = {
  backup: { extensions: ['json'], tooLarge: { code: 'fileTooLarge', limitMb: BACKUP_LIMIT_MB } },
  list: {
    extensions: ['txt', 'xlsx', 'csv', 'tsv', 'json', 'md', 'dic', 'js', 'ts', 'py'],
    tooLarge: { code: 'fileTooLarge', limitMb: LIST_LIMIT_MB },
  },
  results: {
    extensions: ['txt', 'zip', 'csv', 'json'],
    tooLarge: { code: 'chatTooLarge', limitMb: CHAT_LIMIT_MB },
  },
} satisfies Record<FileKind, { extensions: string[]; tooLarge: Problem }>

const OPENED_BY = new Map<unknown, FileKind>([
  ['importBackup', 'backup'],
  ['pickList', 'list'],
  ['readResults', 'results'],
] satisfies [CallName, FileKind][])

/** The kind of file that a call opens, if it opens one. */
export function kindOpenedBy(call: unknown): FileKind | undefined {
  return OPENED_BY.get(call)
}

export function isTooLarge(kind: FileKind, bytes: number): boolean {
  return bytes > FILE_KINDS[kind].tooLarge.limitMb * MEGABYTE
}

/** Why a page can't send a file's bytes: it is too large, is a folder, or has been removed since it was chosen. */
export async function refusalToSend(call: string, file: File): Promise<Result<never, Problem> | undefined> {
  const kind = kindOpenedBy(call)
  if (!kind) return refuse({ code: 'badCall' })
  if (isTooLarge(kind, file.size)) return refuse(FILE_KINDS[kind].tooLarge)
  try {
    const reader = file.stream().getReader()
    await reader.read()
    await reader.cancel()
    return undefined
  } catch {
    return refuse({ code: 'fileUnreadable' })
  }
}
