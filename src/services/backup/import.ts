import type { ImportReport } from '../../bridge/calls/backup'
import { decodeText } from '../list-reader/decode'
import { readBounded } from '../list-reader/read-file'
import { orThrow, ProblemError } from '../problem-error'
import { mergeLists } from '../store/lists'
import { mergePlays } from '../store/plays'
import { RECORD_KINDS } from '../store/record-kinds'
import { mergeRecords } from '../store/records'
import { chosenSettings, saveSettings } from '../store/settings'
import { requireExportable } from '../store/size'
import { BACKUP_LIMIT_MB } from '../store/size-limits'
import type { Store } from '../store/store'
import { parseBackup, type Backup } from './parse'

const IMPORT_CACHE_KB = 32_000

export function readBackup(path: string): Backup {
  return backupIn(orThrow(readBounded(path, BACKUP_LIMIT_MB)))
}

export function backupIn(bytes: Uint8Array): Backup {
  const text = decodeText(bytes)
  if (text === undefined) throw new ProblemError({ code: 'notBackup' })
  return orThrow(parseBackup(text))
}

function mergeFurtherRecords(store: Store, records: Backup['records']): Pick<ImportReport, 'others'> {
  const reports = RECORD_KINDS.map((kind) => mergeRecords(store, kind, records[kind.list]))
  const others = reports.reduce((sum, { added, updated }) => sum + added + updated, 0)
  return others > 0 ? { others } : {}
}

/** All or nothing. A setting that the player has made here wins over the backup's. */
export function mergeBackup(store: Store, { plays, lists, settings, records }: Backup): ImportReport {
  // The indexes by id fill in random order, and are otherwise written out over and over.
  store.exec(`PRAGMA cache_size = -${IMPORT_CACHE_KB}`)
  return store.write(() => {
    saveSettings(store, { ...settings, ...chosenSettings(store) })
    const others = mergeFurtherRecords(store, records)
    const report = { lists: mergeLists(store, lists), ...mergePlays(store, plays), ...others }
    requireExportable(store)
    return report
  })
}
