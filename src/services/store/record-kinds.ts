import * as v from 'valibot'
import type { News } from '../../bridge/calls/sharing'
import { stemOf } from '../../domain/play/merge'
import type { PlayRecord } from '../../domain/play/record'
import * as is from '../../domain/schemas'
import { KEPT_GAMES } from '../coach/kept-games'
import { ATTEMPTS } from '../drills/stored'
import { RESULTS, TOTALS } from '../other-results/kinds'
import { FRIEND_NAMES, FRIEND_RESULTS } from './friends'
import { DELETED_LISTS, LISTS } from './lists'
import { merged, type Entry } from './merge'
import { PLAYS } from './plays'
import { mergeEntries, type Change, type Merge, type RecordKind } from './records'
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
export const FURTHER_KINDS: readonly RecordKind<unknown>[] = [
  ATTEMPTS,
  RESULTS,
  TOTALS,
  KEPT_GAMES,
  FRIEND_RESULTS,
  FRIEND_NAMES,
]

export const KINDS: readonly RecordKind<unknown>[] = [
  ...[PLAYS, LISTS, DELETED_LISTS, CHOICES, RESETS, IDENTITIES],
  ...FURTHER_KINDS,
]

/** The kinds besides plays that a player would call theirs. */
const OTHERS = [LISTS, CHOICES, ...FURTHER_KINDS].map(({ list }) => list)

/** Adds up what merges have changed, counting each record once. */
export class Arrivals {
  private readonly plays = new Map<string, { wasThere: boolean; isThere: boolean }>()
  private readonly others = new Set<string>()

  notePlay({ id, before, after }: Change<PlayRecord>): void {
    if (!(after ?? before)?.guesses.length) return
    this.plays.set(id, { wasThere: this.plays.get(id)?.wasThere ?? Boolean(before), isThere: Boolean(after) })
  }

  noteOther(kind: string, id: string): void {
    if (OTHERS.includes(kind)) this.others.add(`${kind} ${id}`)
  }

  get news(): News {
    const present = [...this.plays].filter(([, { isThere }]) => isThere).map(([id]) => stemOf(id))
    // A second way that was played on has another id, which is no deletion.
    const stems = new Set(present)
    const gone = [...this.plays].filter(([id, { wasThere }]) => wasThere && !stems.has(stemOf(id)))
    return { plays: present.length, deletedPlays: gone.length, others: this.others.size }
  }
}

/** For entries of any kind. */
export function mergeAll(
  store: Store,
  entries: readonly Entry[],
  arrivals = new Arrivals(),
  merge?: Merge,
): Arrivals {
  const mergeKind = <Value>(kind: RecordKind<Value>): Change<Value>[] =>
    mergeEntries(store, kind, entries.filter((entry) => entry.kind === kind.list) as Entry<Value>[], merge)
  store.write(() => {
    for (const change of mergeKind(PLAYS)) arrivals.notePlay(change)
    for (const kind of KINDS.filter((kind) => kind !== PLAYS))
      for (const { id } of mergeKind(kind)) arrivals.noteOther(kind.list, id)
  })
  return arrivals
}

/** One entry for each record, of all that the entries say of it. */
export function folded(entries: readonly Entry[]): Entry[] {
  const records = new Map<string, Entry>()
  for (const entry of entries) {
    const [key, kind] = [`${entry.kind} ${entry.id}`, KINDS.find(({ list }) => list === entry.kind)]
    if (kind) records.set(key, merged(kind, records.get(key) ?? entry, entry))
  }
  return [...records.values()]
}

/** The records whose latest change is within one of the spans. */
export function newsBetween(store: Store, spans: number[][]): News {
  const sql = `SELECT total(kind = ?1 AND turns > 0) AS plays, total(kind = ?1 AND turns IS NULL) AS deletedPlays,
      total(kind IN (SELECT value FROM json_each(?2))) AS others
    FROM json_each(?3) AS span CROSS JOIN records ON change > span.value ->> 0 AND change <= span.value ->> 1
    LEFT JOIN summaries ON summaries.id = records.id`
  return { ...store.all<News>(sql, PLAYS.list, JSON.stringify(OTHERS), JSON.stringify(spans))[0] }
}
