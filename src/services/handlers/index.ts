import type { CALLS } from '../../bridge/calls'
import type { Context } from '../context'
import { appHandlers } from './app'
import { backupHandlers } from './backup'
import { coachHandlers } from './coach'
import { drillHandlers } from './drills'
import { duelHandlers } from './duels'
import type { Handlers } from './handler'
import { listHandlers } from './lists'
import { moveHandlers } from './moves'
import { openingHandlers } from './opening'
import { playerHandlers } from './players'
import { resultHandlers } from './results'
import { statsHandlers } from './stats'
import { todayHandlers } from './today'

export function handlersFor(context: Context): Handlers<typeof CALLS> {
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
    ...listHandlers(context),
    ...resultHandlers(context),
    ...playerHandlers(context),
  }
}
