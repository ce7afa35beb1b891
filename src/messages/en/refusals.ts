import type { Refusal } from '../../domain/play/refusal'
import { capitals, grouped, worded, type Wording } from '../wording'
import { times } from './grammar'

const UNITS = { digit: 'digits', letter: 'letters', jamo: 'jamo' }

export const refusals: Wording<Refusal> = {
  empty: 'Type a guess first.',
  notDigits: 'Use digits only.',
  zeroNotAllowed: 'Use the digits 1 to 9. This game has no 0.',
  outOfRange: ({ lowest, highest }) => `Use only the digits ${lowest} to ${highest}.`,
  notLetters: 'Use only the letters of this game’s keyboard.',
  tooShort: ({ length, unit }) => `Too short: use ${length} ${UNITS[unit]}.`,
  differentWords: ({ count }) => `Give ${count} different words, with commas between them.`,
  tooLong: ({ length, unit }) => `Too long: use ${length} ${UNITS[unit]}.`,
  repeatedDigit: ({ digit }) => `${digit} is repeated. Every digit must be different.`,
  keepPlace: ({ letter, place, language }) => `${capitals(letter, language)} must stay in place ${place}.`,
  notInPlace: ({ letter, place, language }) => `${capitals(letter, language)} is not in place ${place}.`,
  useLetter: ({ letter, count, language }) =>
    `The guess must use ${capitals(letter, language)}${count > 1 ? ` ${times(count)}` : ''}.`,
  tooManyCopies: ({ letter, count, language }) =>
    count
      ? `${capitals(letter, language)} is in the word only ${times(count)}.`
      : `${capitals(letter, language)} is not in the word.`,
  notInList: ({ nounsOnly }) => `Not in the word list.${nounsOnly ? ' Only nouns count.' : ''}`,
  alreadyGuessed: 'You have already tried that.',
  playOver: 'This game is over.',
  notBegun: 'Make a guess first.',
  cannotRaise: 'A game can’t be made stricter once it has begun.',
  notYourTurn: 'It is the computer’s turn.',
  answerFirst: 'First answer the computer’s guess.',
  impossibleAnswer: 'No number gives all of these answers. Check this one and the earlier ones.',
  notFinished: 'This game isn’t over yet.',
  mostGuesses: ({ limit }) => `A game can have at most ${grouped(limit)} guesses.`,
}

export const refusal = worded(refusals)
