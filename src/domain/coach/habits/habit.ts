/** In the order in which a slip is tested for them. */
export const HABITS = [
  'weakOpening',
  'missedFinish',
  'reusedAbsent',
  'samePlace',
  'doubledTiles',
  'guessedTooSoon',
  'ruledOutGuess',
  'weakSplit',
] as const
export type Habit = (typeof HABITS)[number]
