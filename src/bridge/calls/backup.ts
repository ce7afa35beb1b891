import * as v from 'valibot'
import type { Moment } from '../../domain/days'
import type { FileRefusal } from '../../domain/lists/list-reading'
import type { PlayFault } from '../../domain/play/audit'
import type { FieldFault } from '../../domain/schemas'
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

export type BackupProblem = StoreProblem | Exclude<BackupRefusal, FileRefusal> | { code: 'ownDatabase' }

/** What the player is told after a damaged or missing database was replaced. */
export interface Recovery {
  /** Where the damaged file is now. */
  damagedFile?: string
  /** When the restored snapshot was taken, if there was a good one. */
  snapshotAt?: Moment
  /** Plays that were newer than the snapshot and could still be read. */
  salvaged: number
}

export interface ImportReport {
  added: number
  updated: number
  unchanged: number
  lists: number
}

export const BACKUP_CALLS = {
  dismissRecovery: nothing({}),
  exportBackup: gives<{ path: string; plays: number }>()(
    { format: v.picklist(['json', 'csv']) },
    { saves: true },
  ),
  importBackup: gives<ImportReport>()({}, { opens: 'backup', snapshot: 'now' }),
  reset: gives<{ backup: string }>()({}, { snapshot: 'now' }),
}
