// Every call is about a position, and is pure: it sees no secret, reads no clock, and caches only whole answers.
export { advise, coachsLine, duelGuess, hint } from './advice'
export { candidatesOf, contradictionIn, groupsOf, poolOf } from './position/candidates'
export { judge, topGuesses } from './review/judgement'
export { review, reviewStamp, reviewTurn } from './review/review'
export * from './types'
