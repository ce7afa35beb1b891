import { brokenClue } from '../../clues/strictness'
import type { BrokenClue } from '../../play/refusal'
import { accept, refuse, type Result } from '../../result'
import { encode } from '../position/lexicon'
import { hasOneOpening, situationOf, type Situation } from '../position/situation'
import { searchBest } from '../search/passes'
import { WORK_LIMITS } from '../search/work-limits'
import type { Advice, Position } from '../types'
import { bookAdvice } from './book'
import { adviceOf, bestPlan, planFor, planOf, worthAfter, type NoSecret, type Plan } from './hint'

function thoroughPlan(situation: Situation, { clues }: Position): Plan {
  const { candidates, rare } = situation
  if (rare) return bestPlan(situation, clues)
  if (candidates.length <= 2) return planFor(situation, candidates[0], WORK_LIMITS.command)
  const searched = (): Plan | undefined => planOf(situation, searchBest(situation, WORK_LIMITS.command))
  return bookAdvice(situation, clues) ?? searched() ?? bestPlan(situation, clues)
}

/** With marks, a second pass is always in reach here, so the narrowest is left out. */
function withoutFirstPass(situation: Situation): Situation {
  const { settings, lexicon } = situation
  if (lexicon.coding.kind !== 'marks') return situation
  return { ...situation, settings: { ...settings, widths: settings.widths.slice(1) } }
}

function planOnTry(situation: Situation, { clues }: Position, guess: string): Plan {
  const booked = bookAdvice(situation, clues)
  if (booked && (booked.guess === guess || (clues.length === 0 && hasOneOpening(situation))))
    return { ...booked, guess }
  return {
    guess,
    ...worthAfter(withoutFirstPass(situation), encode(situation.lexicon, guess), WORK_LIMITS.command),
  }
}

/** The best guess, or what `tried` is worth. Unlike a hint, it takes the time for a proof where one is in reach. */
export function advise(position: Position, tried?: string): Result<Advice, NoSecret | BrokenClue> {
  const situation = situationOf(position)
  if (situation.candidates.length === 0) return refuse({ code: 'noSecretFits' })
  if (tried === undefined) return accept(adviceOf(situation, thoroughPlan(situation, position)))
  const broken = brokenClue(situation.strictness, position.clues, tried)
  return broken ? refuse(broken) : accept(adviceOf(situation, planOnTry(situation, position, tried)))
}
