import { areSame, BEGINNER, CLASSIC, rangeOf, type BaseballRules } from '../../../domain/games/baseball/rules'
import type { GameText } from '../../wording'

const fromTo = (lowest: number, highest: number): string => `${lowest}–${highest}`

function prompt(rules: BaseballRules): string {
  const { lowest, highest } = rangeOf(rules)
  return rules.repeats
    ? `Type ${rules.digits} digits from ${lowest} to ${highest}, then press Enter. Digits may repeat.`
    : `Type ${rules.digits} different digits from ${lowest} to ${highest}, then press Enter.`
}

function series(rules: BaseballRules): string {
  if (areSame(rules, CLASSIC)) return 'Classic'
  if (areSame(rules, BEGINNER)) return 'Beginner'
  const { digits, zero, highest, repeats, innings } = rules
  const range = highest ? fromTo(rangeOf(rules).lowest, highest) : zero && 'with 0'
  return [`${digits} digits`, range, repeats && 'repeats', innings && `${innings} innings`]
    .filter(Boolean)
    .join(', ')
}

const shared: GameText<BaseballRules> = {
  name: 'Baseball',
  series,
  goal: ({ rules }) => `Find the hidden number. ${prompt(rules)}`,
  lessonGoal: ({ digits, repeats }) =>
    `Find the hidden number. It has ${digits} digits, ${repeats ? 'which may repeat' : 'all different'}. Each guess earns you a clue.`,
  howToPlay: [
    'Find the hidden number. Its digits are all different, unless you play with repeats.',
    'A strike is a right digit in the right place, and a ball one in another place. No hit at all is “nothing”.',
  ],
  notes: 'Memo pad',
}

export const baseball = {
  ...shared,
  prompt,
  picture: {
    title: 'Strikes and balls',
    secret: 'If the secret is',
    guess: 'and you guess',
    strike: '4 is there, in the same place.',
    ball: '5 is there, in another place.',
    onlyCounts: 'You are told how many, but not which. Get all strikes to win.',
  },
  digits: 'Digits',
  range: 'Range',
  fromTo,
  repeats: 'Digits may repeat',
  repeatsHelp: 'Each digit of the secret counts once. If it is 1123, then 1111 is 2 strikes.',
  zero: 'Use 0 too',
  zeroHelp: 'A number may begin with 0.',
  innings: 'Nine innings',
  inningsHelp: 'You lose after nine misses.',
  duelInningsHelp: 'If neither side finds the number in nine guesses, it is a draw.',

  notesHelp: 'Click a digit on a played row to cross it out, circle it or fix its place.',
  memoHelp: 'Click a digit, here or on a row, to cross it out, circle it or fix its place.',
  clearMemo: 'Clear',
  undoMemo: 'Undo the last note',
  memoDigit: (digit: string, state: 'in' | 'out' | 'open'): string =>
    `Note on ${digit}: ${{ in: 'in', out: 'out', open: 'undecided' }[state]}`,
  memoPlace: (digit: string, place: number, state: 'here' | 'notHere' | 'open'): string =>
    `${digit} in place ${place}: ${{ here: 'here', notHere: 'not here', open: 'undecided' }[state]}`,
  place: (place: number): string => ['1st', '2nd', '3rd'][place - 1] ?? `${place}th`,
}
