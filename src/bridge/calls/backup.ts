import * as v from 'valibot'
import type { Moment } from '../../domain/days'
import type { FileRefusal } from '../../domain/lists/list-reading'
import type { PlayFault } from '../../domain/play/audit'
import { Id, type FieldFault } from '../../domain/schemas'
import { gives, nothing } from './call'
import type { PlayerView } from './players'
import type { SharingView } from './sharing'

/** Something is wrong with the data folder, or with a file being written. */
export type StoreProblem = {
  code: 'diskFull' | 'readOnly' | 'noFolder' | 'diskError' | 'storeBusy' | 'storeNewer' | 'storeDamaged'
  path: string
}

/** Items count from 1, in the file's order. */
export type BackupRefusal =
  | FileRefusal
  | { code: 'notBackup' | 'backupCutOff' | 'backupIsCsv' | 'backupNotUnicode' }
  | { code: 'backupSyntax'; detail: string }
  | { code: 'backupNewer'; version: number }
  | { code: 'badPlay'; number: number; id?: string; fault: PlayFault | FieldFault }
  | { code: 'badList'; number: number; fault: FieldFault }
  | { code: 'badBackup'; fault: FieldFault }

export type BackupProblem =
  | StoreProblem
  | Exclude<BackupRefusal, FileRefusal>
  | { code: 'ownDatabase' }
  | { code: 'noDataFolder'; folder: string }
  | { code: 'emptyOverFile'; file: string }
  | { code: 'recoveryStopped'; cause: 'diskFull' | 'diskError' | 'readOnly'; path: string }
  | { code: 'historyTooLarge'; limitMb: number }

/** What the player is told after a damaged or missing file was mended. */
export interface Recovery {
  /** Where the damaged file is now. */
  damagedFile?: string
  /** The database is mended from the journal, and a file of the journal from the database. */
  mendedFrom?: 'journal' | 'database'
  /** A history of an older format had no journal. This is when the snapshot that stood in for it was taken. */
  snapshotAt?: Moment
  /** How many the history has now. */
  plays?: number
  /** The journal wasn't whole either. */
  mayLack?: true
}

/** What the player is told about the history's safety, for as long as it holds. */
export interface Notices {
  recovery?: Recovery
  /** Why the journal can't be written. */
  journal?: { code: string }
  sharing?: SharingView
  /** Through any folder, at any time. A deletion then reaches other computers, now or later. */
  wasShared?: true
}

export interface Exported {
  path: string
  plays: number
  /** Unless there is one player, who has no name. */
  player?: PlayerView
}

export interface ImportReport {
  added: number
  updated: number
  unchanged: number
  lists: number
  /** New or newer records that are no plays, if there were any. */
  others?: number
  /** Of all that was added: what had been deleted here, and what stands beside another copy of itself. */
  restored?: number
  forked?: number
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
  exportBackup: gives<Exported>()({ format: v.picklist(['json', 'csv']) }, { storeless: true }),
  importBackup: gives<ImportReport>()({}, { slow: true, tells: 'all' }),
  reset: gives<{ backup: string }>()({}, { tells: 'all' }),
  resets: gives<ResetView[]>()({}),
  undoReset: gives<ImportReport>()({ name: Id }, { tells: 'all' }),
}
