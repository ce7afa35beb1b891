import type { JsonTooDeep } from '../domain/json'
import type { Refusal } from '../domain/play/refusal'
import type { CodeRefusal } from '../domain/sharing/challenge-code'
import type { BackupProblem } from './calls/backup'
import type { CoachProblem } from './calls/coach'
import type { DrillProblem } from './calls/drills'
import type { FriendProblem } from './calls/friends'
import type { ListProblem } from './calls/lists'
import type { PlayerProblem } from './calls/players'
import type { OtherResultsProblem } from './calls/other-results'
import type { SharingProblem } from './calls/sharing'

type GeneralProblem =
  | CodeRefusal
  | JsonTooDeep
  | { code: 'noSuchPlay' | 'noSuchDay' | 'listGone' | 'tooFewWords' | 'sameNames' | 'fillIn' }
  | { code: 'cancelled' | 'needsDesktop' | 'badCall' | 'disconnected' }
  | { code: 'unexpected'; detail: string }

/** Every reason for which a call or a command can fail. */
export type Problem =
  | Refusal
  | GeneralProblem
  | BackupProblem
  | CoachProblem
  | DrillProblem
  | FriendProblem
  | ListProblem
  | PlayerProblem
  | SharingProblem
  | OtherResultsProblem
