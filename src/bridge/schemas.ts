import * as v from 'valibot'
import { Mark } from '../domain/clues/marks'
import { GAME_NAMES, gameOf, type GameName, type RulesOf } from '../domain/games'
import { Game, Rules, rulesSchema } from '../domain/games/schemas'
import { Count, Day, Mode, Strictness, text, Word } from '../domain/schemas'
import { LONGEST, MOST_JUDGED } from './limits'

export { Game, Rules } from '../domain/games/schemas'
export * from '../domain/schemas'

export const ListName = v.pipe(v.string(), v.trim(), v.minLength(1), v.maxLength(LONGEST.listName))

export const Marks = v.pipe(v.array(v.enum(Mark)), v.maxLength(LONGEST.typed))
const Feedback = v.variant('kind', [
  v.object({ kind: v.literal('marks'), marks: Marks }),
  v.object({ kind: v.literal('count'), ...Count.entries }),
])
export const Clues = v.pipe(v.array(v.object({ guess: Word, feedback: Feedback })), v.maxLength(MOST_JUDGED))

/** The player's usual rules for each game, under its name. */
type UsualRules = { [Name in GameName]: RulesOf<Name> }

function forEachGame<Value>(valueFor: (game: GameName) => Value): Record<GameName, Value> {
  return Object.fromEntries(GAME_NAMES.map((game) => [game, valueFor(game)])) as Record<GameName, Value>
}

export const Settings = v.object({
  language: v.picklist(['system', 'ko', 'en']),
  theme: v.picklist(['system', 'day', 'night']),
  colourBlind: v.boolean(),
  sound: v.boolean(),
  /** Whether the window writes a count as classrooms do: “1S 1B”. */
  shortCounts: v.boolean(),
  /** Hints from a word's meaning, and kind words in place of grades. Turning it on also chooses the easiest rules. */
  beginner: v.boolean(),
  /** The dailies on the Today screen. With `null` it goes by what the player plays. */
  followed: v.nullable(v.pipe(v.array(Rules), v.maxLength(100))),
  ...(forEachGame(rulesSchema) as { [Name in GameName]: v.GenericSchema<unknown, UsualRules[Name]> }),
})
export type Settings = v.InferOutput<typeof Settings>

export const DEFAULT_SETTINGS: Settings = {
  language: 'system',
  theme: 'system',
  colourBlind: false,
  sound: false,
  shortCounts: false,
  beginner: false,
  followed: null,
  ...(forEachGame((game) => gameOf({ game }).defaults) as UsualRules),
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
