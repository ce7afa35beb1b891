import type { CALLS } from '../../bridge/calls'
import type { PLAYER_CALLS } from '../../bridge/calls/players'
import type { Context } from '../context'
import { appHandlers } from './app'
import { backupHandlers, sharingHandlers } from './backup'
import { coachHandlers } from './coach'
import { drillHandlers } from './drills'
import { duelHandlers } from './duels'
import type { Handlers } from './handler'
import { listHandlers } from './lists'
import { moveHandlers } from './moves'
import { openingHandlers } from './opening'
import { otherResultsHandlers } from './other-results'
import { statsHandlers } from './stats'
import { todayHandlers } from './today'

/** Those that work on one player's history. */
export function handlersFor(context: Context): Handlers<Omit<typeof CALLS, keyof typeof PLAYER_CALLS>> {
  return {
    ...appHandlers(context),
    ...openingHandlers(context),
    ...moveHandlers(context),
    ...duelHandlers(context),
    ...coachHandlers(context),
    ...drillHandlers(context),
    ...todayHandlers(context),
    ...statsHandlers(context),
    ...backupHandlers(context),
    ...sharingHandlers(context),
    ...listHandlers(context),
    ...otherResultsHandlers(context),
  }
}
