// Every call is about a position, and is pure: it reads no clock, caches only whole answers, and judges without the secret.
export { advise, coachsLine, duelGuess, hint } from './advice'
export { candidatesOf, chancesOf, contradictionIn, groupsOf, poolOf } from './position/candidates'
export { judge } from './review/judgement'
export { coachGuesses, review, reviewStamp, reviewTurn, summarise } from './review/review'
export { topGuesses } from './review/top-guesses'
export * from './types'
