import * as v from 'valibot'
import { isDay } from '../domain/days'
import { GAME_NAMES } from '../domain/games'
import { DUEL_LEVELS, MODES } from '../domain/play/modes'
import { STRICTNESSES } from '../domain/clues/strictness'
import { CLASSIC, DIGIT_COUNTS, INNINGS } from '../domain/games/baseball/rules'
import { LONGEST } from './limits'

export function text(longest: number): v.GenericSchema<string> {
  return v.pipe(v.string(), v.maxLength(longest))
}

export function integer(least: number, most: number): v.GenericSchema<number> {
  return v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most))
}

export const Id = v.pipe(v.string(), v.minLength(1), v.maxLength(200))
export const ListId = v.pipe(v.string(), v.minLength(1), v.maxBytes(64))
export const ListName = v.pipe(v.string(), v.trim(), v.minLength(1), v.maxLength(LONGEST.listName))
export const Day = v.pipe(v.string(), v.check(isDay))
export const Game = v.picklist(GAME_NAMES)
export const Mode = v.picklist(MODES)
export const Strictness = v.picklist(STRICTNESSES)
export const DuelLevel = v.picklist(DUEL_LEVELS)

export const BaseballOptions = v.object({
  digits: v.picklist(DIGIT_COUNTS),
  zero: v.boolean(),
  innings: v.nullish(v.literal(INNINGS), null),
})
export const WordOptions = v.object({ list: ListId, strictness: v.nullish(Strictness, 'normal') })
export const BaseballRules = v.object({ game: v.literal('baseball'), ...BaseballOptions.entries })
const WordRules = v.object({ game: v.literal('word'), ...WordOptions.entries })
export const Rules = v.variant('game', [BaseballRules, WordRules])

const Digits = v.pipe(v.string(), v.regex(/^\d{0,10}$/))
export const Notes = v.object({ in: Digits, out: Digits, notAt: v.pipe(v.array(Digits), v.maxLength(5)) })
export const Count = v.object({ strikes: integer(0, 5), balls: integer(0, 5) })

export const Settings = v.object({
  language: v.picklist(['system', 'ko', 'en']),
  theme: v.picklist(['system', 'day', 'night']),
  colourBlind: v.boolean(),
  sound: v.boolean(),
  baseball: BaseballRules,
  word: WordRules,
})
export type Settings = v.InferOutput<typeof Settings>

export const DEFAULT_SETTINGS: Settings = {
  language: 'system',
  theme: 'system',
  colourBlind: false,
  sound: false,
  baseball: CLASSIC,
  word: { game: 'word', list: 'en', strictness: 'normal' },
}

/** Which plays a figure is about. The days are those of `Summary.playedOn`. */
export const Filter = v.partial(
  v.object({
    game: Game,
    series: text(100),
    strictness: Strictness,
    mode: Mode,
    from: Day,
    to: Day,
    withoutHelp: v.boolean(),
  }),
)
export type Filter = v.InferOutput<typeof Filter>
