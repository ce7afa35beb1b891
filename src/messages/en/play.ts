import type { Count } from '../../domain/clues/marks'
import { counted, guesses } from './grammar'

export const names = {
  mode: { practice: 'Practice', daily: 'Daily', archive: 'Archive', duel: 'Duel', challenge: 'Challenge' },
  strictness: { normal: 'Normal', hard: 'Hard', strict: 'Strict' },
  level: { rookie: 'Rookie', regular: 'Regular', ace: 'Ace' },
  outcome: { won: 'Won', lost: 'Lost', drawn: 'Drawn' },
  mark: { G: 'correct', Y: 'present', '-': 'absent' },
  partOfSpeech: {
    ...{ noun: 'noun', verb: 'verb', adjective: 'adjective', adverb: 'adverb', preposition: 'preposition' },
    ...{
      pronoun: 'pronoun',
      conjunction: 'conjunction',
      determiner: 'determiner',
      interjection: 'interjection',
    },
  },
  count: ({ strikes, balls }: Count): string =>
    [balls && counted(balls, 'ball'), strikes && counted(strikes, 'strike')].filter(Boolean).join(' ') ||
    'nothing',
}

export const play = {
  modes: 'Mode',
  ownLists: 'My lists',
  options: 'Options',
  strictness: 'Difficulty',
  apply: 'Apply',
  practise: 'Practise with these rules',
  howToPlay: 'How to play',
  markMeaning: { G: 'Right letter, right place', Y: 'In the word, in another place', '-': 'Not in the word' },
  board: 'Guesses',
  earlierRows: (count: number): string => `${guesses(count)} before these`,
  yourGuess: 'Your guess',
  keys: 'Keys',
  enter: 'Enter',
  erase: 'Delete',
  draftTile: (place: number, tile: string): string => `Place ${place}, ${tile || 'empty'}`,
  giveUp: 'Give up',
  giveUpQuestion: 'Give up this game?',
  startOver: 'Start over',
  startOverQuestion: 'Start over with a new secret?',
  countsAsLoss: 'This game will count as a loss.',
  keepPlaying: 'Keep playing',
  playToday: 'Play today’s puzzle',
  anyWordAccepted: 'This word list isn’t on this computer, so any letters are accepted.',
  unfinished: 'Unfinished',
  resume: 'Resume',
  helped: 'with help',
  boardNumber: (board: number): string => `Board ${board}`,
  solvedBoard: 'solved',
  copied: 'Copied',
  copyFailed: 'The clipboard is not available. Select the text and copy it.',
}

export const result = {
  title: 'Result',
  wonIn: (turns: number): string => `Solved in ${guesses(turns)}!`,
  outOfGuesses: 'Out of guesses',
  gaveUp: 'You gave up',
  answer: 'The answer',
  nextPuzzle: 'Next puzzle in',
  playAgain: 'Play again',
  keepPractising: 'Play a practice game',
  anotherDay: 'Choose another day',
  quit: 'Quit',
  share: 'Copy result',
  leftOut: 'Left out of the statistics',
}
