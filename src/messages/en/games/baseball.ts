import { isClassic, type BaseballRules } from '../../../domain/games/baseball/rules'
import type { GameText } from '../../wording'

const PRAISE = ['Grand slam!', 'Home run!', 'A triple!', 'A double!', 'Base hit!', 'Safe!']

const prompt = ({ digits, zero }: BaseballRules): string =>
  `Type ${digits} different digits from ${zero ? 0 : 1} to 9, then press Enter.`

const shared: GameText<BaseballRules> = {
  name: 'Baseball',
  series: (rules) =>
    isClassic(rules)
      ? 'Classic'
      : [`${rules.digits} digits`, rules.zero && 'with 0', rules.innings && `${rules.innings} innings`]
          .filter(Boolean)
          .join(', '),
  goal: ({ rules }) => `Find the hidden number. ${prompt(rules)}`,
  howToPlay: [
    'Find the hidden number. All of its digits are different.',
    'A strike is a right digit in the right place. A ball is a right digit in another place. No hit at all is “nothing”.',
    'You aren’t told which digits hit. Get all strikes to win.',
  ],
  praise: (turns, { digits }) => PRAISE[Math.max(0, turns - digits + 1)] ?? 'Won in extra innings!',
}

export const baseball = {
  ...shared,
  prompt,
  example: (secret: string): string => `If the secret is ${secret}:`,
  digits: 'Digits',
  zero: 'Use 0 too',
  zeroHelp: 'A number may begin with 0.',
  innings: 'Nine innings',
  inningsHelp: 'You lose after nine misses.',
  duelInningsHelp: 'If neither side finds the number in nine guesses, it is a draw.',
  boardsAreKept: 'Each set of rules keeps its own board and statistics.',

  memo: 'Memo pad',
  memoHelp: 'Click a digit, here or on a row, to cross it out, circle it or fix its place.',
  clearMemo: 'Clear',
  undoMemo: 'Undo the last note',
  memoDigit: (digit: string, state: 'in' | 'out' | 'open'): string =>
    `Note on ${digit}: ${{ in: 'in', out: 'out', open: 'undecided' }[state]}`,
  memoPlace: (digit: string, place: number, state: 'here' | 'notHere' | 'open'): string =>
    `${digit} in place ${place}: ${{ here: 'here', notHere: 'not here', open: 'undecided' }[state]}`,
  place: (place: number): string => ['1st', '2nd', '3rd'][place - 1] ?? `${place}th`,
}
