import type * as v from 'valibot'
import type { Feedback } from '../clues/marks'
import type { SecretWriting } from '../lists/folding'
import type { ShapeRefusal } from '../play/refusal'
import type { Result } from '../result'

/** All that differs between the games. Shared code asks the game, and never asks which game it is. */
export interface Game<R extends { game: string }> {
  /** The check of each option, for the bridge, the settings and backups. */
  options: { [Name in Exclude<keyof R, 'game'>]: v.GenericSchema<unknown, R[Name]> }
  defaults: R
  /** What its screen shows when no play is under way. */
  firstMode: 'daily' | 'practice'
  /** Names a set of rules, whatever their strictness. A series has one daily a day. Released names never change. */
  series(rules: R): string
  /** Turns text into a guess at `secret`, or without one, into a secret. */
  read(rules: R, text: string, secret?: string): Result<string, ShapeRefusal>
  feedback: Feedback['kind']
  /** The most guesses that a play may take, if there is a limit. */
  limit(rules: R): number | null
  /** `undefined` if the rules name a list that isn't here. */
  stock(rules: R, lists: Lists): Stock | undefined
  /** For a play whose list isn't here. */
  letteringWithoutList?(secret: string, writing?: SecretWriting): Lettering
  toCode(rules: R, secret: string, writing?: SecretWriting): CodePart
  /** `undefined` for a row of another game. */
  fromCode(part: CodePart): { rules: R; secret: string; writing?: SecretWriting } | undefined
  search: SearchSettings
  /** Without it, a play has one secret that stays. */
  variant?(rules: R): Variant<R>
  /** The dailies that are the same for everyone, so that friends can compare them. */
  commonDailies?: CommonDaily<R>[]
}

export interface Variant<R> {
  /** The secrets that share every guess. `clues/boards.ts` has their form. */
  boards: number
  /** Whether the secret moves with each guess. A play stores one that fits all its clues, and so replays like any other. */
  dodges: boolean
  /** The rules of one board whose secret stays. */
  plain: R
}

export interface CommonDaily<R> {
  /** Its name in friends' results and in the command. Released names never change. */
  id: string
  rules: R
  /** The squares in a row. */
  width: number
  /** All that its share texts have ever called it, in any language. Old chats are read too, so only add to them. */
  titles: string[]
}

/** How guesses are typed and words are shown. */
export interface Lettering {
  /** The rows of the keyboard. */
  keys: string[][]
  /** Only an own list has these: its language, how it reads typed text, and how it shows a word. */
  language?: string
  tidy?(text: string): string
  spellingOf?(word: string): string
}

/** The secrets of a series, and the guesses that it accepts. For the word game, that is a word list. */
export interface Stock extends Lettering {
  answers: readonly string[]
  /** The dailies in order, if the series has any. */
  dailies: readonly string[] | null
  /** What practice draws on. */
  practice: readonly string[]
  /** What a player would take for a possible secret, likeliest first. Only these are vetted. */
  familiar: readonly string[]
  accepted: readonly string[]
  /** Each accepted word's chance of being the secret, on the coach's scale; 1 if it is missing. Without them, all familiar words are alike. */
  weights?: ReadonlyMap<string, number>
  nounsOnly?: boolean
  /** What a code must say for this secret to be played without its own list. */
  writingOf?(secret: string): SecretWriting
  /** How the list spells `guess`, if it accepts it. */
  lookUp(guess: string): string | undefined
  definitionOf(word: string): Definition | undefined
}

/** The stock of a game with no list, where every well-formed guess could be the secret. */
export function stockOfAll(secrets: readonly string[], keys: string[], dailies: Stock['dailies']): Stock {
  const sets = { answers: secrets, practice: secrets, familiar: secrets, accepted: secrets }
  return { ...sets, dailies, keys: [keys], lookUp: (guess) => guess, definitionOf: () => undefined }
}

export interface Definition {
  partOfSpeech?:
    | 'noun'
    | 'verb'
    | 'adjective'
    | 'adverb'
    | 'preposition'
    | 'pronoun'
    | 'conjunction'
    | 'determiner'
    | 'interjection'
  text: string
  /** The language of the text, if it is known. */
  language?: string
}

/** The word lists that are here, by id. */
export interface Lists {
  list(id: string): Stock | undefined
}

/** A game's part of a challenge code. A row, from 0 to 255, stands for the same rules for ever. */
export interface CodePart {
  row: number
  text: string
}

export interface SearchSettings {
  /** How many guesses each pass tries at a step. The last is a proof. */
  widths: number[]
  /** `m` candidates take about 2m − 1 + crowding × m × ln(m / 2) guesses in all. */
  crowding: number
  /** Whether any relabelling of its tiles and places maps the game onto itself. */
  symmetric: boolean
}
