import type { ListView } from '../bridge/calls/lists'
import type { PlayView } from '../bridge/calls/play'

/** What shared code may ask of any game's text. A game's own screens add what else they need. */
export interface GameText<R> {
  name: string
  /** Names a series, so it leaves the strictness out. */
  series(rules: R, lists: readonly ListView[]): string
  /** The goal and how to begin, for an empty board. */
  goal(view: Pick<PlayView, 'length' | 'keys'> & { rules: R }): string
  howToPlay: string[]
  /** For a win in this many guesses. */
  praise(turns: number, rules: R): string
}
