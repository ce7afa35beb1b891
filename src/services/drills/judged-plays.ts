import type { Filter } from '../../bridge/schemas'
import type { DatedPlay } from '../../domain/coach/habits/report'
import { JUDGE, type ReviewDetail } from '../coach/judge'
import { parsePlay, type PlayRow } from '../store/plays'
import { IN_THE_FIGURES, where } from '../store/queries'
import type { Store } from '../store/store'

export interface ReviewedPlay extends DatedPlay {
  series: string
  skill: number | null
}

type Row = PlayRow & Pick<ReviewedPlay, 'day' | 'series' | 'skill'> & { detail: string }

/** The plays in the figures that the coach has been through, newest first. One that it couldn't judge has no turns. */
export function reviewedPlays(store: Store, filter: Filter, most = -1): ReviewedPlay[] {
  const { clauses, values } = where(`${IN_THE_FIGURES} AND judge = ?`, filter)
  const sql = `SELECT id, record, plays.sum, played_on AS day, series, skill, detail
    FROM summaries CROSS JOIN reviews USING (id) CROSS JOIN plays USING (id)
    WHERE ${clauses} ORDER BY at_ms DESC, id DESC LIMIT ?`
  return store.all<Row>(sql, JUDGE, ...values, most).map(({ day, series, skill, detail, ...row }) => {
    const { id, rules, secret, guesses } = parsePlay(store, row)
    const { turns }: ReviewDetail = JSON.parse(detail)
    return { id, rules, secret, guesses, day, series, skill, turns }
  })
}
