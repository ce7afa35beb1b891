import * as v from 'valibot'
import { STRICTNESSES } from './clues/strictness'
import { isDay, isMoment } from './days'
import { languageTag } from './lists/languages'
import { DUEL_LEVELS, LONGEST_NAME, MODES } from './play/modes'

/* The checks of single values, for stored records and for the bridge. */

export function text(longest: number): v.GenericSchema<string> {
  return v.pipe(v.string(), v.maxLength(longest))
}

export function integer(least: number, most: number): v.GenericSchema<number> {
  return v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most))
}

/** Other programs write null for what they leave out. */
export function optional<Schema extends v.GenericSchema>(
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

export const Moment = v.pipe(
  text(100),
  v.check((moment) => isMoment(inOurForm(moment))),
  v.transform(inOurForm),
)
export const Day = v.pipe(v.string(), v.check(isDay))
export const Id = v.pipe(v.string(), v.minLength(1), v.maxLength(200))
export const ListId = v.pipe(v.string(), v.minLength(1), v.maxBytes(64))
export const PersonsName = v.pipe(v.string(), v.trim(), v.minLength(1), v.maxLength(LONGEST_NAME))
export const Word = text(100)
export const LanguageTag = v.pipe(
  text(100),
  v.check((tag) => languageTag(tag) === tag),
)
export const SecretWriting = v.object({
  language: LanguageTag,
  ignoreAccents: v.boolean(),
  spelling: Word,
  moreKeys: v.pipe(Word, v.regex(/^(?:\*|[\p{L}\p{M}]*)$/u)),
})
export const Mode = v.picklist(MODES)
export const Strictness = v.picklist(STRICTNESSES)
export const DuelLevel = v.picklist(DUEL_LEVELS)
export const Count = v.object({ strikes: integer(0, 5), balls: integer(0, 5) })

const Digits = v.pipe(v.string(), v.regex(/^\d{0,10}$/))
const ByPlace = v.pipe(v.array(Digits), v.maxLength(5))
export const Notes = v.object({ in: Digits, out: Digits, notAt: ByPlace, at: v.optional(ByPlace) })

export type FieldFault = { code: 'badField'; field: string; value?: string }

export function fieldFault(issue: v.BaseIssue<unknown>, whole: string): FieldFault {
  const value = issue.input === undefined ? undefined : JSON.stringify(issue.input).slice(0, 60)
  return { code: 'badField', field: v.getDotPath(issue) ?? whole, value }
}
