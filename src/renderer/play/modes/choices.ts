import type { PlayView } from '../../../bridge/calls/play'
import type { GameScreens } from '../../games/contract'
import type { Board } from '../board.svelte'

/** What a mode's page of choices gets. */
export interface ChoiceProps {
  board: Board
  game: GameScreens
  /** Opens a play, which may be another game's. */
  showPlay(view: PlayView): void
}
