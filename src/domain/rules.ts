export const GAME_NAMES = ['baseball', 'word'] as const
export type GameName = (typeof GAME_NAMES)[number]

export const DIGIT_COUNTS = [3, 4, 5] as const
export const INNINGS = 9

export interface BaseballRules {
  game: 'baseball'
  digits: (typeof DIGIT_COUNTS)[number]
  zero: boolean
  innings: typeof INNINGS | null
}

/** From the most relaxed to the strictest. */
export const STRICTNESSES = ['normal', 'hard', 'strict'] as const
export type Strictness = (typeof STRICTNESSES)[number]

export const BUNDLED_LISTS = ['en', 'ko'] as const
export type BundledList = (typeof BUNDLED_LISTS)[number]

export const WORD_LENGTHS = { shortest: 4, longest: 8 } as const

export interface WordRules {
  game: 'word'
  /** A bundled list, or the id of one of the player's own. */
  list: string
  strictness: Strictness
}

export type Rules = BaseballRules | WordRules

export const CLASSIC: BaseballRules = { game: 'baseball', digits: 3, zero: false, innings: null }

export const MODES = ['daily', 'archive', 'practice', 'challenge', 'duel'] as const
export type Mode = (typeof MODES)[number]

/** From beatable to perfect. */
export const DUEL_LEVELS = ['rookie', 'regular', 'ace'] as const
export type DuelLevel = (typeof DUEL_LEVELS)[number]

export type Outcome = 'won' | 'lost' | 'drawn'

export function isBundled(list: string): list is BundledList {
  return BUNDLED_LISTS.some((name) => name === list)
}

export function strictnessOf(rules: Rules): Strictness {
  return 'strictness' in rules ? rules.strictness : 'normal'
}

/** Names a set of rules, whatever their strictness. A series has one daily a day and one practice board. */
export function seriesOf(rules: Rules): string {
  if (rules.game === 'word') return `word:${rules.list}`
  return `baseball:${rules.digits}:${rules.zero ? 0 : 1}:${rules.innings ?? 0}`
}
