import type { STATS_CALLS } from '../../bridge/calls/stats'
import type { Context } from '../context'
import { statsOf, streakAtStake } from '../stats-views'
import type { Handlers } from '.'

export function statsHandlers({ connection, files, clock, plays }: Context): Handlers<typeof STATS_CALLS> {
  return {
    // Starting a thread would take as long as adding up 100,000 plays does. Other calls wait meanwhile.
    stats: ({ filter }) => statsOf(connection.store, filter, clock.today()),
    history: (search) => files.run('history', search, clock.today()),
    streakAtStake: ({ id }) => streakAtStake(connection.store, plays.find(id), clock.today()),
    progress: ({ filter }) => files.run('progress', filter, clock.today()),
  }
}
