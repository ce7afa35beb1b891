import * as v from 'valibot'
import type { Attempt } from '../../domain/coach/drills/attempts'
import { DRILL_KINDS, isWellFormed, type Drill } from '../../domain/coach/drills/drill'
import { Rules } from '../../domain/games/schemas'
import * as is from '../../domain/schemas'
import type { RecordKind } from '../store/records'
import type { State } from '../store/state'

const DRILL = {
  kind: v.picklist(DRILL_KINDS),
  rules: Rules,
  secret: is.Word,
  guesses: v.pipe(v.array(is.Word), v.minLength(1), v.maxLength(100)),
  tile: v.optional(is.text(10)),
}
const Card = is.text(220)

/** Of two answers to one drill, the earlier is kept. */
export const ATTEMPTS: RecordKind<Attempt> = {
  list: 'drills',
  schema: v.pipe(
    v.object({
      id: is.Id,
      card: Card,
      at: is.Moment,
      ...DRILL,
      answer: v.nullable(is.Word),
      right: v.boolean(),
    }),
    v.check((attempt) => isWellFormed(attempt satisfies Drill)),
  ),
  idOf: ({ id }) => id,
  wins(copy, kept) {
    const lead = Date.parse(kept.at) - Date.parse(copy.at)
    return lead === 0 ? JSON.stringify(copy.answer) < JSON.stringify(kept.answer) : lead > 0
  },
}

const SetEntry = v.object({
  id: is.Id,
  card: Card,
  drill: v.object(DRILL),
  origin: v.picklist(['missed', 'mistake', 'generated']),
  day: v.optional(is.Day),
  candidates: v.array(is.Word),
  remaining: v.number(),
})
export type SetEntry = v.InferOutput<typeof SetEntry>

export const SET_NAMES = ['daily', 'extra'] as const

/** The latest set under each of `SET_NAMES`. `slips` names the newest games with one when it was made. */
export const SETS: State<{ day: string; entries: SetEntry[]; slips?: string }> = {
  name: 'drillSets',
  schema: v.object({ day: is.Day, entries: v.array(SetEntry), slips: v.optional(v.string()) }),
}
