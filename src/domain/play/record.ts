import * as v from 'valibot'
import { GAME_NAMES, gameOf, type Rules } from '../games'
import { refuse, type Result } from '../result'
import * as is from '../schemas'
import { audit, type PlayFault } from './audit'
import type { Duel } from './duel'
import type { Half } from './half'
import type { DuelLevel } from './modes'
import { MOST_GUESSES, type Play } from './play'

/** The rival's half, with the computer's `level` or the `rival`'s name. */
type DuelRecord = Half & Omit<Duel, 'rival' | 'half'> & { level?: DuelLevel; rival?: string }

/** A play as the backup file and the database write it. This is a released format: only add optional fields. */
export type PlayRecord = Omit<Play, 'rules' | 'duel'> & {
  game: Rules['game']
  rules: object
  duel?: DuelRecord
}

function toDuelRecord({ rival, half, ...rest }: Duel): DuelRecord {
  return { ...(rival.kind === 'computer' ? { level: rival.level } : { rival: rival.name }), ...half, ...rest }
}

function fromDuelRecord({ level, rival = '', ...record }: DuelRecord): Duel {
  const { secret, guesses, answers, gaveUp, notes, ...rest } = record
  const half = { secret, guesses, answers, gaveUp, notes }
  return { rival: level ? { kind: 'computer', level } : { kind: 'person', name: rival }, half, ...rest }
}

export function toRecord(play: Play): PlayRecord {
  const {
    id,
    rules: { game, ...rules },
    mode,
    day,
    secret,
    guesses,
    duel,
    ...rest
  } = play
  return { id, game, rules, mode, day, secret, guesses, ...rest, duel: duel && toDuelRecord(duel) }
}

export function fromRecord({ game, rules, duel, ...rest }: PlayRecord): Play {
  return { ...rest, rules: { game, ...rules } as Rules, duel: duel && fromDuelRecord(duel) }
}

const Guesses = v.array(is.Word)
const Tally = is.optional(is.integer(0, 1e9))
const Flag = is.optional(v.boolean())

const ComputersHalf = v.object({
  level: is.DuelLevel,
  secret: is.optional(is.Word),
  guesses: Guesses,
  answers: v.array(is.Count),
  corrections: Tally,
  queued: is.optional(v.pipe(Guesses, v.maxLength(MOST_GUESSES))),
})
const PersonsHalf = v.object({
  rival: is.PersonsName,
  secret: is.Word,
  guesses: Guesses,
  gaveUp: Flag,
  notes: is.optional(is.Notes),
  rivalBegins: Flag,
  playersName: is.PersonsName,
  match: is.Id,
})
const SHARED = {
  id: is.Id,
  mode: is.Mode,
  day: is.optional(is.Day),
  secret: is.Word,
  writing: is.optional(is.SecretWriting),
  guesses: Guesses,
  startedAt: is.optional(is.Moment),
  finishedAt: is.optional(is.Moment),
  gaveUp: Flag,
  hints: Tally,
  notes: is.optional(is.Notes),
  leftOut: Flag,
  leftOutChanges: Tally,
  duel: is.optional(
    v.lazy((duel) => ('rival' in Object(duel) && !Object(duel).level ? PersonsHalf : ComputersHalf)),
  ),
}
const Record = v.variant(
  'game',
  GAME_NAMES.map((game) =>
    v.object({ game: v.literal(game), rules: v.object(gameOf({ game }).options), ...SHARED }),
  ),
)

/** Checks a record that came from outside, and replays it. */
export function readRecord(
  value: unknown,
  mostGuesses = MOST_GUESSES,
): Result<Play, PlayFault | is.FieldFault> {
  const parsed = v.safeParse(Record, value, { abortEarly: true })
  if (!parsed.success) return refuse(is.fieldFault(parsed.issues[0], 'play'))
  const play = fromRecord(parsed.output)
  if (play.guesses.length > mostGuesses) return refuse({ code: 'mostGuesses', limit: mostGuesses })
  return audit(play.mode === 'daily' || play.mode === 'archive' ? play : { ...play, day: undefined })
}
