import type { Count } from '../../domain/clues/marks'
import type { BaseballRules } from '../../domain/games/baseball/rules'
import { counted, guesses } from './grammar'

export const names = {
  game: { baseball: 'Baseball', word: 'Words' },
  mode: { practice: 'Practice', daily: 'Daily', archive: 'Archive', duel: 'Duel', challenge: 'Challenge' },
  strictness: { normal: 'Normal', hard: 'Hard', strict: 'Strict' },
  level: { rookie: 'Rookie', regular: 'Regular', ace: 'Ace' },
  outcome: { won: 'Won', lost: 'Lost', drawn: 'Drawn' },
  mark: { G: 'correct', Y: 'present', '-': 'absent' },
  list: { en: 'English', ko: 'Korean' },
  unknownList: 'Own list',
  classic: 'Classic',
  baseballRules: ({ digits, zero, innings }: BaseballRules): string =>
    [`${digits} digits`, zero && 'with 0', innings && `${innings} innings`].filter(Boolean).join(', '),
  count: ({ strikes, balls }: Count): string =>
    [balls && counted(balls, 'ball'), strikes && counted(strikes, 'strike')].filter(Boolean).join(' ') ||
    'nothing',
}

export const play = {
  modes: 'Mode',
  wordList: 'Word list',
  ownLists: 'My lists',
  options: 'Options',
  howToPlay: 'How to play',
  board: 'Guesses',
  yourGuess: 'Your guess',
  keys: 'Keys',
  enter: 'Enter',
  erase: 'Delete',
  draftTile: (place: number, tile: string): string => `Place ${place}, ${tile || 'empty'}`,
  firstPitch: (digits: number, zero: boolean): string =>
    `Type ${digits} different digits from ${zero ? 0 : 1} to 9, then press Enter.`,
  firstWord: (length: number, jamo: boolean): string =>
    `Type a word of ${length} ${jamo ? 'jamo' : 'letters'}, then press Enter.`,
  giveUp: 'Give up',
  giveUpQuestion: 'Give up this game?',
  startOver: 'Start over',
  startOverQuestion: 'Start over with a new secret?',
  countsAsLoss: 'This game will count as a loss.',
  keepPlaying: 'Keep playing',
  playToday: 'Play today’s puzzle',
  anyWordAccepted: 'This word list isn’t on this computer, so any letters are accepted.',

  legend: 'What the tiles say',
  known: 'Known so far',
  knownPlace: (place: number, letter: string, not: string): string =>
    `Place ${place}: ${letter || 'unknown'}${not && `, not ${not}`}`,
  notHere: 'A circled letter is in the word, but not in that place.',
  memo: 'Memo pad',
  memoHelp: 'Mark a digit in or out, or rule it out of a place.',
  clearMemo: 'Clear',
  memoDigit: (digit: string, state: 'in' | 'out' | 'open'): string =>
    `Note on ${digit}: ${{ in: 'in', out: 'out', open: 'undecided' }[state]}`,
  memoPlace: (digit: string, place: number): string => `${digit} is not in place ${place}`,
  place: (place: number): string => ['1st', '2nd', '3rd'][place - 1] ?? `${place}th`,

  you: 'You',
  computer: 'Computer',
  chasing: (secret: string): string => `Your number ${secret}`,
  computerGuessed: (guess: string): string => `The computer guesses ${guess}`,
  howClose: 'How close is it to your number?',
  earlierAnswers: 'Correct an earlier answer',

  result: 'Result',
  wonIn: (turns: number): string => `Solved in ${guesses(turns)}!`,
  outOfGuesses: 'Out of guesses',
  gaveUp: 'You gave up',
  duelResult: { won: 'You win the duel!', drawn: 'The duel is a draw', lost: 'The computer wins' },
  answer: 'The answer',
  partOfSpeech: { noun: 'noun', verb: 'verb', adjective: 'adjective', adverb: 'adverb', other: '' },
  helped: 'with help',
  nextPuzzle: 'Next puzzle in',
  playAgain: 'Play again',
  keepPractising: 'Play a practice game',
  quit: 'Quit the app',
  share: 'Copy result',
  copied: 'Copied',
  copyFailed: 'The clipboard is not available. Select the text and copy it.',
  challengeFriend: 'Copy challenge',
  invitation: (code: string): string => `Can you solve my Full Count puzzle? ${code}`,

  rules: {
    baseball: [
      'Find the hidden number. All of its digits are different.',
      'A strike is a right digit in the right place. A ball is a right digit in another place. No hit at all is “nothing”.',
      'You aren’t told which digits hit. Get all strikes to win.',
    ],
    word: [
      'Find the hidden word in six guesses. Each guess must be in the word list.',
      'A letter is marked only as often as the word has it.',
    ],
  },
  example: (secret: string): string => `If the secret is ${secret}:`,
  markMeaning: { G: 'Right letter, right place', Y: 'In the word, in another place', '-': 'Not in the word' },
  koreanRules:
    'A Korean word is played as six jamo. Compounds split: ㄲ is ㄱㄱ, ㄺ is ㄹㄱ, ㅐ is ㅏㅣ, ㅖ is ㅕㅣ, ㅙ is ㅗㅏㅣ. ㅑ, ㅕ, ㅛ and ㅠ stay whole. So 계단 is ㄱㅕㅣㄷㅏㄴ.',
}
