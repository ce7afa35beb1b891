export const MODES = ['daily', 'archive', 'practice', 'challenge', 'duel'] as const
export type Mode = (typeof MODES)[number]

/** From beatable to perfect. */
export const DUEL_LEVELS = ['rookie', 'regular', 'ace'] as const
export type DuelLevel = (typeof DUEL_LEVELS)[number]

export type Outcome = 'won' | 'lost' | 'drawn'

/** Of a person in a duel, in characters. */
export const LONGEST_NAME = 24
