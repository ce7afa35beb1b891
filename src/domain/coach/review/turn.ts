import type { Clue } from '../../clues/marks'
import { isRare, remainingIn, scoredOf, situationOf } from '../position/situation'
import type { ReviewedTurn, Setting } from '../types'
import { turnAt } from './comparison'
import { judgementOf } from './judgement'
import { fortuneIn, luckyLessons } from './luck'

/** One turn of a game. It needs no other turn's review, so a review can be shown as it grows. */
export function reviewTurn(setting: Setting, clues: readonly Clue[], index: number): ReviewedTurn {
  const clue = clues[index]
  const turn = turnAt({ ...setting, clues: clues.slice(0, index) }, clue.guess)
  const [before, after] = [turn.hinted, situationOf({ ...setting, clues: clues.slice(0, index + 1) })]
  const [judgement, won] = [judgementOf(turn), scoredOf(before.pool, clue).score === before.pool.coding.win]
  const counts = { before: remainingIn(before), after: won ? 1 : remainingIn(after) }
  const outcome = { feedback: clue.feedback, won, rareBefore: isRare(before), rareAfter: isRare(after) }
  const lessons = won ? [...judgement.lessons, ...luckyLessons(turn)] : judgement.lessons
  return { ...judgement, ...counts, ...outcome, ...fortuneIn(turn, clue), lessons }
}
