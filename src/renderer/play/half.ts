import type { HalfView, PlayView } from '../../bridge/calls/play'
import type { Side } from '../../domain/play/duel'
import type { GuessTarget } from '../input/target'
import type { Board } from './board.svelte'

/** What a game's components get, to draw one side's rows or notes. */
export interface HalfProps {
  board: Board
  target: GuessTarget
  view: PlayView
  half: HalfView
  side: Side
  /** Whether this side has the keyboard. */
  active: boolean
}

export function halfOf(view: PlayView, side: Side): HalfView {
  return side === 'rival' && view.duel ? view.duel.half : view
}

/** Only the row that was played just now moves. */
export function motionOf(
  { board, view, half, side }: HalfProps,
  row: number,
): 'reveal' | 'cheer' | undefined {
  if (!board.fresh || row !== half.clues.length - 1) return undefined
  return view.ending?.outcome === (side === 'player' ? 'won' : 'lost') ? 'cheer' : 'reveal'
}
