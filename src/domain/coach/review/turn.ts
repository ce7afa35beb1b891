import { fits } from '../../games'
import { encode } from '../position/lexicon'
import { situationOf, splitOf, withCandidate, type Situation } from '../position/situation'
import type { Position } from '../types'

/** A guess in its position, before its feedback. */
export interface Turn {
  position: Position
  guess: string
  fits: boolean
  /** As a hint sees it. */
  hinted: Situation
  /** As the guess is judged: one that fits is a candidate, since its player evidently knows it. */
  judged: Situation
  /** How many of the judged candidates would give each score. The last is the win's. */
  sizes: Int32Array
}

export function turnOf(position: Position, guess: string, hinted = situationOf(position)): Turn {
  const sizes = splitOf(hinted, encode(hinted.lexicon, guess))
  const turn = { position, guess, fits: fits(position.rules, guess, position.clues), hinted, sizes }
  if (!turn.fits || sizes[sizes.length - 1] > 0) return { ...turn, judged: hinted }
  sizes[sizes.length - 1] = 1
  return { ...turn, judged: withCandidate(hinted, guess) }
}
