import * as v from 'valibot'
import type { FieldFault } from '../../bridge/problems'
import * as is from '../../bridge/schemas'
import { audit, type PlayFault } from './audit'
import { isMoment } from '../days'
import type { Play } from './play'
import { refuse, type Result } from '../result'
import type { Rules } from '../games'

/** A play as the backup file and the database write it. This is a released format: only add optional fields. */
export type PlayRecord = Omit<Play, 'rules'> & { game: Rules['game']; rules: object }

export function toRecord({
  id,
  rules: { game, ...rules },
  mode,
  day,
  secret,
  guesses,
  ...rest
}: Play): PlayRecord {
  return { id, game, rules, mode, day, secret, guesses, ...rest }
}

export function fromRecord({ game, rules, ...rest }: PlayRecord): Play {
  return { ...rest, rules: { game, ...rules } as Rules }
}

/** Other programs write null for what they leave out. */
function optional<Schema extends v.GenericSchema>(
  schema: Schema,
): v.GenericSchema<unknown, v.InferOutput<Schema> | undefined> {
  return v.pipe(
    v.nullish(schema, null),
    v.transform((value) => value ?? undefined),
  )
}

/** Databases and other programs write a space for the T, and the offset as +0900 or +09. */
function inOurForm(moment: string): string {
  const joined = moment.toUpperCase().replace(/^(.{10}) /, '$1T')
  return joined.replace(
    /(:[\d.]+) ?([+-]\d\d)(\d\d)?$/,
    (_, time, hours, minutes = '00') => `${time}${hours}:${minutes}`,
  )
}

const Word = is.text(100)
const Moment = v.pipe(
  is.text(100),
  v.check((text) => isMoment(inOurForm(text))),
  v.transform(inOurForm),
)
const Duel = v.object({
  level: is.DuelLevel,
  secret: optional(Word),
  guesses: v.array(Word),
  answers: v.array(is.Count),
})
const SHARED = {
  id: is.Id,
  mode: is.Mode,
  day: optional(is.Day),
  secret: Word,
  guesses: v.array(Word),
  startedAt: optional(Moment),
  finishedAt: optional(Moment),
  gaveUp: optional(v.boolean()),
  hints: optional(is.integer(0, 1e9)),
  notes: optional(is.Notes),
  duel: optional(Duel),
}
const Record = v.variant('game', [
  v.object({ game: v.literal('baseball'), rules: is.BaseballOptions, ...SHARED }),
  v.object({ game: v.literal('word'), rules: is.WordOptions, ...SHARED }),
])

export function fieldFault(issue: v.BaseIssue<unknown>, whole: string): FieldFault {
  const value = issue.input === undefined ? undefined : JSON.stringify(issue.input).slice(0, 60)
  return { code: 'badField', field: v.getDotPath(issue) ?? whole, value }
}

/** Checks a record that came from outside, and replays it. */
export function readRecord(value: unknown): Result<Play, PlayFault | FieldFault> {
  const parsed = v.safeParse(Record, value, { abortEarly: true })
  if (!parsed.success) return refuse(fieldFault(parsed.issues[0], 'play'))
  const play = fromRecord(parsed.output)
  return audit(play.mode === 'daily' || play.mode === 'archive' ? play : { ...play, day: undefined })
}
