import { variantOf, type Rules } from '../games'
import { coachsLine, hint } from './advice'
import { topGuesses } from './review/top-guesses'
import { reviewTurn } from './review/turn'
import type { Method } from './types'
import * as onBoards from './variants/boards-advice'
import { reviewTurn as reviewOnBoards } from './variants/boards-review'
import { DODGING } from './variants/dodge'

const SEARCHING: Method = { hint, coachsLine, topGuesses, reviewTurn }
const SEVERAL_BOARDS: Method = {
  ...{ hint: onBoards.hint, coachsLine: onBoards.coachsLine, topGuesses: onBoards.topGuesses },
  reviewTurn: reviewOnBoards,
}

function methodFor(rules: Rules): Method {
  const { boards, dodges } = variantOf(rules)
  return boards > 1 ? SEVERAL_BOARDS : dodges ? DODGING : SEARCHING
}

/** The calls whose method follows from the rules. */
export const COACH: Method = {
  hint: (position) => methodFor(position.rules).hint(position),
  coachsLine: (position, secret) => methodFor(position.rules).coachsLine(position, secret),
  topGuesses: (position, count) => methodFor(position.rules).topGuesses(position, count),
  reviewTurn: (setting, clues, index) => methodFor(setting.rules).reviewTurn(setting, clues, index),
}
