import type { ImportReport } from '../../bridge/calls/backup'
import { isLegacy } from '../../domain/encodings'
import { orThrow, ProblemError } from '../problem-error'
import { DELETED_LISTS, LISTS } from '../store/lists'
import { copyOf } from '../store/merge'
import { PLAYS } from '../store/plays'
import { FURTHER_KINDS } from '../store/record-kinds'
import { importRecords, type MergeReport } from '../store/records'
import { CHOICES } from '../store/settings'
import { requireExportable } from '../store/size'
import type { Store } from '../store/store'
import { decodeText } from '../text-file'
import { parseBackup, type Backup } from './parse'

export async function readBackup(bytes: Uint8Array): Promise<Backup> {
  const { text, encoding } = await decodeText(bytes)
  const backup = parseBackup(text)
  // A few names are too little to tell a legacy encoding by, and there is no preview that would show a wrong guess.
  if (isLegacy(encoding) && (backup.ok || backup.refusal.code.startsWith('bad')))
    throw new ProblemError({ code: 'backupNotUnicode' })
  return orThrow(backup)
}

function total(reports: MergeReport[], ...counts: (keyof MergeReport)[]): number {
  return reports.reduce((sum, report) => counts.reduce((sum, count) => sum + report[count], sum), 0)
}

/** All or nothing. It deletes nothing, and brings back what it has that was deleted here. */
export function mergeBackup(store: Store, backup: Backup): ImportReport {
  store.expectManyWrites()
  return store.write(() => {
    const [own, deleted] = [true, false].map((hasWords) =>
      backup.lists.filter(({ copy }) => copy.value.words.length > 0 === hasWords),
    )
    importRecords(
      store,
      CHOICES,
      backup.settings.map((choice) => ({ copy: copyOf(choice) })),
    )
    importRecords(store, DELETED_LISTS, deleted)
    const [lists, plays] = [importRecords(store, LISTS, own), importRecords(store, PLAYS, backup.plays)]
    const further = FURTHER_KINDS.map((kind) => importRecords(store, kind, backup.records[kind.list]))
    requireExportable(store)
    return {
      ...{ added: plays.added, updated: plays.updated, unchanged: plays.unchanged },
      lists: total([lists], 'added', 'updated'),
      others: total(further, 'added', 'updated') || undefined,
      restored: total([plays, lists, ...further], 'restored') || undefined,
      forked: total([plays, lists], 'forked') || undefined,
    }
  })
}
