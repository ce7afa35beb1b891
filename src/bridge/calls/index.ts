import type { Result } from '../../domain/result'
import type { Problem } from '../problems'
import { APP_CALLS } from './app'
import { BACKUP_CALLS } from './backup'
import type { InputOf, OutputOf } from './call'
import { COACH_CALLS } from './coach'
import { DRILL_CALLS } from './drills'
import { FRIEND_CALLS } from './friends'
import { LIST_CALLS } from './lists'
import { DUEL_CALLS, MOVE_CALLS, OPENING_CALLS } from './play'
import { PLAYER_CALLS } from './players'
import { OTHER_RESULTS_CALLS } from './other-results'
import { SHARING_CALLS } from './sharing'
import { STATS_CALLS } from './stats'
import { TODAY_CALLS } from './today'

/** All that a screen can ask. The main process's checks and the renderer's types both follow from this table. */
export const CALLS = {
  ...{ ...APP_CALLS, ...OPENING_CALLS, ...MOVE_CALLS, ...DUEL_CALLS, ...COACH_CALLS, ...DRILL_CALLS },
  ...{
    ...TODAY_CALLS,
    ...STATS_CALLS,
    ...BACKUP_CALLS,
    ...SHARING_CALLS,
    ...LIST_CALLS,
    ...OTHER_RESULTS_CALLS,
    ...FRIEND_CALLS,
    ...PLAYER_CALLS,
  },
}

export type CallName = keyof typeof CALLS
export type Input<Name extends CallName> = InputOf<(typeof CALLS)[Name]>
export type Output<Name extends CallName> = OutputOf<(typeof CALLS)[Name]>
export type Reply<Name extends CallName> = Result<Output<Name>, Problem>
