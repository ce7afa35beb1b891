import { BACKUP } from '../backup/format'
import { BACKUP_LIMIT_MB } from '../store/size-limits'
import { parseBackup, type Backup } from '../backup/parse'
import { decodeText } from '../list-reader/decode'
import { readBounded } from '../list-reader/read-file'
import { orThrow, ProblemError, problemOf } from '../problem-error'
import { isJson, readBytes, readText, type Reading } from './read'
import { isTelegram } from './telegram'
import { isZip } from './zip'

export type AnyImport = Reading | { kind: 'backup'; backup: Backup }

const CLAIMS_BACKUP = new RegExp(`"format"\\s*:\\s*"${BACKUP.format}"`)

function asBackup(text: string): AnyImport {
  const parsed = parseBackup(text)
  if (!parsed.ok && parsed.refusal.code === 'notBackup') throw new ProblemError({ code: 'noResults' })
  return { kind: 'backup', backup: orThrow(parsed) }
}

/** Reads a backup, share texts, a chat or totals. The file is read once, since it may be a pipe. */
export async function readAnyImport(path: string): Promise<AnyImport> {
  const bytes = orThrow(readBounded(path, BACKUP_LIMIT_MB))
  if (isZip(bytes)) return readBytes(bytes)
  const text = decodeText(bytes)
  if (text === undefined) throw new ProblemError({ code: 'noResults' })
  if (isJson(text) && CLAIMS_BACKUP.test(text)) return asBackup(text)
  try {
    return readText(text)
  } catch (error) {
    // It may be a damaged backup, whose own reader can say what is wrong with it.
    if (problemOf(error, path).code !== 'noResults' || isTelegram(text)) throw error
    return asBackup(text)
  }
}
