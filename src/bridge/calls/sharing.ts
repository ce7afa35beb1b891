import * as v from 'valibot'
import type { Moment } from '../../domain/days'
import type { Problem } from '../problems'
import * as is from '../schemas'
import { gives, nothing } from './call'

/** A history that another computer keeps in a shared folder. */
export interface FoundHistory {
  /** The player's name, if they have one. */
  player?: string
  computer: string
  plays: number
}

export type SharingProblem =
  | { code: 'noSuchFolder' | 'sharedFolderMissing' | 'sharedFolderNewer'; folder: string }
  | { code: 'sharedFolderUnwritable'; folder: string; isFull: boolean }
  | ({ code: 'anotherHistory'; folder: string } & FoundHistory)

/** Records that are new or have changed. */
export interface News {
  plays: number
  deletedPlays: number
  others: number
}

export interface Exchanged {
  came: News
  went: News
  /** How many files haven't arrived whole yet. */
  incomplete: number
  /** Why some files were left alone. */
  problem?: SharingProblem
}

export interface Computer {
  name: string
  heardAtMs: number
}

export interface SharingTrouble {
  problem: Problem
  since: Moment
}

export interface SharingView {
  folder: string
  /** The others, the one heard from last first. */
  computers: Computer[]
  trouble?: SharingTrouble
}

const folder = is.text(4000)

export const SHARING_CALLS = {
  /** The desktop asks for the folder itself. A browser can't, and sends the path that was `typed`. */
  chooseSharedFolder: gives<{ folder: string; found?: FoundHistory }>()(
    { typed: v.optional(folder) },
    { slow: true },
  ),
  /** With the folder that was chosen last, or the one in use. It `joins` another history only if the player agreed. */
  startSharing: gives<Exchanged>()({ folder, joins: v.boolean() }, { slow: true, tells: 'all' }),
  stopSharing: nothing({}, { slow: true, tells: 'all' }),
}
