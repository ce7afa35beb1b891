import type { RESULT_CALLS } from '../../bridge/calls/results'
import type { Context } from '../context'
import type { Handlers } from './handler'

export function resultHandlers(context: Context): Handlers<typeof RESULT_CALLS> {
  void context
  return {}
}
