import type { CALLS } from '../../bridge/calls'
import type { Call, InputOf, OutputOf } from '../../bridge/calls/call'
import type { PLAYER_CALLS } from '../../bridge/calls/players'
import type { CallFile } from '../call-file'
import type { Context } from '../context'
import { appHandlers } from './app'
import { backupHandlers, sharingHandlers } from './backup'
import { coachHandlers } from './coach'
import { drillHandlers } from './drills'
import { friendHandlers } from './friends'
import { listHandlers } from './lists'
import { otherResultsHandlers } from './other-results'
import { duelHandlers, moveHandlers, openingHandlers } from './play'
import { statsHandlers } from './stats'
import { todayHandlers } from './today'

/** A handler gives its reply, or throws a `ProblemError`. */
export type Handlers<Calls extends Record<string, Call>> = {
  [Name in keyof Calls]: (
    input: InputOf<Calls[Name]>,
    file: CallFile,
  ) => OutputOf<Calls[Name]> | Promise<OutputOf<Calls[Name]>>
}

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
    ...friendHandlers(context),
  }
}
