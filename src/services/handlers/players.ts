import type { PLAYER_CALLS } from '../../bridge/calls/players'
import type { Context } from '../context'
import type { Handlers } from './handler'

export function playerHandlers(context: Context): Handlers<typeof PLAYER_CALLS> {
  void context
  return {}
}
