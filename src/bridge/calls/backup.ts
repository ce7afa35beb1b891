import * as v from 'valibot'
import type { Moment } from '../../domain/days'
import type { FileRefusal } from '../../domain/lists/list-reading'
import type { PlayFault } from '../../domain/play/audit'
import { Id, type FieldFault } from '../../domain/schemas'
import { gives, nothing } from './call'

/** Something is wrong with the data folder, or with a file being written. */
export type StoreProblem = {
  code: 'diskFull' | 'readOnly' | 'noFolder' | 'diskError' | 'storeBusy' | 'storeNewer' | 'storeDamaged'
  path: string
}

/** Items count from 1, in the file's order. */
export type BackupRefusal =
  | FileRefusal
  | { code: 'notBackup' | 'backupCutOff' | 'backupIsCsv' }
  | { code: 'backupSyntax'; detail: string }
  | { code: 'backupNewer'; version: number }
  | { code: 'badPlay'; number: number; id?: string; fault: PlayFault | FieldFault }
  | { code: 'badList'; number: number; fault: FieldFault }
  | { code: 'badBackup'; fault: FieldFault }

export type BackupProblem =
  | StoreProblem
  | Exclude<BackupRefusal, FileRefusal>
  | { code: 'ownDatabase' }
  | { code: 'recoveryStopped'; cause: 'diskFull' | 'diskError' | 'readOnly'; path: string }
  | { code: 'historyTooLarge'; limitMb: number }

/** What the player is told after a damaged, missing or outdated database was mended. */
export interface Recovery {
  /** The database was sound, but lacked what its snapshot had. */
  wasBehind?: boolean
  /** Where the damaged file is now. */
  damagedFile?: string
  /** When the restored snapshot was taken, if there was a good one. */
  snapshotAt?: Moment
  /** The plays that were merged in: from the damaged file, or from the snapshot if the database was behind. */
  salvaged: number
  /** Changed records of which no sound copy was found. */
  unmended?: number
}

/** What the player is told about the history's safety, for as long as it holds. */
export interface Notices {
  recovery?: Recovery
}

export interface ImportReport {
  added: number
  updated: number
  unchanged: number
  lists: number
  /** New or newer records that are no plays, if there were any. */
  others?: number
}

/** A reset that can be undone. */
export interface ResetView {
  /** The backup's file name. */
  name: string
  path: string
  at: Moment
  plays: number
  others: number
}

export const BACKUP_CALLS = {
  dismissRecovery: nothing({}),
  exportBackup: gives<{ path: string; plays: number }>()(
    { format: v.picklist(['json', 'csv']) },
    { slow: true },
  ),
  importBackup: gives<ImportReport>()({}, { slow: true, tells: 'all' }),
  reset: gives<{ backup: string }>()({}, { tells: 'all' }),
  resets: gives<ResetView[]>()({}),
  undoReset: gives<ImportReport>()({ name: Id }, { tells: 'all' }),
}
