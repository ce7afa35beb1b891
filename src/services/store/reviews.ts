import type { Filter } from '../../bridge/schemas'
import type { Day } from '../../domain/days'
import type { Play } from '../../domain/play/play'
import { findPlay } from './plays'
import { IN_THE_FIGURES, where } from './queries'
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

/** `judge` is the version of the rules of judging. `id` is a play's or a kept game's. */
export function saveReview(store: Store, id: string, judge: number, review: StoredReview): void {
  const row = [id, judge, review.skill, review.luck, JSON.stringify(review.detail ?? null)]
  store.write(() => store.run('INSERT OR REPLACE INTO reviews VALUES (?, ?, ?, ?, ?)', ...row))
}

export function dropReview(store: Store, id: string): void {
  store.run('DELETE FROM reviews WHERE id = ?', id)
}

export function findReview<Detail>(
  store: Store,
  id: string,
  judge: number,
): StoredReview<Detail> | undefined {
  const [row] = store.all<ReviewRow>('SELECT * FROM reviews WHERE id = ? AND judge = ?', id, judge)
  return row && { skill: row.skill, luck: row.luck, detail: JSON.parse(row.detail) }
}

export function reviewProgress(store: Store, judge: number): { reviewed: number; total: number } {
  const sql = `SELECT total(${REVIEWED}) AS reviewed, count(*) AS total FROM summaries WHERE ${REVIEWABLE}`
  return { ...store.all<{ reviewed: number; total: number }>(sql, judge)[0] }
}

/** Those of a series' plays, and those whose ids begin with `idPrefix`. */
export function dropReviews(store: Store, series: string, idPrefix: string): void {
  const sql =
    'DELETE FROM reviews WHERE id IN (SELECT id FROM summaries WHERE series = ?) OR instr(id, ?) = 1'
  store.run(sql, series, idPrefix)
}

export type QueuedPlay = { at: number; id: string; due: number }

/** The plays before `last`, newest first, and whether each lacks a review. All are listed, so that a page is quick. */
export function reviewQueue(
  store: Store,
  judge: number,
  last: QueuedPlay | undefined,
  most: number,
): QueuedPlay[] {
  const sql = `SELECT at_ms AS at, id, ${REVIEWABLE} AND NOT ${REVIEWED} AS due
    FROM summaries WHERE (at_ms, id) < (?, ?) ORDER BY at_ms DESC, id DESC LIMIT ?`
  return store.all<QueuedPlay>(sql, judge, last?.at ?? Number.MAX_SAFE_INTEGER, last?.id ?? '', most)
}

/** Newest first. */
export function latestReviewable(store: Store, most: number): Play[] {
  const sql = `SELECT id FROM summaries WHERE ${REVIEWABLE} ORDER BY at_ms DESC, id DESC LIMIT ?`
  return store.column<string>(sql, most).flatMap((id) => findPlay(store, id) ?? [])
}

type Reviewed<Detail> = { day: Day; skill: number | null; detail: Detail }

/** The plays in the figures that have a review, newest first. */
export function playsWithReviews<Detail>(
  store: Store,
  judge: number,
  filter: Filter,
  most = -1,
): (Reviewed<Detail> & { play: Play })[] {
  const { clauses, values } = where(`${IN_THE_FIGURES} AND judge = ?`, filter)
  const sql = `SELECT id, played_on AS day, skill, detail FROM summaries CROSS JOIN reviews USING (id)
    WHERE ${clauses} ORDER BY at_ms DESC, id DESC LIMIT ?`
  return store.read(() =>
    store.all<Reviewed<string> & { id: string }>(sql, judge, ...values, most).flatMap(({ id, ...row }) => {
      const play = findPlay(store, id)
      return play ? [{ ...row, play, detail: JSON.parse(row.detail) }] : []
    }),
  )
}
