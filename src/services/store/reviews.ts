import { putRow, rowsOf } from './rows'
import type { Store } from './store'

/** What the coach made of a play. It is dropped when the play changes, and is in no backup. */
export interface StoredReview<Detail = unknown> {
  skill: number | null
  luck: number | null
  /** Plain JSON, in the form of the judge's version. */
  detail: Detail
}

type ReviewRow = Omit<StoredReview, 'detail'> & { detail: string }

const REVIEWABLE = 'outcome IS NOT NULL AND turns > 0 AND NOT left_out'
const REVIEWED = 'EXISTS (SELECT 1 FROM reviews WHERE reviews.id = summaries.id AND judge = ?)'

/** `judge` is the version of the rules of judging. A play that is gone gets no review. */
export function saveReview(store: Store, id: string, judge: number, review: StoredReview): void {
  store.write(() => {
    if (store.column('SELECT 1 FROM plays WHERE id = ?', id).length === 0) return
    putRow(store, 'reviews', [id, judge, review.skill, review.luck, JSON.stringify(review.detail ?? null)])
  })
}

export function findReview<Detail>(
  store: Store,
  id: string,
  judge: number,
): StoredReview<Detail> | undefined {
  const [row] = rowsOf<ReviewRow>(store, 'reviews', 'WHERE id = ? AND judge = ?', id, judge)
  return row && { skill: row.skill, luck: row.luck, detail: JSON.parse(row.detail) }
}

export function reviewProgress(store: Store, judge: number): { reviewed: number; total: number } {
  const sql = `SELECT total(${REVIEWED}) AS reviewed, count(*) AS total FROM summaries WHERE ${REVIEWABLE}`
  return { ...store.all<{ reviewed: number; total: number }>(sql, judge)[0] }
}
