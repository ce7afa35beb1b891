import * as v from 'valibot'
import { GAME_NAMES, gameOf, type GameName, type Rules as AnyRules } from '.'

export const Game = v.picklist(GAME_NAMES)

export function rulesSchema(game: GameName): v.GenericSchema<unknown, AnyRules> {
  // The contract ties each game's options to its rules, which the type checker loses sight of here.
  const schema: v.GenericSchema = v.object({ game: v.literal(game), ...gameOf({ game }).options })
  return schema as v.GenericSchema<unknown, AnyRules>
}

export const Rules = v.union(GAME_NAMES.map(rulesSchema))
