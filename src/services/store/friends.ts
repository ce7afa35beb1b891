import { createHash } from 'node:crypto'
import * as v from 'valibot'
import type { Month } from '../../domain/days'
import { puzzleId, type DayResult } from '../../domain/friends/sources'
import { LONGEST_SENDER } from '../../domain/other-results/names'
import { MOST_GUESSES } from '../../domain/play/play'
import * as is from '../../domain/schemas'
import { isSeenFirst, type Seen } from '../other-results/kinds'
import { findRecord, type RecordKind } from './records'
import type { Store } from './store'

/*
 * A friend's result is kept under the name that the chat gave them, so two computers that read one chat make the same
 * records. Renaming and joining only say how such a name is shown, and names that are shown alike are one person.
 */

export type FriendResult = Seen<DayResult & { friend: string }>

const KEY_LENGTH = 16
const MONTH_LENGTH = '2026-06'.length
/** A deleted record keeps its row. */
const IS_SHOWN = `instr(line, '"copies":[]') = 0`

/** With room for the number that tells two accounts of one name apart. */
const Name = v.pipe(v.string(), v.minLength(1), v.maxLength(LONGEST_SENDER + 20))

/** A deleted record's id stays in the journal, so it holds no name. */
function keyOf(name: string): string {
  return createHash('sha256').update(name).digest('hex').slice(0, KEY_LENGTH)
}

export function friendResultId(result: Pick<FriendResult, 'source' | 'day' | 'friend'>): string {
  return `${puzzleId(result)}:${keyOf(result.friend)}`
}

/** Any source is kept, since a later version may have more dailies. */
export const FRIEND_RESULTS: RecordKind<FriendResult> = {
  list: 'friendResults',
  schema: v.object({
    friend: Name,
    source: v.pipe(v.string(), v.regex(/^[\w-]{1,40}$/)),
    day: is.Day,
    score: v.nullable(is.integer(1, MOST_GUESSES)),
    hard: v.boolean(),
    helped: is.optional(v.boolean()),
    rows: v.pipe(v.array(v.pipe(v.string(), v.regex(/^[GY-]{1,100}$/))), v.maxLength(MOST_GUESSES)),
    seenAt: is.Moment,
  }),
  idOf: friendResultId,
  wins: isSeenFirst,
}

/** Only a name that was changed has one. */
export const FRIEND_NAMES: RecordKind<{ name: string; shownAs: string }> = {
  list: 'friendNames',
  schema: v.object({ name: Name, shownAs: Name }),
  idOf: ({ name }) => keyOf(name),
  wins: () => false,
}

/** Every name that has a result. It reads one record of each. */
export function chatNames(store: Store): string[] {
  const sql = `SELECT min(id) FROM records WHERE kind = ? AND ${IS_SHOWN} GROUP BY substr(id, -${KEY_LENGTH})`
  const ids = store.column<string>(sql, FRIEND_RESULTS.list)
  return ids.flatMap((id) => findRecord(store, FRIEND_RESULTS, id)?.friend ?? [])
}

export function resultIdsOf(store: Store, chatName: string): string[] {
  const sql = `SELECT id FROM records WHERE kind = ? AND substr(id, -${KEY_LENGTH}) = ?`
  return store.column(sql, FRIEND_RESULTS.list, keyOf(chatName))
}

/** The latest first. It hops along the index from each month to the one before, instead of reading every result. */
export function monthsOfFriends(store: Store, source: string): Month[] {
  const sql = `SELECT id FROM records WHERE kind = ? AND id > ? AND id < ? AND ${IS_SHOWN} ORDER BY id DESC LIMIT 1`
  const [prefix, months] = [`${source}:`, [] as Month[]]
  for (;;) {
    const [id] = store.column<string>(sql, FRIEND_RESULTS.list, prefix, prefix + (months.at(-1) ?? '~'))
    if (id === undefined) return months
    months.push(id.slice(prefix.length, prefix.length + MONTH_LENGTH))
  }
}
