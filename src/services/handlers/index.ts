import type { CALLS } from '../../bridge/calls'
import type { PLAYER_CALLS } from '../../bridge/calls/players'
import type { Context } from '../context'
import { appHandlers } from './app'
import { backupHandlers, sharingHandlers } from './backup'
import { coachHandlers } from './coach'
import { drillHandlers } from './drills'
import type { Handlers } from './handler'
import { listHandlers } from './lists'
import { otherResultsHandlers } from './other-results'
import { duelHandlers, moveHandlers, openingHandlers } from './play'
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
