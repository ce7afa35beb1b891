import type { PlayFault } from '../domain/play/audit'
import type { CodeRefusal } from '../domain/sharing/challenge-code'
import type { Moment } from '../domain/days'
import type { FileRefusal, ListRefusal } from '../domain/lists/list-reading'
import type { Refusal } from '../domain/play/refusal'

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

export type FieldFault = { code: 'badField'; field: string; value?: string }

/** Every reason for which a call or a command can fail. */
export type Problem =
  | Refusal
  | CodeRefusal
  | ListRefusal
  | BackupRefusal
  | StoreProblem
  | { code: 'noSuchPlay' | 'noSuchDay' | 'notFinished' | 'listGone' | 'noSecretFits' | 'ownDatabase' }
  | { code: 'cancelled' | 'needsDesktop' | 'badCall' | 'disconnected' }
  | { code: 'unexpected'; detail: string }

/** What the player is told after a damaged or missing database was replaced. */
export interface Recovery {
  /** Where the damaged file is now. */
  damagedFile?: string
  /** When the restored snapshot was taken, if there was a good one. */
  snapshotAt?: Moment
  /** Plays that were newer than the snapshot and could still be read. */
  salvaged: number
}
