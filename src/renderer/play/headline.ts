import type { PlayView } from '../../bridge/views'
import type { Messages } from '../../messages'

export function headline({ play }: Messages, { ending, duel, clues }: PlayView): string {
  if (!ending) return ''
  if (ending.gaveUp) return play.gaveUp
  if (duel) return play.duelResult[ending.outcome]
  return ending.outcome === 'won' ? play.wonIn(clues.length) : play.outOfGuesses
}
