import type { Strictness } from '../../clues/strictness'

export interface WordRules {
  game: 'word'
  /** A bundled list, or the id of one of the player's own. */
  list: string
  strictness: Strictness
}

export const USUAL_WORD: WordRules = { game: 'word', list: 'en', strictness: 'normal' }
