import type { RecentGame } from '../../bridge/calls/coach'
import { outcomeOf } from '../../domain/play/play'
import type { Context } from '../context'
import { parsePlay, type PlayRow } from '../store/plays'
import { spelledBy } from './views'

const MOST_RECENT = 10

/** Newest first. A play whose list is gone has no coach, and so isn't offered. */
export function recentGames({ connection: { store }, wordLists }: Context): RecentGame[] {
  const sql = `SELECT id, record, plays.sum FROM summaries CROSS JOIN plays USING (id)
    WHERE outcome IS NOT NULL AND turns > 0 AND NOT left_out ORDER BY at_ms DESC, id DESC LIMIT ?`
  return store.all<PlayRow>(sql, MOST_RECENT).flatMap((row) => {
    const play = parsePlay(store, row)
    const [{ id, rules, mode, finishedAt: at }, outcome] = [play, outcomeOf(play)]
    const stock = wordLists.stockFor(play)
    return stock && at && outcome
      ? [{ id, rules, mode, at, outcome, secret: spelledBy(stock)(play.secret) }]
      : []
  })
}
