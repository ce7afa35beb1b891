import { grouped } from '../wording'

export const terminal = {
  askNumber: 'Enter a number: ',
  baseballWon: (digits: number): string => `You got all ${digits} digits! Game over`,
  askAgain: 'Enter 1 to start a new game, or 2 to quit.',
  badReply: 'Enter 1 or 2.',
  inputEnded: 'The input ended before the game did.',
  greeting: (limit: number | null): string =>
    `Guess the WORDLE${limit ? ` in ${limit} tries` : ', which dodges for as long as it can'}.\nThe colours of the tiles show how close you are.`,
  askWord: 'Enter your guess.',
  badWord: 'That is not a valid word.',
  answerWas: (word: string): string => `The answer was ${word}.`,
  badClue: 'Write a clue as 123=1S0B, or as crane=-YY-Y with one of G, Y and - for each letter.',
  tried: (guess: string, expected: string, exact: boolean): string =>
    `Guesses to go with ${guess}, on average: ${expected}${exact ? '' : ' (an estimate)'}.`,
}

/** What `full-count review` prints beside the coach's own sentences. */
export const coachCommand = {
  unlisted: 'This is not in the word list, but it is reviewed all the same.',
  firstJudged: (count: number): string => `Only the first ${count} guesses are reviewed.`,
  figures: (skill: number | null, luck: number | null): string =>
    `skill ${skill ?? 'none'}${luck === null ? '' : `, luck ${luck}`}`,
  left: (words: string[], more: number): string =>
    `Left: ${words.join(', ')}${more > 0 ? ` and ${grouped(more)} more` : ''}.`,
  overall: (figures: string): string => `Overall: ${figures}`,
}
