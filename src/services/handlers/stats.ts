import type { STATS_CALLS } from '../../bridge/calls/stats'
import type { Context } from '../context'
import type { Handlers } from './handler'

export function statsHandlers({ historyWorker, clock }: Context): Handlers<typeof STATS_CALLS> {
  return {
    prepareStats: () => historyWorker.run('wake'),
    stats: ({ filter }) => historyWorker.run('stats', filter, clock.today()),
    history: (search) => historyWorker.run('history', search),
  }
}
