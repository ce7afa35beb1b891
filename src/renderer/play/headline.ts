import type { PlayView } from '../../bridge/calls/play'
import type { Messages } from '../../messages'
import { nameOf } from './duel/names'

export function headline(messages: Messages, { ending, duel, clues }: PlayView): string {
  const { result, duel: text } = messages
  if (!ending) return ''
  if (duel?.rival.kind === 'person' && ending.outcome !== 'drawn')
    return text.wins(nameOf(messages, duel, ending.outcome === 'won' ? 'player' : 'rival'))
  if (ending.gaveUp) return result.gaveUp
  if (duel) return text.result[ending.outcome]
  return ending.outcome === 'won' ? result.wonIn(clues.length) : result.outOfGuesses
}
