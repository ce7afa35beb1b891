import type { DuelView, HalfView, PlayView } from '../../bridge/calls/play'
import type { Side } from '../../domain/play/duel'
import type { Board } from './board.svelte'
import type { Messages } from '../../messages'

/** What a game's notes get: each side of a duel between two people has its own. */
export interface HalfProps {
  board: Board
  view: PlayView
  half: HalfView
  side: Side
  /** Whether this side has the keyboard. */
  active: boolean
}

export function sidesOf({ duel }: PlayView): Side[] {
  return duel ? ['player', 'rival'] : ['player']
}

export function halfOf(view: PlayView, side: Side): HalfView {
  return side === 'rival' && view.duel ? view.duel.half : view
}

export function nameOf(
  { duel: text, names }: Messages,
  { rival, playersName }: DuelView,
  side: Side,
): string {
  if (side === 'player') return playersName ?? text.you
  return rival.kind === 'person' ? rival.name : names.level[rival.level]
}

/** The side of the person at the keyboard. */
export function typingSide(duel: DuelView | undefined): Side {
  return duel?.rival.kind === 'person' && duel.turn === 'rival' ? 'rival' : 'player'
}

export function headline(messages: Messages, { ending, duel, clues }: PlayView): string {
  const { result, duel: text } = messages
  if (!ending) return ''
  if (duel?.rival.kind === 'person' && ending.outcome !== 'drawn')
    return text.wins(nameOf(messages, duel, ending.outcome === 'won' ? 'player' : 'rival'))
  if (ending.gaveUp) return result.gaveUp
  if (duel) return text.result[ending.outcome]
  return ending.outcome === 'won' ? result.wonIn(clues.length) : result.outOfGuesses
}
