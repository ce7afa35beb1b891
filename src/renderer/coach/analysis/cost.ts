import type { Judgement } from '../../../domain/coach/types'
import type { Messages } from '../../../messages'
import { slowness } from '../../../messages/numbers'

/** A smaller chance of losing would show as 1%, and overstate it. */
export const LEAST_RISK = 0.005

/** A risk that the coach's guess runs too is mentioned only from here on. */
const LEAST_SHARED_RISK = 0.05

function extraGuessesOf({ coach }: Messages, judgement: Judgement, best: string): string {
  if (judgement.best === judgement.guess) return coach.sameAsCoach
  return judgement.lesson?.code === 'beatCoach' ? '' : coach.cost(judgement, best)
}

/** What a guess cost beside the coach's, in plain words. Empty where there was nothing to get right. */
export function describeCost(
  messages: Messages,
  judgement: Judgement,
  capitals: (word: string) => string,
): string {
  const { skill, risk, bestRisk, extraGuesses } = judgement
  if (skill === null || judgement.best === null) return ''
  const best = capitals(judgement.best)
  const cost = extraGuessesOf(messages, judgement, best)
  if (risk - bestRisk >= LEAST_RISK)
    return `${messages.coach.risk(judgement, best)} ${slowness(extraGuesses) ? cost : ''}`
  return risk >= LEAST_SHARED_RISK ? `${cost} ${messages.coach.sharedRisk(judgement)}` : cost
}
