// Every call is about a position, and is pure: it reads no clock, caches only whole answers, and judges without the secret.
import { COACH } from './method'

export const { coachsLine, hint, reviewTurn, topGuesses } = COACH
export { advise, duelGuess } from './advice'
export { candidatesOf, chancesOf, contradictionIn, groupsOf, poolOf } from './position/candidates'
export { judge } from './review/judgement'
export { coachGuesses, review, reviewStamp, summarise } from './review/review'
export * from './types'
export { boardPositions } from './variants/boards-advice'
