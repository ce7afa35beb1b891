import { lossesIn } from './cost'
import { WORK_A_MS } from './meter'
import type { Effort } from './reports'
import type { Situation } from './situation'

/**
 * How long a first answer is polished, in milliseconds' worth of work. Counting work rather than time
 * keeps a busy machine from changing the answer, as long as the effort's budget lasts.
 */
const POLISH = {
  hint: { quick: 80, large: 750 },
  reviewTurn: { quick: 120, large: 750 },
  advice: { quick: 1200, large: 1200 },
}

export interface Pace {
  effort: Effort
  task: keyof typeof POLISH
}

/** Games of this many words are always searched to the end, as three digits are. */
const SMALL_GAME = 720

/** Games of this many words answer at once, as the bundled lists do. */
const QUICK_GAME = 2500

/** With more candidates than this, wider passes gain next to nothing unless the rules bind the player. */
const MANY = { candidates: 1500, widest: 10 }

/** Passes wider than this prove a guess but seldom change it, so a quick hint gives them little. */
const PROVING = { from: 40, share: 0.2 }

/** A strategy that can lose is worth this many times the polish. */
const RESCUE = 10

/** The work after which a pass of `width` is given up, when the pass before it came to `cost`. */
export function allowanceFor(
  width: number,
  cost: number,
  { lexicon, candidates, strictness }: Situation,
  { task }: Pace,
): number {
  if (lexicon.words.length <= SMALL_GAME) return Infinity
  const quick = lexicon.words.length <= QUICK_GAME
  const polish = POLISH[task][quick ? 'quick' : 'large'] * WORK_A_MS
  if (lossesIn(cost) > 0) return polish * RESCUE
  if (quick && task === 'hint' && width > PROVING.from) return polish * PROVING.share
  return strictness === 'normal' && candidates.length > MANY.candidates && width > MANY.widest ? 0 : polish
}
