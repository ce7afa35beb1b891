import type { DRILL_CALLS } from '../../bridge/calls/drills'
import type { Context } from '../context'
import type { Handlers } from './handler'

export function drillHandlers(context: Context): Handlers<typeof DRILL_CALLS> {
  void context
  return {}
}
