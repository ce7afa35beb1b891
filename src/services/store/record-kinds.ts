import * as v from 'valibot'
import type { News } from '../../bridge/calls/sharing'
import * as is from '../../domain/schemas'
import { ATTEMPTS } from '../drills/stored'
import { RESULTS, TOTALS } from '../other-results/kinds'
import { DELETED_LISTS, LISTS } from './lists'
import type { Entry } from './merge'
import { PLAYS } from './plays'
import { mergeEntries, type RecordKind } from './records'
import { CHOICES } from './settings'
import type { Store } from './store'

const Reset = v.object({ name: is.Id, at: is.Moment, plays: v.number(), others: v.number() })

/** The resets that haven't been undone. `name` is that of the backup, which stays on the computer that made it. */
export const RESETS: RecordKind<v.InferOutput<typeof Reset>> = {
  list: 'resets',
  schema: Reset,
  idOf: ({ name }) => name,
  wins: () => false,
}

/** What a shared folder knows this history by. Histories that were joined have each other's. */
export const IDENTITIES: RecordKind<string> = {
  list: 'identities',
  schema: is.Id,
  idOf: (id) => id,
  wins: () => false,
}

/** A kind that is listed here has a list of its own in a backup, and goes with a reset. */
export const FURTHER_KINDS: readonly RecordKind<unknown>[] = [ATTEMPTS, RESULTS, TOTALS]

export const KINDS: readonly RecordKind<unknown>[] = [
  ...[PLAYS, LISTS, DELETED_LISTS, CHOICES, RESETS, IDENTITIES],
  ...FURTHER_KINDS,
]

/** The kinds besides plays that a player would call theirs. */
const OTHERS = [LISTS, CHOICES, ...FURTHER_KINDS].map(({ list }) => list)

export function noNews(): News {
  return { plays: 0, deletedPlays: 0, others: 0 }
}

/** For entries of any kind. `news` adds up what they changed. */
export function mergeAll(store: Store, entries: readonly Entry[], news = noNews()): News {
  const ofKind = <Value>({ list }: RecordKind<Value>): Entry<Value>[] =>
    entries.filter(({ kind }) => kind === list) as Entry<Value>[]
  store.write(() => {
    for (const { before, after } of mergeEntries(store, PLAYS, ofKind(PLAYS)))
      if ((after ?? before)?.guesses.length) news[after ? 'plays' : 'deletedPlays']++
    for (const kind of KINDS.filter((kind) => kind !== PLAYS)) {
      const changes = mergeEntries(store, kind, ofKind(kind))
      if (OTHERS.includes(kind.list)) news.others += changes.length
    }
  })
  return news
}

/** The records whose latest change is within one of the spans. */
export function newsBetween(store: Store, spans: number[][]): News {
  const sql = `SELECT total(kind = ?1 AND turns > 0) AS plays, total(kind = ?1 AND turns IS NULL) AS deletedPlays,
      total(kind IN (SELECT value FROM json_each(?2))) AS others
    FROM json_each(?3) AS span CROSS JOIN records ON change > span.value ->> 0 AND change <= span.value ->> 1
    LEFT JOIN summaries ON summaries.id = records.id`
  return { ...store.all<News>(sql, PLAYS.list, JSON.stringify(OTHERS), JSON.stringify(spans))[0] }
}
