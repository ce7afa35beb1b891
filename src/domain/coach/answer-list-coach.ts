export { advise, coachAverage, countCandidates, hint } from './advice'
export { duelGuess } from './duel'
export { review } from './review'
