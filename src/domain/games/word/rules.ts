import type { Strictness } from '../../clues/strictness'
import { isBundled } from '../../lists/bundled'

export interface WordRules {
  game: 'word'
  /** A bundled list, or the id of one of the player's own. */
  list: string
  strictness: Strictness
  /** So many secrets share every guess. There is then no hard mode, and no dodging. */
  boards?: (typeof BOARD_COUNTS)[number]
  /** No secret is chosen: each guess gets the marks that leave the most answers. */
  dodge?: true
}

export const BOARD_COUNTS = [2, 4] as const
export const DAILY_BOARDS = 4

export const USUAL_WORD: WordRules = { game: 'word', list: 'en', strictness: 'normal' }

export function hasDaily({ list, boards, dodge }: WordRules): boolean {
  return boards ? boards === DAILY_BOARDS && isBundled(list) : !dodge
}
