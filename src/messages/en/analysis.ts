import type { Verdict } from '../../domain/coach/types'
import { grouped } from '../wording'
import { counted, guesses } from './grammar'

const A_VERDICT: Record<Verdict, string> = {
  best: 'a small risk',
  good: 'a small risk',
  inaccuracy: 'an inaccuracy',
  mistake: 'a mistake',
  blunder: 'a blunder',
}

export const analysis = {
  tabs: 'Coach’s tools',
  title: 'Analysis',
  allGames: 'All games',
  recent: 'Your recent games',
  noRecent: 'Finish a game, and it will wait here for its review.',
  elsewhere: 'A game played elsewhere',
  elsewhereHelp: 'On a phone or on paper, finished or still going. Nothing is recorded.',
  game: 'Game',
  list: 'Word list',
  answer: 'The answer, if you know it',
  answerHelp: 'Without it, you enter what each guess got, and the coach advises the next.',
  open: 'Open the board',
  resume: 'Go on with the one you entered',
  half: 'Whose guesses',

  moves: 'Guesses',
  steps: 'Step through the guesses',
  step: { first: 'First guess', previous: 'Previous guess', next: 'Next guess', last: 'Last guess' },
  narrowed: (before: number, after: number): string => `${grouped(before)} → ${grouped(after)}`,
  narrowedInWords: (before: number, after: number): string =>
    `${counted(before, 'candidate')} before, ${grouped(after)} after`,
  turn: (turn: number): string => `Guess ${turn}`,
  nextTurn: 'What next?',
  turningPoint: 'Turning point',
  cutShort: (count: number): string => `Only the first ${guesses(count)} are reviewed.`,
  ending: {
    won: (turns: number): string => `Solved in ${guesses(turns)}.`,
    lost: (turns: number): string => `Not solved in ${guesses(turns)}.`,
    open: (turns: number): string => `${guesses(turns)} so far.`,
  },
  turned: (turn: number, guess: string, verdict: Verdict): string =>
    `It turned at guess ${turn}: ${guess} was ${A_VERDICT[verdict]}.`,
  noSlip: 'No guess was a slip.',
  fortune: { kind: 'The feedback was kind.', harsh: 'The feedback was unkind.' },

  whatIf: (turn: number): string => `What if guess ${turn} had been…`,
  typeNext: (turn: number): string => `Type guess ${turn}`,
  typeAgain: (turn: number): string => `Type guess ${turn} again`,
  useAnyway: 'Press Enter again to use it anyway.',
  inLine: 'What if',
  backToGame: 'Back to the game',
  retry: 'Try again from here',
  retrying: 'Trying again',
  retryHelp: 'The coach keeps quiet until you finish, and nothing is recorded.',
  otherSecret: 'Draw another secret that fits',
  secretDrawn: 'The secret is now another one that fits these rows.',
  stopRetrying: 'Show the coach',
  coachsLine: 'Let the coach play on',
  amend: 'Change this row',
  remove: 'Remove this row',
  askMarks: 'Click each tile, or press its number, until it has its colour.',
  askCount: (guess: string): string => `What did ${guess} get?`,
  markTile: (place: number, tile: string, mark: string): string => `Place ${place}, ${tile}, ${mark}`,
  marksDone: 'Done',
  contradiction: (rows: readonly number[]): string =>
    rows.length === 1
      ? `No possible answer gives row ${rows[0]}. Check it for a slip.`
      : `Rows ${rows.slice(0, -1).join(', ')} and ${rows.at(-1)} contradict each other: no possible answer gives ${rows.length === 2 ? 'both' : 'them all'}. Check them for a slip.`,

  details: 'The chosen guess',
  why: 'Why',
  deduction: 'How one could have known',
  advice: (guess: string): string => `The coach would play ${guess}`,
  left: (count: number): string => counted(count, 'candidate'),
  likeliestFirst: 'Likeliest first',
  showAll: (count: number): string => `Show ${grouped(count)} more`,
  showFewer: 'Show fewer',
  tryIt: (guess: string): string => `Try ${guess}`,
  splits: 'How the candidates split',
  played: 'Played',
  coachs: 'Coach',
  both: 'Played, and the coach’s',
  splitFigures: (groups: number, largest: number): string =>
    `${counted(groups, 'group')}, at most ${grouped(largest)} in each`,
  came: 'What came',
  unnamed: 'Rare words, which the coach doesn’t name.',
  top: 'The best guesses',
  columns: { guess: 'Guess', expected: 'Guesses to go', risk: 'To lose', verdict: 'Verdict' },
  couldWin: 'could win',
  safe: 'safe',
  topHelp: 'Guesses to go is the average still needed, this one included.',
  estimates: '≈ marks an estimate.',
}
